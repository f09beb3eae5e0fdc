package sonar

import (
	"math"

	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/core/scene"
)

// The foreground lies between the track and the image. It is traced for the shadows that it casts and for
// what lays over from it, and is most of the ground of a chip.

// trimForeground starts the profiles at the first ground that can show in the image, where that is known.
func (im *Imager) trimForeground() {
	low, high, bounded := im.heightBounds()
	p := *im.pass
	margin := p.across().radius + 2
	altitude, near := p.Altitude/p.Pixel, max(p.rangeAt(-margin-1), 0)
	below, above := max(im.Datum-low, 0)/p.Pixel, max(high-im.Datum, 0)/p.Pixel
	// The lowest ground lands furthest out, so this is the nearest that lands in the image.
	near = math.Sqrt(max(float64(near*near)-float64(below*(altitude+altitude+below)), 0))
	first := min(int(math.Floor(float64(near*((altitude-above)/(altitude+below)))-p.firstRange)), -margin) * p.fineness
	if bounded && above < altitude && first > p.firstSample {
		p.firstSample, p.samples = first, p.samples-(first-p.firstSample)
		im.pass = &p
	}
}

// heightBounds gives elevations that all the pass's ground lies between. There are none for a survey, or for
// listed rocks, which may stand anywhere.
func (im *Imager) heightBounds() (low, high float64, bounded bool) {
	s, tallest, deepest := im.plan.Scene(), float64(2*im.plan.Groups().Reach()), 0.0
	low, high, bounded = im.bed.Bounds(im.pass.Ground())
	for i := range s.Groups {
		deepest = max(deepest, scour.DepthPerHeight(&s.Groups[i].Scour)*tallest)
		bounded = bounded && s.Groups[i].Listed == nil
	}
	if s.Contact == scene.Solid { // nothing bounds a pile, so it is allowed a generous height
		tallest = max(float64(1.5*tallest), im.pass.Altitude/3)
	}
	return low - deepest, high + max(tallest, deepest), bounded
}
