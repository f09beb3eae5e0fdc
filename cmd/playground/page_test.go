//go:build interop

package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestInteropPlayground(t *testing.T) {
	bin := t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", bin, "../clast").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	opened := openPlayground(t)
	for name, test := range map[string]func(*tab, string){
		"a session survives its address": aSessionSurvivesItsAddress,
		"every command gives its bytes":  everyCommandGivesItsBytes,
		"mistakes get its messages":      mistakesGetTheCommandsMessages,
		"the keyboard is enough":         theKeyboardIsEnough,
		"a phone is wide enough":         aPhoneIsWideEnough,
		"the map can be painted":         theMapCanBePainted,
	} {
		t.Run(name, func(t *testing.T) {
			b := *opened
			b.TB = t
			b.do(chromedp.EmulateViewport(1280, 800))
			b.open("")
			test(&b, bin)
		})
	}
}

// matchesCommand downloads everything, and runs the printed command beside the inputs among it.
func (b *tab) matchesCommand(bin string, inputs ...string) map[string][]byte {
	b.Helper()
	files, dir := b.download(), b.TempDir()
	for _, name := range inputs {
		b.check(os.WriteFile(filepath.Join(dir, name), files[name], 0o666))
	}
	if printed, err := b.runLine(bin, dir); err != nil {
		b.Fatalf("%s: %v\n%s", b.text("#line"), err, printed)
	}
	written, err := os.ReadDir(dir)
	b.check(err)
	if len(written) != len(files) {
		b.Errorf("%s leaves %v, and the page offers %d files", b.text("#line"), written, len(files))
	}
	for _, entry := range written {
		if want, err := os.ReadFile(filepath.Join(dir, entry.Name())); err != nil || !bytes.Equal(files[entry.Name()], want) {
			b.Errorf("%s: the page's %s is not the command's, or %v", b.text("#line"), entry.Name(), err)
		}
	}
	return files
}

func (b *tab) lineHas(parts ...string) {
	b.Helper()
	for _, part := range parts {
		if line := b.text("#line"); !strings.Contains(line, part) {
			b.Errorf("%q lacks %q", line, part)
		}
	}
}

func (b *tab) decode(file []byte) image.Image {
	b.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	b.check(err)
	return picture
}

func aSessionSurvivesItsAddress(b *tab, bin string) {
	b.screenshot("start")
	b.enter("moss", "0.3")
	b.enter("mix", "granite=2, basalt")
	b.enter("shape", "subangular")
	b.drag(".dial", 0.5, 0.5, 0.8, 0.5)
	b.click("#paint")
	b.screenshot("path")
	b.click("#clear")
	b.drag("#easel", 0.2, 0.25, 0.8, 0.75)
	b.enter("size-m", "0.07")
	palette := filepath.Join(b.TempDir(), "Ann's dusk.hex")
	b.check(os.WriteFile(palette, []byte("1a1423\n372549\n774c60\nb75d69\neacdc2\n"), 0o666))
	b.drop(palette)
	b.lineHas("--moss 0.3", "--shape subangular", "--sun 90,", "--mask mask.png", "--palette 'Ann")
	b.screenshot("mask")

	line := b.text("#line")
	b.open(evaluate[string](b, "location.hash"))
	if again := b.text("#line"); again != line || evaluate[string](b, `document.getElementById('option-moss').value`) != "0.3" {
		b.Errorf("%q came back as %q, or its controls did not", line, again)
	}
	picture := b.decode(b.matchesCommand(bin, "mask.png", filepath.Base(palette))["bar.png"])
	_, _, _, onStroke := picture.At(120, 70).RGBA()
	_, _, _, offStroke := picture.At(200, 30).RGBA()
	if onStroke == 0 || offStroke != 0 {
		b.Error("the gravel is not where the mouse went")
	}
}

func everyCommandGivesItsBytes(b *tab, bin string) {
	for _, c := range describe() {
		b.click("label:has(#command-" + c.Name + ")")
		if n := evaluate[int](b, `document.querySelectorAll('[id^=option-]').length`); n != len(c.Options) {
			b.Errorf("%s has %d controls for %d options", c.Name, n, len(c.Options))
		}
		switch c.Name {
		case "pile":
			b.enter("shadow", "separate")
		case "stream":
			b.enter("output", "run.gif")
		case "sheet":
			b.click("#option-normals")
		}
		b.screenshot(c.Name)
		b.matchesCommand(bin)
	}
}

