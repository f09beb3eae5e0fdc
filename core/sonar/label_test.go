package sonar_test

import (
	"bytes"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core/sonar"
)

func TestLabelsTileTheMasksRocks(t *testing.T) {
	draw(t, mixed).checkLabels(t, 100)
	draw(t, "%s", strings.Replace(mixed, "side: port", "side: both, pixel_m: 0.2", 1)).checkLabels(t, 50)
}

func TestNoSettingOfTheSensorChangesALabel(t *testing.T) {
	other := strings.Replace(mixed, "side: port", "side: port, sensor: sidescan, texture: 0, looks: 0, resolution_m: 0.2, shadow_db: -3", 1)
	if a, b := draw(t, mixed), draw(t, "%s", other); !reflect.DeepEqual(a.labels, b.labels) || !bytes.Equal(a.mask, b.mask) {
		t.Error("the labels differ")
	}
}

func TestClutterShowsAndHasNoLabel(t *testing.T) {
	const field = "{extent: [0, 0, 20, 20], bottom: {rocks: [{density: 0.2, %s}, {density: 0.2, %s}]}}"
	all, some := draw(t, field, "", ""), draw(t, field, "labelled: false", "label_min_m: 0.25")
	want := slices.DeleteFunc(slices.Clone(all.labels), func(l sonar.Label) bool { return l.Group == 0 || l.Size.Length < 0.25 })
	if !reflect.DeepEqual(some.labels, want) || !slices.Equal(some.level, all.level) {
		t.Errorf("%d rocks have labels, not %d, or the image differs", len(some.labels), len(want))
	}
	some.checkLabels(t, 10)
}

// checkLabels wants some labels, one to a rock, whose runs are in order and add up to the mask.
func (p *picture) checkLabels(t *testing.T, fewest int) {
	t.Helper()
	painted := make([]uint8, len(p.mask))
	for i, l := range p.labels {
		if group, _ := p.field.Identify(l.ID); group != l.Group || i > 0 && p.labels[i-1].ID == l.ID {
			t.Fatalf("rock %d is labelled twice, or with group %d", l.ID, l.Group)
		}
		for k, r := range l.Runs {
			if last := l.Runs[max(k-1, 0)]; k > 0 && (r.Row < last.Row || r.Row == last.Row && r.From < last.To) {
				t.Fatalf("rock %d has the run %v after %v", l.ID, r, last)
			}
			for col := r.From; col < r.To; col++ {
				painted[int(r.Row)*p.Grid.Cols+int(col)] += r.Class
			}
		}
	}
	if !bytes.Equal(painted, bytes.ReplaceAll(p.mask, []byte{sonar.Pit}, []byte{sonar.Bed})) || len(p.labels) < fewest {
		t.Errorf("%d labels do not add up to the mask", len(p.labels))
	}
}

func TestARockInAnothersShadowHasNoLabel(t *testing.T) {
	const scene = `
extent: [0, 0, 30, 10]
bottom: {rocks: [{at: [{x: 10, y: 5, length: 3, width: 3, height: 2}, {x: 14, y: %g, length: 0.6}]}]}`
	if hidden, clear := draw(t, scene, 5.0), draw(t, scene, 8.0); len(hidden.labels) != 1 || hidden.labels[0].ID != 1 || len(clear.labels) != 2 {
		t.Errorf("%d labels with the small rock behind the large one, and %d with it beside", len(hidden.labels), len(clear.labels))
	}
}

func TestRocksOutsideTheSwathShadowItAndLayOverIntoIt(t *testing.T) {
	p := draw(t, `
extent: [0, 0, 60, 10]
bottom: {rocks: [{at: [{x: 18, y: 2, length: 2, width: 2, height: 2}, {x: 31.05, y: 7, length: 2, width: 2, height: 2}]}]}
sonar: {track: [0, 0, 0, 10], range_m: [20, 30]}`)
	if len(p.labels) != 2 {
		t.Fatalf("%d labels", len(p.labels))
	}
	if highlight, shadow := p.labels[0].Bounds(); !highlight.Empty() || shadow.Min.X != 0 {
		t.Errorf("the near rock has the highlight %v and the shadow %v", highlight, shadow)
	}
	if highlight, _ := p.labels[1].Bounds(); highlight.Max.X != p.Grid.Cols {
		t.Errorf("the far rock has the highlight %v", highlight)
	}
}

func TestAPitIsUpstreamAndDark(t *testing.T) {
	p := draw(t, `
extent: [0, 0, 30, 20]
bottom: {rocks: [{at: [{x: 15, y: 10, length: 3, width: 3, height: 2, burial: 1}], scour: {current_heading_deg: 90}}]}
sonar: {looks: 0, shadow_db: -25}`)
	var x, n, darkest float64
	for i, class := range p.mask {
		if class == sonar.Pit {
			x, n, darkest = x+p.rangeOf(i)-20, n+1, min(darkest, 10*math.Log10(p.power(i)/p.levelBed(i, -12)))
		}
	}
	if !(x/n < 14) || darkest > -17 {
		t.Errorf("the pit is centred at x = %.1f, and its darkest pixel is at %.1f dB", x/n, darkest)
	}
}
