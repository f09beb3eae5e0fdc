package settle

import (
	"unsafe"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
)

// Cost is what settling adds to a run.
type Cost struct {
	Seconds                  float64 // on one core of a recent server
	ThreadBytes, SharedBytes float64 // of each thread, and of the cache
}

// Expect gives the cost of settling the rocks of some ground, and the sections round it that they depend on.
func Expect(s *scene.Scene, ground core.Box) (c Cost) {
	const perRock, perFall, perVertex, perSlide, perRoll = 1.2e-6, 20e-6, 0.1e-6, 15e-6, 30e-6 // seconds
	const bytesPerRock, bytesPerCloud = 1000, 4000
	if s.Contact != scene.Solid {
		return c
	}
	models := make([]body.Models, len(s.Groups))
	for i := range models {
		models[i] = place.ModelsOf(s, &s.Groups[i])
	}
	l := NewLayout(s, nil, models)
	all, area := make([]place.Expected, len(s.Groups)), ground.Intersect(s.Extent).Area()
	for i := range all {
		all[i] = place.Expect(&s.Groups[i], ground)
	}
	showingOfAll := shareShowing(all, area)
	for i := range l.levels {
		lv := &l.levels[i]
		rocks := l.mostInBlock(lv)
		c.ThreadBytes = max(c.ThreadBytes, float64(bytesPerRock*min(rocks, maxPileRocks))+min(bytesPerCloud*rocks, 8*maxCloudWords))
		for k := range l.generated {
			g := &l.generated[k]
			if !lv.holds(g) {
				continue
			}
			e := place.Expect(g.Group, ground.Grow(lv.side))
			if e.Rocks == 0 {
				continue
			}
			// Piles begin where, left to overlap, the rocks would hide a fifth of each other.
			showing, model := min(e.Covered/(place.Footprint*e.Square), showingOfAll), models[k].Of(g.Shape)
			each := float64(perFall * min(max(1.7*(0.8-showing), 0.01), 1))
			switch {
			case g.columns:
				each = perSlide
			case model.Exponent.Max == 0: // a mesh's hull has no shell to settle most gaps
				each = float64(2 * each)
			case model.MaxPlanes > 0:
				each = float64(each * (1 + float64(perVertex/perFall*model.Vertices(e.Length/e.Rocks, 0))))
			}
			rocks := float64(e.Rocks * lv.share(g))
			c.SharedBytes = min(c.SharedBytes+float64(rocks*float64(unsafe.Sizeof(piledRock{}))), cacheBytes)
			c.Seconds += float64(rocks * (perRock + float64(each*min(maxLayers*showing, 1)) + float64(perRoll*shareUnderLarger(all, e, area))))
		}
	}
	return c
}

// shareShowing is at least the share of all rocks' footprints that others would not hide, if they overlapped.
func shareShowing(groups []place.Expected, area float64) float64 {
	footprints := 0.0
	for _, e := range groups {
		footprints += float64(place.Footprint * e.Square)
	}
	if cover := footprints / area; cover > 0 {
		return -exact.Expm1(-cover) / cover
	}
	return 1
}

// shareUnderLarger is the share of an area that lies under groups whose rocks are ten times as long as these. Those that land there roll far.
func shareUnderLarger(groups []place.Expected, these place.Expected, area float64) float64 {
	footprints := 0.0
	for _, e := range groups {
		if e.Length*these.Rocks > 10*these.Length*e.Rocks {
			footprints += float64(place.Footprint * e.Square)
		}
	}
	if footprints == 0 {
		return 0
	}
	return -exact.Expm1(-footprints / area)
}
