//go:build browser

// The driver for Chromium takes long to compile, so this file is left out unless it is asked for.

package site_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"triban/save"
	"triban/save/internal/book/booktest"
)

// A tab is headless Chromium, with a list of what its pages did that they should not.
type tab struct {
	*testing.T
	ctx    context.Context
	mu     sync.Mutex
	file   string
	faults []string
}

func chromium(t *testing.T) string {
	for _, name := range []string{os.Getenv("TRIBAN_CHROMIUM"), "chromium", "google-chrome", "chromium-browser"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("Chromium is not installed")
	return ""
}

func openTab(t *testing.T) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	b := &tab{T: t}
	ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(stop)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithListener(b.hear))
	t.Cleanup(closeTab)
	b.ctx = ctx
	return b
}

func (b *tab) hear(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		if to := event.Request.URL; to != b.file && !strings.HasPrefix(to, "data:") {
			b.faults = append(b.faults, "a request for "+to)
		}
	case *runtime.EventExceptionThrown:
		b.faults = append(b.faults, fmt.Sprint("an exception: ", event.ExceptionDetails))
	case *runtime.EventConsoleAPICalled:
		b.faults = append(b.faults, "a message on the console")
	case *log.EventEntryAdded:
		b.faults = append(b.faults, event.Entry.Text)
	}
}

func (b *tab) takeFaults() (faults []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	faults, b.faults = b.faults, nil
	return faults
}

func (b *tab) visit(path string) {
	b.Helper()
	address := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
	b.mu.Lock()
	b.file = address
	b.mu.Unlock()
	b.do(chromedp.Navigate(address))
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func (b *tab) value(expression string) string {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](`{
		const one = s => document.querySelector(s), all = s => [...document.querySelectorAll(s)], seen = s => all(s).some(e => e.checkVisibility());
		String(`+expression+`) }`))
	if err != nil {
		b.Fatalf("%s: %v", expression, err)
	}
	return value
}

// shows waits for an expression to have a value.
func (b *tab) shows(expression, want string) {
	b.Helper()
	for patience := time.Now().Add(20 * time.Second); b.value(expression) != want; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(patience) {
			b.Fatalf("%s is %q, want %q", expression, b.value(expression), want)
		}
	}
}

func (b *tab) click(selector string) { b.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }

func TestFullThePageWorksInChromium(t *testing.T) {
	b := openTab(t)
	c, battle := booktest.Campaign(t, 8)
	page := booktest.Export(t, c, "saga.html", save.ExportOptions{})
	b.do(chromedp.EmulateViewport(1400, 900))
	b.visit(page)
	b.shows(`document.title === one("h1").textContent && document.title.endsWith("</title></script>")`, "true")
	b.slides()
	b.followsLinks(battle.String())
	b.keepsWordsAsWords()

	b.do(chromedp.EmulateViewport(320, 640))
	b.shows(`document.documentElement.scrollWidth <= document.documentElement.clientWidth`, "true")
	b.enlarges()
	b.visit(booktest.Export(t, c, "post.html", save.ExportOptions{Battle: battle}))
	b.shows(`all("img").length > 2 && all("img").every(i => i.naturalWidth > 0)`, "true")
	b.readsWithoutScript(page, battle.String())
	if faults := b.takeFaults(); len(faults) > 0 {
		t.Errorf("the pages had %q", faults)
	}
	b.noticesFaults()
}

func (b *tab) slides() {
	const colours = `all("#atlas [data-t]").map(p => p.getAttribute("fill"))`
	b.shows(`one("#when").textContent`, "the start of year 1")
	b.do(chromedp.Focus(chromedp.CSS("#slider")), chromedp.KeyEvent(kb.End))
	b.shows(`one("#when").textContent`, "autumn, year 8")
	atTheEnd := b.value(colours)
	b.do(chromedp.KeyEvent(kb.Home))
	b.shows(`one("#when").textContent`, "the start of year 1")
	if b.value(colours) == atTheEnd {
		b.Error("the slider left the map as it was")
	}
	b.do(chromedp.KeyEvent(kb.End))
	b.shows(colours, atTheEnd)
	b.click("#play")
	b.shows(`one("#slider").value > 0 && one("#slider").value < 24`, "true")
	b.click("#play")
	b.shows(`one("#play").textContent`, "Play")
	b.value(`one("#year-5").scrollIntoView()`)
	b.shows(`/year [56]$/.test(one("#when").textContent)`, "true")
}

// enlarges shows that on a phone the map's names can be had at a size to read, without widening the page.
func (b *tab) enlarges() {
	b.click("#enlarge")
	b.shows(`one("#atlas [data-name]:not([display=none])").getBoundingClientRect().height > 11`, "true")
	b.shows(`document.documentElement.scrollWidth <= document.documentElement.clientWidth`, "true")
	b.click("#opening figure")
	b.shows(`one("#opening svg").clientWidth > 2 * innerWidth`, "true")
}

func (b *tab) followsLinks(battle string) {
	b.shows(`all("a:not(.out)").map(a => a.getAttribute("href")).filter(to => !document.getElementById(to.slice(1)))`, "")
	b.shows(`seen(".page")`, "false")
	b.click(`#index a[href="#` + battle + `"]`)
	b.shows(`seen("#`+battle+` svg")`, "true")
	place := b.value(`scrollY`)
	b.click(`#` + battle + ` a[href^="#t"]`)
	b.shows(`one(".page:target").id[0]`, "t")
	b.click(".page:target .close")
	b.shows(`[seen(".page"), scrollY]`, "false,"+place)

	b.do(chromedp.SendKeys(chromedp.CSS("#find"), "wolf &"))
	b.shows(`all("#index-triban li").filter(e => !e.hidden).map(e => e.firstChild.textContent)`, "Wolf & Blake")
}

func (b *tab) keepsWordsAsWords() {
	b.shows(`all(".note :is(script, h1, h2, h3, h4), main b, a[href^=javascript], img:not([src^=data])").length`, "0")
	b.shows(`one("main .note").textContent.includes("<script>document.title = 'alive'</script>")`, "true")
	b.shows(`[one("main .note img").naturalWidth, one("main .note img").naturalHeight]`, "48,64")
	for _, name := range booktest.Names {
		b.shows(fmt.Sprintf(`all("#index-triban a").some(a => a.textContent === %q)`, name), "true")
	}
}

func (b *tab) allowScript(allow bool) {
	if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !allow}); err != nil {
		b.Fatal(err)
	}
}

func (b *tab) readsWithoutScript(page, battle string) {
	b.allowScript(false)
	defer b.allowScript(true)
	b.visit(page)
	b.shows(`[seen("#atlas svg"), seen("#slider"), seen("#find")]`, "true,false,false")
	b.click(`#index a[href="#` + battle + `"]`)
	b.shows(`seen("#`+battle+`")`, "true")
}

// noticesFaults shows that the tab would have heard of a request or an error.
func (b *tab) noticesFaults() {
	path := filepath.Join(b.TempDir(), "faulty.html")
	if err := os.WriteFile(path, []byte(`<img src="absent.png"><script>nothing()</script>`), 0o600); err != nil {
		b.Fatal(err)
	}
	b.visit(path)
	if heard := fmt.Sprint(b.takeFaults()); !strings.Contains(heard, "a request for") || !strings.Contains(heard, "an exception") {
		b.Errorf("a faulty page had only %s", heard)
	}
}
