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
	if !bounded {
		return
	}
	p := *im.pass
	lands, shades := im.nearestToShow(low, high)
	if first := p.sampleBefore(shades); first > p.firstSample {
		p.firstSample, p.samples = first, p.samples-(first-p.firstSample)
		im.pass = &p
	}
	im.silent = max(p.sampleBefore(lands)-p.firstSample, 0)
}

// findDetail leaves ripples and patches off the ground that is too near for them to show. Where the bed has no known
// bounds, that is taken to lie less than an altitude below the datum, and a tenth of one above it.
func (im *Imager) findDetail() {
	p := im.pass
	near := max(p.rangeAt(p.blind-p.across().radius-1), 0)
	altitude := p.Altitude / p.Pixel
	near = min(math.Sqrt(max(float64(near*near)-float64(3*altitude*altitude), 0)), 0.9*near)
	if low, high, bounded := im.bed.Bounds(p.Ground()); bounded {
		_, shades := im.nearestToShow(low-im.deepestPit(), high)
		near = max(near, shades)
	}
	if im.detailFrom = p.firstSample; near > 0 {
		im.detailFrom = max((int(math.Floor(near-p.firstRange))-1)*p.fineness, p.firstSample)
	}
}

// nearestToShow gives the least ground ranges, in pixels, from which ground between two elevations can land
// an echo in the image, and cast a shadow into it.
func (im *Imager) nearestToShow(low, high float64) (lands, shades float64) {
	p := im.pass
	altitude, near := p.Altitude/p.Pixel, max(p.rangeAt(-p.across().radius-3), 0)
	below, above := max(im.Datum-low, 0)/p.Pixel, max(high-im.Datum, 0)/p.Pixel
	// The lowest ground lands furthest out.
	lands = math.Sqrt(max(float64(near*near)-float64(below*(altitude+altitude+below)), 0))
	return lands, lands * (max(altitude-above, 0) / (altitude + below))
}

// sampleBefore is the column of a sample that is no further out than a ground range in pixels, and short of the image's margin.
func (p *Pass) sampleBefore(ground float64) int {
	return min(int(math.Floor(ground-p.firstRange)), -p.across().radius-2) * p.fineness
}

// heightBounds gives elevations that all the pass's ground lies between. There are none for a survey, or for
// listed rocks, which may stand anywhere.
func (im *Imager) heightBounds() (low, high float64, bounded bool) {
	s, tallest, deepest := im.plan.Scene(), float64(2*im.plan.Groups().Reach()), im.deepestPit()
	low, high, bounded = im.bed.Bounds(im.pass.Ground())
	for i := range s.Groups {
		bounded = bounded && s.Groups[i].Listed == nil
	}
	if s.Contact == scene.Solid { // nothing bounds a pile, so it is allowed a generous height
		tallest = max(float64(1.5*tallest), im.pass.Altitude/3)
	}
	return low - deepest, high + max(tallest, deepest), bounded
}

func (im *Imager) deepestPit() (depth float64) {
	groups, tallest := im.plan.Scene().Groups, float64(2*im.plan.Groups().Reach())
	for i := range groups {
		depth = max(depth, float64(scour.DepthPerHeight(&groups[i].Scour)*tallest))
	}
	return depth
}
