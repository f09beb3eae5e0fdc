//go:build interop

package main

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "write pictures of the page to this folder")

// tab is the playground, open in headless Chromium.
type tab struct {
	testing.TB
	ctx       context.Context
	address   string
	downloads string
}

// openPlayground builds the site, and serves it on loopback. The browser can resolve no other host.
func openPlayground(t testing.TB) *tab {
	site := t.TempDir()
	if err := build(t.Context(), site); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.StripPrefix("/a/folder", http.FileServer(http.Dir(site))))
	t.Cleanup(server.Close)
	b := &tab{TB: t, address: server.URL + "/a/folder/", downloads: t.TempDir()}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	t.Cleanup(cancel)
	b.ctx, cancel = chromedp.NewContext(ctx)
	b.do(chromedp.EmulateViewport(1280, 800))
	complaints, done := chromedp.Console(b.ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range complaints {
			if err == nil && (message.Type == chromedp.ConsoleException || message.Type == "error") {
				t.Errorf("the page complains: %v", message)
			}
		}
	}()
	t.Cleanup(func() { cancel(); <-done })
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads,
	})
	b.check(err)
	b.open("")
	return b
}

func (b *tab) check(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

func evaluate[T any](b *tab, script string, args ...any) T {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(script, args...), chromedp.EvalAwaitPromise))
	b.check(err)
	return result
}

// settle waits until the page has drawn what it was asked for, and has had time to save its address.
func (b *tab) settle() {
	b.Helper()
	evaluate[bool](b, `(async () => {
		do await new Promise(wake => setTimeout(wake, 120)); while (document.getElementById('view').ariaBusy !== 'false');
		return true;
	})()`)
}

func (b *tab) open(fragment string) {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.address+fragment))
	b.settle()
}

func (b *tab) text(selector string) string {
	b.Helper()
	return evaluate[string](b, `document.querySelector(%q).textContent`, selector)
}

func (b *tab) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
	b.settle()
}

func (b *tab) press(keys string, options ...chromedp.KeyOption) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys, options...))
	b.settle()
}

// enter types an option's value over the old one.
func (b *tab) enter(option, value string) {
	b.Helper()
	evaluate[bool](b, `(field => (field.focus(), field.select?.(), true))(document.getElementById(%q))`, "option-"+option)
	b.press(value)
}

// drag moves the mouse between two places on an element, which are given as parts of its size.
func (b *tab) drag(selector string, x0, y0, x1, y1 float64) {
	b.Helper()
	box := evaluate[struct{ X, Y, Width, Height float64 }](b,
		`(e => (e.scrollIntoView({block: 'nearest'}), e.getBoundingClientRect().toJSON()))(document.querySelector(%q))`, selector)
	for i, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseMoved", "mouseMoved", "mouseReleased"} {
		along := float64(min(i, 2)) / 2
		x, y := box.X+box.Width*(x0+along*(x1-x0)), box.Y+box.Height*(y0+along*(y1-y0))
		b.do(chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
	b.settle()
}

func (b *tab) drop(path string) {
	b.Helper()
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
		_, err := chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 200, Y: 200, Data: data})
		b.check(err)
	}
	b.settle()
}

// download clicks every link, and gives the files that arrive, by name.
func (b *tab) download() map[string][]byte {
	b.Helper()
	files := map[string][]byte{}
	for _, name := range evaluate[[]string](b, `[...document.querySelectorAll('#downloads a')].map(a => a.download)`) {
		b.click(fmt.Sprintf("#downloads a[download=%q]", name))
		for path := filepath.Join(b.downloads, name); len(files[name]) == 0; time.Sleep(10 * time.Millisecond) {
			b.check(b.ctx.Err())
			if files[name], _ = os.ReadFile(path); len(files[name]) > 0 { // it has its name once it is whole
				b.check(os.Remove(path))
			}
		}
	}
	return files
}

func (b *tab) screenshot(name string) {
	b.Helper()
	if *screenshots != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.check(err)
		b.check(os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o666))
	}
}

// runLine runs the command line that the page shows, in a shell, with clast from a folder. It gives what was printed.
func (b *tab) runLine(bin, dir string) (string, error) {
	b.Helper()
	cmd := exec.CommandContext(b.ctx, "sh", "-c", b.text("#line"))
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "PATH="+bin)
	printed, err := cmd.CombinedOutput()
	return string(printed), err
}
