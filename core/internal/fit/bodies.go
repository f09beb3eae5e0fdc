package fit

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/limits"
	"github.com/clast-rocks/clast/core/scene"
)

// fewestValues is how many picks must have a value for its law to be fitted.
const fewestValues = 10

// bodies is what the rocks are like, apart from their size.
type bodies struct {
	shape                           core.Shape
	lithology                       core.Lithology
	widthRatio, heightRatio, burial core.Range
	heading                         scene.Heading
	tilt, imbrication               float64
	// unmeasured names what the list says too little of.
	unmeasured []string
}

// fitBodies keeps to the shape that the picks name, if namesShapes, and to its proportions wherever theirs agree.
func fitBodies(picks []scene.Listed, namesShapes bool) bodies {
	b := bodies{shape: core.Weathered, lithology: commonest(picks, func(r *scene.Listed) core.Lithology { return r.Lithology })}
	if shape := commonest(picks, func(r *scene.Listed) core.Shape { return r.Shape }); namesShapes && slices.Contains(core.Shapes(), shape) {
		b.shape = shape
	}
	measured := func(name string, m Measure) []float64 {
		values := m.Of(picks)
		if len(values) >= fewestValues {
			return values
		}
		b.unmeasured = append(b.unmeasured, name)
		return nil
	}
	family := b.shape.Family()
	b.widthRatio, b.heightRatio = family.WidthRatio, family.HeightRatio
	if values := measured("widths", WidthRatio); values != nil && !family.Upright {
		b.widthRatio = uniformLike(values, limits.WidthRatio, family.WidthRatio)
	}
	heights := Measure(func(r *scene.Listed) float64 { return float64(r.Height / r.Length) }).Of(picks)
	proud := Measure(func(r *scene.Listed) float64 { return float64(cmp.Or(r.ExposedHeight, float32(math.NaN())) / r.Length) }).Of(picks)
	sunk := Measure(burial).Of(picks)
	if len(heights) >= fewestValues {
		b.heightRatio = b.fitHeightRatio(picks, heights)
	}
	switch {
	case len(sunk) >= fewestValues:
		b.burial = uniformLike(sunk, limits.Burial, core.Range{})
	case len(proud) >= fewestValues:
		b.heightRatio, b.burial = standAsProud(proud, b.widthRatio, b.heightRatio)
	case len(heights) >= fewestValues:
		b.unmeasured = append(b.unmeasured, "burial")
	default:
		b.unmeasured = append(b.unmeasured, "heights")
	}
	b.heading = fitHeading(measured("headings", Heading))
	if !family.Upright {
		b.tilt, b.imbrication = fitTilt(picks, &b.heading)
	}
	return b
}

// write leaves out what is the default.
func (b bodies) write(g *scene.GroupSpec) {
	thousandths := func(v float64) float64 { return math.Round(1000*v) / 1000 }
	unlessUsual := func(r, usual core.Range) *[2]float64 {
		if r == usual {
			return nil
		}
		return &[2]float64{thousandths(r.Min), thousandths(r.Max)}
	}
	if g.Shape = b.shape.String(); b.lithology != core.Granite {
		g.Lithology = b.lithology.String()
	}
	g.WidthRatio, g.HeightRatio = unlessUsual(b.widthRatio, b.shape.Family().WidthRatio), unlessUsual(b.heightRatio, b.shape.Family().HeightRatio)
	if r := unlessUsual(b.burial, core.Range{}); r != nil {
		g.BurialMin, g.BurialMax = &r[0], &r[1]
	}
	tenths := func(v float64) float64 { return math.Round(10*v) / 10 }
	if h := b.heading; h.Aligned {
		g.Heading, g.HeadingSpread = &scene.HeadingSpec{Degrees: tenths(h.Mean)}, new(tenths(math.Abs(h.Spread)))
	}
	if tenths(b.tilt) > 0 {
		g.Tilt = new(tenths(b.tilt))
	}
	if tenths(b.imbrication) > 0 {
		g.Imbrication = new(tenths(b.imbrication))
	}
}

func commonest[T cmp.Ordered](picks []scene.Listed, of func(*scene.Listed) T) T {
	counts := map[T]int{}
	for i := range picks {
		counts[of(&picks[i])]++
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b T) int { return counts[a] - counts[b] })
}

// uniformLike gives the range whose uniform draws have the first and ninth deciles of some sorted values, which
// a few wild ones do not move. It gives the usual range if that is within two standard errors.
func uniformLike(sorted []float64, allowed, usual core.Range) core.Range {
	low, high := stat.Quantile(0.1, stat.LinInterp, sorted, nil), stat.Quantile(0.9, stat.LinInterp, sorted, nil)
	rest := (high - low) / 8
	r := clip(core.Range{Min: max(low-rest, sorted[0]), Max: min(high+rest, sorted[len(sorted)-1])}, allowed)
	if slack := 0.005 + (r.Max-r.Min)*0.75/math.Sqrt(float64(len(sorted))); math.Abs(r.Min-usual.Min) < slack && math.Abs(r.Max-usual.Max) < slack {
		return usual
	}
	return r
}
