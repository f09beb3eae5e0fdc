package place

import (
	"iter"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/grading"
	"github.com/clast-rocks/clast/core/internal/site"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
)

// Footprint is the ground under a typical rock, over its length squared.
const Footprint = 0.6

// Expected describes a group's rocks on some ground, on average: their number, the sums of their
// lengths and of their lengths squared, and the area that they cover.
type Expected struct{ Rocks, Length, Square, Covered float64 }

// Expect gives what to expect of a group on some ground. It takes no account of exclusions or nodata.
func Expect(g *scene.Group, ground core.Box) (e Expected) {
	if g.Listed != nil {
		for i := range g.Listed {
			if rock := &g.Listed[i]; ground.Contains(rock.X, rock.Y) {
				d := float64(rock.Length)
				e = Expected{Rocks: e.Rocks + 1, Length: e.Length + d, Square: e.Square + float64(d*d)}
			}
		}
		e.Covered = float64(Footprint * e.Square)
		return e
	}
	square, patches := lengthMoment(g, 2), grading.Even()
	if g.Patchiness.Strength > 0 {
		patches = grading.Patchy(g.Patchiness.Strength)
	}
	clustered := 0.0 // the density that a rock's own cluster adds round it
	if c := g.Clusters; c.Density > 0 {
		clustered = g.Density / c.Density / (float64(4*math.Pi*c.Scale*c.Scale) + float64(Footprint*square))
	}
	for area, rocks := range partsOf(g, ground) {
		e.Rocks += rocks
		for _, l := range patches {
			if density := float64(l.Factor*(rocks/area)) + float64(l.Factor*clustered); density > 0 { // at which they overlap at random
				e.Covered -= float64(l.Share * l.Factor * rocks / density * exact.Expm1(-Footprint*square*density))
			}
		}
	}
	if ground.Union(g.Bounds()) == ground && (*site.Site)(g.Site).Thins() {
		e.Rocks = g.ExpectedRocks() // of which the parts are only a sample
	}
	e.Length, e.Square = float64(e.Rocks*lengthMoment(g, 1)), float64(e.Rocks*square)
	return e
}

// partsOf divides a group's region within some ground into parts of about even density, and yields the
// area and the mean count of each.
func partsOf(g *scene.Group, ground core.Box) iter.Seq2[float64, float64] {
	return func(yield func(area, rocks float64) bool) {
		if laid := (*site.Site)(g.Site); laid.Thins() {
			const samples = 4096
			for at := range laid.Samples(ground, samples) {
				if !yield(at.Area, float64(g.ExpectedRocks()*(at.Mass/laid.Mass()))) {
					return
				}
			}
			return
		}
		axes := axesOf(g.Bounds(), g.Band)
		perShare := g.ExpectedRocks() / shareIn(axes, g.Region...)
		for _, b := range g.Region {
			b = b.Intersect(ground)
			for west, east := range axes[0].slices(b.XMin, b.XMax) {
				for south, north := range axes[1].slices(b.YMin, b.YMax) {
					slice := core.Box{XMin: west, YMin: south, XMax: east, YMax: north}
					if !yield(slice.Area(), float64(perShare*shareIn(axes, slice))) {
						return
					}
				}
			}
		}
	}
}

