package sonar_test

import (
	"bytes"
	"math"
	"testing"

	"github.com/clast-rocks/clast/core/sonar"
)

func TestLabelsTileTheMasksRocks(t *testing.T) {
	p := draw(t, mixed)
	painted := make([]uint8, len(p.mask))
	for i, l := range p.labels {
		if group, _ := p.field.Identify(l.ID); group != l.Group || i > 0 && p.labels[i-1].ID == l.ID {
			t.Fatalf("rock %d is labelled twice, or with group %d", l.ID, l.Group)
		}
		for _, r := range l.Runs {
			for col := r.From; col < r.To; col++ {
				painted[int(r.Row)*p.Grid.Cols+int(col)] += r.Class
			}
		}
	}
	if !bytes.Equal(painted, bytes.ReplaceAll(p.mask, []byte{sonar.Pit}, []byte{sonar.Bed})) || len(p.labels) < 100 {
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
sonar: {looks: 0}`)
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
