function tribanMap(svg, data) {
  const WATER = -2;
  const layer = name => svg.querySelector(`[data-layer="${name}"]`);
  const areas = [];
  for (const path of svg.querySelectorAll("path[data-t]")) {
    areas[path.dataset.t.slice(1) - 1] = { path, name: path.firstChild.textContent };
  }
  const names = [...svg.querySelectorAll("[data-name]")];
  const prefix = "map" + (tribanMap.made = (tribanMap.made || 0) + 1) + "-";
  for (const child of svg.children) {
    if (!child.matches("[data-t]")) child.setAttribute("pointer-events", "none");
  }

  // A frame lists the items that it turns on or off, so it is undone by doing it again.
  const on = new Set();
  let at = -1;
  function turnTo(frame) {
    while (at !== frame) {
      for (const item of data.frames[at < frame ? ++at : at--]) on.delete(item) || on.add(item);
    }
    return [...on].sort((a, b) => a - b).map(item => data.items[item]);
  }

  function paintAreas(holders) {
    areas.forEach(({ path, name }, i) => {
      const holder = holders[i];
      path.setAttribute("fill", holder ? data.inks[holder.c || 0][0] : "transparent");
      path.firstChild.textContent = holder && holder.t !== name ? `${name} (${holder.t})` : name;
    });
  }

  function drawBorders(holders) {
    const rims = new Map();
    let inland = "";
    for (const [left, right, d] of data.edges) {
      if (holders[left] === holders[right]) continue;
      if (left !== WATER && right !== WATER) inland += d;
      for (const holder of [holders[left], holders[right]]) {
        if (holder) rims.set(holder, (rims.get(holder) || "") + d);
      }
    }
    layer("borders").innerHTML = inland && `<path d="${inland}"/>`;
    layer("ribbons").innerHTML = [...rims].map(([holder, rim], n) => {
      const land = holder.a.map(i => areas[i] ? areas[i].path.getAttribute("d") : "").join("");
      const ribbons = data.ribbons.map(width => `<path d="${rim}" stroke-width="${width}"/>`).join("");
      return `<clipPath id="${prefix}${n}"><path d="${land}"/></clipPath>` +
        `<g clip-path="url(#${prefix}${n})" stroke="${data.inks[holder.c || 0][1]}" stroke-opacity=".5">${ribbons}</g>`;
    }).join("");
  }

  return function show(frame) {
    frame = Math.max(0, Math.min(Math.trunc(frame) || 0, data.frames.length - 1));
    const items = turnTo(frame), holders = [];
    for (const item of items) for (const area of item.a || []) holders[area] = item;
    paintAreas(holders);
    drawBorders(holders);
    layer("signs").innerHTML = items.filter(item => item.s).sort((a, b) => (a.l || 0) - (b.l || 0)).map(item => item.s).join("");
    const hidden = new Set(items.flatMap(item => item.h || []));
    for (const name of names) name.setAttribute("display", hidden.has(Number(name.dataset.name)) ? "none" : "inline");
    svg.setAttribute("aria-label", "The map: " + data.dates[frame]);
    return data.dates[frame];
  };
}