func mistakesGetTheCommandsMessages(b *tab, bin string) {
	for _, mistake := range [][2]string{{"wet", "3"}, {"seed", "x"}, {"sun", "dusk"}, {"size", "99999x1"}, {"palette", "<b>no</b>"}, {"mask", "none.png"}, {"size-m", "0.1"}} {
		b.click("#reset")
		b.enter(mistake[0], mistake[1])
		printed, err := b.runLine(bin, b.TempDir())
		if want, _, _ := strings.Cut(printed, "\n"); err == nil || b.text("#message") != want || b.text("#downloads") != "" {
			b.Errorf("%v: the page says %q and offers %q; the command says %q", mistake, b.text("#message"), b.text("#downloads"), printed)
		}
	}
	b.screenshot("mistake")
	if b.click("#reset"); b.text("#message") != "" {
		b.Error("the message outlasts the mistake")
	}
}

func theKeyboardIsEnough(b *tab, bin string) {
	tabTo := func(selector string) {
		for range 100 {
			if b.do(chromedp.KeyEvent(kb.Tab)); evaluate[bool](b, `document.activeElement.matches(%q)`, selector) {
				return
			}
		}
		b.Fatalf("Tab never reaches %s", selector)
	}
	b.press("n")
	tabTo("#paint")
	b.press(kb.Enter)
	tabTo("#clear")
	b.press(kb.Enter)
	tabTo(".dial")
	b.press(kb.ArrowRight + kb.ArrowDown)
	tabTo("[aria-label=wet]")
	b.press(kb.ArrowRight + kb.ArrowRight)
	tabTo("#easel")
	b.press(strings.Repeat(kb.ArrowRight, 8), chromedp.KeyModifiers(kb.ModifierShift))
	b.lineHas("--seed ", "--sun 292,54", "--wet 0.1", "--mask mask.png")
	tabTo("#downloads a")
	mask := b.decode(b.matchesCommand(bin, "mask.png")["mask.png"])
	ahead, _, _, _ := mask.At(150, 70).RGBA()
	behind, _, _, _ := mask.At(90, 70).RGBA()
	if ahead == 0 || behind != 0 {
		b.Error("the mask is not where the keys went")
	}
	tabTo("#command-bar")
	b.press(kb.ArrowRight)
	b.lineHas("clast tileset", "--wet 0.1")
}

func aPhoneIsWideEnough(b *tab, _ string) {
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	for _, name := range []string{"bar", "tileset"} {
		b.open("#command=" + name + "&moss=0.2")
		outside := evaluate[[]string](b, `[...document.querySelectorAll('body *')].filter(e => e.getBoundingClientRect().right > 360).map(e => e.outerHTML)`)
		if len(outside) > 0 {
			b.Errorf("%s: these stick out: %.80q", name, outside)
		}
		b.screenshot("phone-" + name)
	}
	b.enter("variants", "2")
	if !evaluate[bool](b, `document.getElementById('map').getBoundingClientRect().top >= 0 && scrollY > 0`) {
		b.Error("the picture scrolls out of sight of the last control")
	}
	b.screenshot("phone-scrolled")
}

func theMapCanBePainted(b *tab, _ string) {
	b.open("#command=tileset&size=16x16")
	const opaque = `document.getElementById('map').getContext('2d').getImageData(%d * 16 - 2, %d * 16 - 2, 4, 4).data.filter((v, i) => i %% 4 == 3 && v).length`
	if island, corner := evaluate[int](b, opaque, 12, 10), evaluate[int](b, opaque, 2, 12); island != 16 || corner != 0 {
		b.Errorf("of 16 pixels, %d of the island and %d of the grass are gravel", island, corner)
	}
	b.drag("#easel", 2.0/24, 12.0/14, 8.0/24, 12.0/14)
	b.press("n")
	if island, corner := evaluate[int](b, opaque, 12, 10), evaluate[int](b, opaque, 2, 12); island != 16 || corner < 12 {
		b.Errorf("after painting, %d pixels of the island and %d of the stroke are gravel", island, corner)
	}
}

// BenchmarkNewSeed gives the median time from a press of N to the new picture, as the page itself sees it.
func BenchmarkNewSeed(b *testing.B) {
	opened := openPlayground(b)
	for _, name := range []string{"bar", "tileset", "pile", "stream"} {
		b.Run(name, func(b *testing.B) {
			opened.TB = b
			opened.open("#command=" + name)
			var times []float64
			for b.Loop() {
				times = append(times, evaluate[float64](opened, `new Promise(done => {
					const start = performance.now(), view = document.getElementById('view');
					document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'n', bubbles: true}));
					new MutationObserver((_, observer) => { observer.disconnect(); done(performance.now() - start); }).observe(view, {attributes: true});
				})`))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "ms/seed")
		})
	}
}
