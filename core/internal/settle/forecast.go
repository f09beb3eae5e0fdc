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
	const perRock, perFall, perVertex, perSlide = 1.2e-6, 20e-6, 0.1e-6, 15e-6 // seconds
	const bytesPerRock, bytesPerCloud = 1000, 4000
	if s.Contact != scene.Solid {
		return c
	}
	models := make([]body.Models, len(s.Groups))
	for i := range models {
		models[i] = place.ModelsOf(s, &s.Groups[i])
	}
	l := NewLayout(s, nil, models)
	showingOfAll := shareShowing(s, ground)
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
			c.Seconds += float64(rocks * (perRock + float64(each*min(maxLayers*showing, 1))))
		}
	}
	return c
}

// shareShowing is at least the share of all rocks' footprints that others would not hide, if they overlapped.
func shareShowing(s *scene.Scene, ground core.Box) float64 {
	footprints := 0.0
	for i := range s.Groups {
		footprints += float64(place.Footprint * place.Expect(&s.Groups[i], ground).Square)
	}
	if cover := footprints / ground.Intersect(s.Extent).Area(); cover > 0 {
		return -exact.Expm1(-cover) / cover
	}
	return 1
}
