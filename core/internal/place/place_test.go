package place_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/scene"
)

func Example() {
	s, err := scene.Parse([]byte("{contact: overlap, extent: [0, 0, 1000, 1000], bottom: {rocks: [{preset: cobble_bed}]}}"), scene.Options{})
	if err != nil {
		log.Fatal(err)
	}
	plan, err := place.NewGroups(context.Background(), s, make([]body.Models, len(s.Groups)), nil)
	if err != nil {
		log.Fatal(err)
	}
	_, all := plan.IDs(0)
	near := 0
	for rocks := range plan.NewPlacer().Rocks(0, core.Around(500, 500, 5)) {
		near += rocks.Len()
	}
	fmt.Printf("%.0f million rocks, of which %.0f thousand were drawn\n", float64(all)/1e6, float64(near)/1e3)
	// Output: 60 million rocks, of which 6 thousand were drawn
}

// sample is a group's rocks, by column.
type sample struct {
	extent                                                core.Box
	id, x, y, length, width, height, heading, burial, exp []float64
	planes                                                []float64
	shape                                                 core.Shape
	lithology                                             core.Lithology
}

func widen[T float32 | uint32](to *[]float64, from []T) {
	for _, v := range from {
		*to = append(*to, float64(v))
	}
}

type fataler interface{ Fatal(args ...any) }

func planOf(t fataler, seed int, width, depth float64, group string) (*scene.Scene, *place.Groups) {
	text := fmt.Sprintf("{contact: overlap, seed: %d, cell_m: 1, extent: [0, 0, %v, %v], bottom: {rocks: [{%s}]}}", seed, width, depth, group)
	s, err := scene.Parse([]byte(text), scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	plan, err := place.NewGroups(context.Background(), s, make([]body.Models, len(s.Groups)), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s, plan
}

func within(plan *place.Groups, area core.Box) *sample {
	s := &sample{extent: area}
	for r := range plan.NewPlacer().Rocks(0, area) {
		s.x, s.y, s.shape, s.lithology = append(s.x, r.X...), append(s.y, r.Y...), r.Shape, r.Lithology
		widen(&s.id, r.ID)
		widen(&s.length, r.Length)
		widen(&s.width, r.Width)
		widen(&s.height, r.Height)
		widen(&s.heading, r.Heading)
		widen(&s.burial, r.Burial)
		widen(&s.exp, r.Exponent)
		widen(&s.planes, r.PlaneCount)
	}
	return s
}

func populate(t *testing.T, width, depth float64, group string) *sample {
	s, plan := planOf(t, 3, width, depth, group)
	return within(plan, s.Extent)
}

func TestAnAreaHasEveryRockThatCanReachIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		group := rapid.SampledFrom([]string{
			"preset: glacial_till", "preset: rockfall, source_edge: x_max", "preset: talus, source_edge: y_max",
			"preset: basalt_columns, zones: [[0, 1], [1, 0]]", "density: 9, d_min: 0.01, d_max: 20, alpha: 2",
			"preset: rockfall, density: 9, d_min: 0.01, d_max: 20", "preset: reef_rubble, density: 3, d_max: 30",
			"preset: talus, polygon: [[0, 0], [40, 5], [9, 9], [20, 30]]", "preset: reef_rubble, polygon: [[0, 0], [40, 5], [20, 30]]",
			"density: 40, sizes: {d50_m: 0.2, d84_m: 0.9}, polygon: [[0, 0], [40, 5], [20, 30]], patchiness: {scale_m: 3, strength: 1}",
			"preset: glacial_till, patchiness: {scale_m: 9, strength: 2}",
		}).Draw(t, "group")
		s, plan := planOf(t, rapid.IntRange(0, 99).Draw(t, "seed"), 40, 30, group)
		area := core.Around(rapid.Float64Range(-2, 42).Draw(t, "x"), rapid.Float64Range(-2, 32).Draw(t, "y"), rapid.Float64Range(0, 6).Draw(t, "reach"))
		whole, part := within(plan, s.Extent), within(plan, area)
		if !slices.IsSorted(whole.id) || len(slices.Compact(slices.Clone(whole.id))) != len(whole.id) {
			t.Fatal("ids do not ascend")
		}
		for i, id := range whole.id {
			reach := math.Sqrt(whole.length[i]*whole.length[i]+whole.width[i]*whole.width[i]+whole.height[i]*whole.height[i]) / 2
			j, found := slices.BinarySearch(part.id, id)
			if found && (part.x[j] != whole.x[i] || part.height[j] != whole.height[i]) {
				t.Fatalf("rock %v differs", id)
			}
			if !found && area.Grow(reach).Contains(whole.x[i], whole.y[i]) {
				t.Fatalf("rock %v is missing", id)
			}
		}
	})
}

func TestZonesHoldTheirRocksAtFullDensity(t *testing.T) {
	for _, group := range []string{"density: 2", "preset: talus, density: 2, band_width_m: 30"} {
		s := populate(t, 200, 100, group+", zones: [[0, 0], [1, 1]]")
		checkCount(t, s, 2*200*100/2, 1)
		for i, x := range s.x {
			if (x-100)*(s.y[i]-50) < 0 {
				t.Fatalf("a rock lies at %v, %v", x, s.y[i])
			}
		}
	}
}

func TestListedRocksKeepWhatIsKnown(t *testing.T) {
	s := populate(t, 20, 20, `preset: glacial_till, at: [
		{x: 1, y: 2, length: 2, width: 1.5, height: 1, heading_deg: -30, sink_m: 0.2}, {x: 3, y: 4, length: 1, burial: 0}]`)
	got := []float64{s.x[0], s.y[0], s.length[0], s.width[0], s.height[0], s.heading[0], s.burial[0], s.burial[1]}
	if want := []float64{1, 2, 2, 1.5, 1, 330, float64(float32(0.4)), 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if s.width[1] < 0.65 || s.width[1] > 1 {
		t.Errorf("the drawn width is %v", s.width[1])
	}
}