// MostIn is about the most rocks that a group without a list puts in any square with a side.
func MostIn(g *scene.Group, side float64) float64 {
	bounds := g.Bounds()
	width, height := min(side, bounds.Width()), min(side, bounds.Height())
	rocks := float64(g.Density * width * height)
	if c := g.Clusters; c.Density > 0 { // and the middles of two clusters
		rocks += float64(2 * g.Density / c.Density * min(width*height/(2*math.Pi*c.Scale*c.Scale), 1))
	} else if g.Band.Edge != scene.NoEdge {
		southWest := core.Box{XMin: bounds.XMin, YMin: bounds.YMin, XMax: bounds.XMin + side, YMax: bounds.YMin + side}
		northEast := core.Box{XMin: bounds.XMax - side, YMin: bounds.YMax - side, XMax: bounds.XMax, YMax: bounds.YMax}
		rocks = max(rocks, Expect(g, southWest).Rocks, Expect(g, northEast).Rocks)
	}
	if laid := (*site.Site)(g.Site); laid.Thins() && g.WeightFile != "" {
		rocks *= max(float64(laid.MostWeight(bounds))*laid.BandMass(bounds)/laid.Mass()*laid.Area()/bounds.Area(), 1)
	}
	if p := g.Patchiness; p.Strength > 0 { // a square much wider than the patches evens them out
		rocks *= exact.Exp(1.5 * p.Strength * min(2*p.Scale/side, 1))
	}
	return min(rocks, g.ExpectedRocks())
}

// shareIn is the share of a patch's rocks that fall in the given boxes.
func shareIn(axes [2]axis, boxes ...core.Box) (share float64) {
	for _, b := range boxes {
		share += float64(axes[0].preimage(b.XMin, b.XMax, 0).length() * axes[1].preimage(b.YMin, b.YMax, 0).length())
	}
	return share
}

// slices divides the coordinates from lo to hi into parts of about even density. In a band they
// widen away from its source.
func (a *axis) slices(lo, hi float64) iter.Seq2[float64, float64] {
	return func(yield func(lo, hi float64) bool) {
		width := math.Inf(1)
		if a.law == exponential {
			width = float64(math.Abs(a.scale) / 2)
		}
		for ; lo < hi; width = float64(1.25 * width) {
			from, to := lo, hi
			if a.scale > 0 {
				to = min(lo+width, hi)
				lo = to
			} else {
				from = max(hi-width, lo)
				hi = from
			}
			if !yield(from, to) {
				return
			}
		}
	}
}

// ShareLonger is the share of a group's rocks that are at least d long.
func ShareLonger(g *scene.Group, d float64) float64 {
	if g.Lengths != nil {
		return grading.Table(g.Lengths).ShareLonger(d)
	}
	k := 1 - g.Alpha
	return exact.Pow(d/g.DMin, k) * meanPower(k, g.DMax/d) * exact.Log(g.DMax/d) / (meanPower(k, g.DMax/g.DMin) * exact.Log(g.DMax/g.DMin))
}

// ShareOver is [ShareLonger] for any length, also one outside the group's range.
func ShareOver(g *scene.Group, length float64) float64 {
	switch {
	case length >= g.DMax:
		return 0
	case length <= g.DMin:
		return 1
	}
	return ShareLonger(g, length)
}

// MeanOverLengths is the mean of a function of length, over a group's rocks.
func MeanOverLengths(g *scene.Group, f func(length float64) float64) float64 {
	if g.Lengths != nil {
		return grading.Table(g.Lengths).Mean(f)
	}
	const steps = 64 // equal in the logarithm of the length
	var sum, weights float64
	for step := range steps {
		growth := exact.Pow(g.DMax/g.DMin, (float64(step)+0.5)/steps)
		weight := exact.Pow(growth, 1-g.Alpha)
		sum, weights = sum+float64(weight*f(g.DMin*growth)), weights+weight
	}
	return sum / weights
}

// lengthMoment is the mean of a power of a group's lengths.
func lengthMoment(g *scene.Group, power float64) float64 {
	if g.Lengths != nil {
		return MeanOverLengths(g, func(length float64) float64 { return exact.Pow(length, power) })
	}
	return exact.Pow(g.DMin, power) * meanPower(power+1-g.Alpha, g.DMax/g.DMin) / meanPower(1-g.Alpha, g.DMax/g.DMin)
}

// meanPower is the mean of x^k, where the logarithm of x is uniform and x runs from 1 to end.
func meanPower(k, end float64) float64 {
	t := float64(k * exact.Log(end))
	if t == 0 {
		return 1
	}
	return exact.Expm1(t) / t
}
