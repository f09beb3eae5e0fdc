package grading

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/exact"
)

// The model of packing. Layers are how many times over the rocks' footprints would cover the ground. Its
// constants were fitted to solid and overlapping fields of every shape, from 0.1 to 7 layers deep, and
// TestAmountsAndPebbleCountsComeOutAsAsked holds them to that.

// packing is a form and a distribution of sizes.
type packing struct {
	*Bed
	footprint float64 // of the mean rock
	// Over the rocks' footprints, the mean length, and the spread of its logarithm.
	length, spread float64
}

func (b *Bed) packingOf(sizes *Sizes) packing {
	var logLength, length moments
	for i, l := range sizes.lengths {
		area := float64(sizes.shares[i] * l * l)
		logLength.add(sizes.edge(float64(i)), area)
		length.add(l, area)
	}
	return packing{b, float64(b.footprint * length.weight), length.mean(), logLength.spread()}
}

// filled is the share of the ground that solid rocks are over. They lie side by side while they can, and
// the longer the more they differ in size.
func (p *packing) filled(layers float64) float64 {
	if p.upright { // columns never pile, and are left out once they jam
		return saturate(layers, 0.63+float64(0.38*min(p.spread, 0.7)), 7)
	}
	return saturate(layers, 1, 3.19+float64(1.79*p.spread))
}

// saturate follows x while that is small, and turns toward a limit the more sharply the higher the power.
func saturate(x, limit, power float64) float64 {
	if x > 100*limit {
		return limit
	}
	return float64(x * exact.Pow(1+exact.Pow(x/limit, power), -1/power))
}

func (p *packing) cover(layers float64) float64 {
	unburied := p.seated / p.Form.footprint
	if !p.Solid {
		return -exact.Expm1(-layers * unburied)
	}
	// Piled rocks are not buried, and come to hide the ground over those that are.
	filled, bare := p.filled(layers), 1-unburied
	if !p.upright {
		bare *= exact.Exp(-2.1 * (layers - filled))
	}
	return float64(filled * (1 - float64(bare)))
}

// thickness is the mean height of the top of solid rocks: that of the first layer, and then the volume
// of the others over the share that they fill. Slabs and jagged rocks pack loosely, and mixed sizes closely.
func (p *packing) thickness(layers float64) float64 {
	filled := p.filled(layers)
	depth := float64(filled * p.proud * p.seated / p.Form.footprint)
	if !p.upright {
		solidShare := 0.33 + float64(0.42*min(p.fullness, 0.55)) + float64(0.05*min(p.flatness, 0.8)) + float64(0.15*min(p.spread, 1))
		depth += (layers - filled) * p.volume / p.Form.footprint / solidShare
	}
	return float64(depth * p.length)
}

// classes are the bins, taken a few at a time.
const classes = 32

// class is the rocks of about one length.
type class struct {
	area   float64 // their share of the footprints
	larger float64 // the share of the rocks, by number, that are larger
	length float64 // over the mean
}

func (p *packing) classesOf(sizes *Sizes) (all [classes]class) {
	larger := 1.0
	for i, l := range sizes.lengths {
		c := &all[i*classes/bins]
		if c.area += sizes.shares[i] * l * l * p.Form.footprint / p.footprint; i%(bins/classes) == bins/classes/2 {
			c.larger, c.length = max(larger, 0), l/p.length
		}
		larger -= sizes.shares[i]
	}
	return all
}

// showingIfSolid is the share of each class's footprints that shows from above. The largest rocks take the
// seats on the bed, and show until the pile closes over them. The others share what is left of the surface,
// which favours those that arrive last, and those too large to sink into a gap.
func (p *packing) showingIfSolid(all *[classes]class, layers float64) (showing [classes]float64) {
	const (
		// Half of a class finds a seat once larger rocks make so many layers, if they fill three quarters of their
		// length × width. Rocks that fill less of it have corners that keep others off.
		usualSeats, cornerPower = 0.82, 5.0
		burying, outgrow        = 1.17, 0.64 // how fast piled layers hide a seated rock, and the power of length that slows that
		late, halfLate          = 4.33, 3.44 // the gain in arriving last, and the piled layers at which it is half that
		deepest                 = 3.0        // the piled layers beyond which the top of a pile no longer changes
		bulk                    = 0.79       // the power of length by which a rock shows more than its neighbours
	)
	halfSeated := float64(usualSeats * exact.Pow(p.planShare/0.75, cornerPower))
	filled, piled := p.filled(layers), 0.0
	if !p.upright {
		piled = max(layers-filled, 0)
	}
	var favour [classes]float64
	var before, open, favoured float64
	deep := min(piled, deepest) / (min(piled, deepest) + halfLate)
	// Where sizes differ widely, the fines of a deep pile also sift down between the others, unless they are slabs.
	const wellSorted, sifting, mostSifting, blocky = 0.58, 5, 0.75, 0.5
	sifted := float64(deep * min(sifting*max(p.spread-wellSorted, 0), mostSifting) * exact.Pow(min(p.flatness/blocky, 1), 2))
	for i, c := range slices.Backward(all[:]) {
		crowding := (before + float64(layers*c.area/2)) / halfSeated
		seated := 1 / (1 + float64(crowding*crowding))
		showing[i] = float64(seated * exact.Exp(-burying*piled*exact.Pow(c.length, -outgrow)))
		favour[i] = float64((1 - seated) * exact.Pow(c.length, bulk+sifted) * exact.Exp(late*deep*c.larger))
		before, open, favoured = before+float64(layers*c.area), open+float64(c.area*showing[i]), favoured+float64(c.area*favour[i])
	}
	if rest := filled/layers - open; rest > 0 && favoured > 0 {
		for i := range showing {
			showing[i] = min(showing[i]+float64(favour[i]*rest/favoured), 1)
		}
	}
	return showing
}

// showingIfOverlapping is the same where the highest top wins. A top's height goes with its rock's length,
// times a lognormal factor.
func (p *packing) showingIfOverlapping(all *[classes]class, layers, classWidth float64) (showing [classes]float64) {
	const scatter = 0.35
	quartiles := [...]float64{-1.15, -0.32, 0.32, 1.15} // the middles of a normal law's
	var above [classes + 1]float64                      // the share of the footprints, from each class's lower edge on
	for i := classes - 1; i >= 0; i-- {
		above[i] = above[i+1] + all[i].area
	}
	for i := range all {
		for _, own := range quartiles {
			higher := 0.0
			for _, other := range quartiles {
				at := min(max(float64(i)+0.5+float64(scatter*(own+other)/classWidth), 0), classes-1e-9)
				whole, part := math.Modf(at)
				higher += above[int(whole)] - float64(part*all[int(whole)].area)
			}
			showing[i] += float64(exact.Exp(-layers*higher/4) / 4)
		}
	}
	return showing
}
