(() => {
  "use strict";
  const byId = id => document.getElementById(id);
  const atlas = byId("atlas"), slider = byId("slider"), play = byId("play");
  const turns = slider.dataset.turns.trim().split(" ").map(Number), last = turns.length - 1;
  const years = [...document.querySelectorAll("main .year")];
  const draw = tribanMap(atlas.querySelector("svg"), JSON.parse(byId("frames").textContent));
  const beside = matchMedia("screen and (min-width: 68rem)");
  const narrow = matchMedia("screen and (max-width: 40rem)");
  let timer = 0, reading = -1;

  // How many items pass a test that the first ones pass and the rest fail.
  function leading(items, passes) {
    let low = 0, high = items.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (passes(items[middle])) low = middle + 1; else high = middle;
    }
    return low;
  }

  function show(frame) {
    slider.value = frame;
    const date = draw(frame);
    byId("when").textContent = date;
    slider.setAttribute("aria-valuetext", date);
    const year = years[Math.min(leading(years, y => +y.dataset.turn < turns[frame]), years.length - 1)];
    byId("read").setAttribute("href", "#" + (frame > 0 && year ? year.id : "opening"));
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
  }

  play.addEventListener("click", () => {
    if (timer) return pause();
    if (+slider.value === last) show(0);
    play.textContent = "Pause";
    timer = setInterval(() => {
      show(+slider.value + 1);
      if (+slider.value === last) pause();
    }, Math.min(Math.max(20000 / last, 40), 500));
  });
  for (const type of ["input", "change"]) {
    slider.addEventListener(type, () => { pause(); show(+slider.value); });
  }

  // Where the map stands beside the text, it keeps up with the year that is being read.
  addEventListener("scroll", () => {
    if (timer || !beside.matches) return;
    const passed = leading(years, y => y.getBoundingClientRect().top < innerHeight / 3);
    if (passed === reading || passed === 0 && reading < 0) return;
    reading = passed;
    show(passed ? Math.max(leading(turns, t => t <= +years[passed - 1].dataset.turn) - 1, 0) : 0);
  }, { passive: true });

  atlas.addEventListener("click", event => {
    const place = event.target.closest("[data-t]")?.dataset.t;
    if (place && byId(place)) location.hash = place;
  });

  // Enlarging a drawing keeps the point that was touched in sight. It reports whether the drawing is now large.
  function enlarge(box, x = innerWidth / 2) {
    const large = box.classList.toggle("large");
    box.scrollLeft = x / innerWidth * box.scrollWidth - box.clientWidth / 2;
    return large;
  }
  byId("enlarge").addEventListener("click", event => {
    event.target.textContent = enlarge(atlas.querySelector(".land")) ? "Show the whole map" : "Enlarge the map";
  });
  addEventListener("click", event => {
    const figure = event.target.closest("figure:not(.photo)");
    if (figure && narrow.matches) enlarge(figure, event.clientX);
  });
  addEventListener("keydown", event => {
    if (event.key === "Escape" && document.querySelector(".page:target")) location.hash = "back";
  });

  const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  byId("find").addEventListener("input", event => {
    const words = plain(event.target.value).split(/\s+/);
    for (const shelf of document.querySelectorAll(".shelf")) {
      for (const entry of shelf.querySelectorAll("li")) {
        const text = plain(entry.textContent);
        entry.hidden = !words.every(word => text.includes(word));
      }
      shelf.hidden = !shelf.querySelector("li:not([hidden])");
    }
    byId("none").hidden = !!document.querySelector(".shelf:not([hidden])");
  });

  byId("find").hidden = byId("enlarge").hidden = false;
  document.body.classList.add("enlarges");
  if (last > 0) {
    atlas.querySelector(".controls").hidden = false;
    atlas.querySelector(".still").hidden = true;
    show(0); // the last would give the ending away
    addEventListener("beforeprint", () => { pause(); show(last); });
  }
})();
