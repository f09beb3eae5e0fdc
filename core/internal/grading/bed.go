package grading

import "math"

// Bed is how a group's rocks lie.
type Bed struct {
	Form
	Solid bool
	Unevenness
}

// Spread is the standard deviation by which rocks of a typical length move out of a crowd.
func (b *Bed) Spread(length float64) float64 {
	if !b.Solid {
		return 0
	}
	return float64(1.6 * length)
}

// Amount is how many rocks there are, in one of three ways.
type Amount struct{ Density, Cover, Thickness float64 }

// Fill gives the density and the sizes by number that make an amount of some sizes. At most one field of
// the amount is above 0. The density is infinite if no number of rocks will do.
func (b *Bed) Fill(want Amount, given *Sizes, onSurface bool) (density float64, sizes Sizes) {
	if !onSurface {
		return b.densityFor(want, given), *given
	}
	// What shows of a rock depends on the others, so the two are brought to agree in turns.
	const turns = 8
	sizes = *given
	showing := b.showing(0, &sizes)
	for turn := range turns {
		if turn > 0 { // going half way keeps the turns from overshooting
			for i, share := range b.showing(density, &sizes) {
				showing[i] = math.Sqrt(showing[i] * share)
			}
		}
		for i, length := range sizes.lengths {
			sizes.shares[i] = given.shares[i] / (length * length * showing[i])
		}
		sizes.normalise()
		if density = b.densityFor(want, &sizes); math.IsInf(density, 0) {
			break
		}
	}
	return density, sizes
}

// Amount states a density in all three ways.
func (b *Bed) Amount(density float64, sizes *Sizes) Amount {
	p := b.packingOf(sizes)
	return p.amount(density)
}

func (p *packing) amount(density float64) Amount {
	a := Amount{Density: density}
	for _, l := range p.Unevenness {
		layers := float64(density * l.Factor * p.footprint)
		a.Cover, a.Thickness = a.Cover+float64(l.Share*p.cover(layers)), a.Thickness+float64(l.Share*p.thickness(layers))
	}
	return a
}

func (b *Bed) densityFor(want Amount, sizes *Sizes) float64 {
	if want.Cover == 0 && want.Thickness == 0 {
		return want.Density
	}
	const least, most, halvings = 1e-18, 1e12, 36
	p, low, high := b.packingOf(sizes), least, most
	for range halvings {
		middle := math.Sqrt(low * high)
		if got := p.amount(middle); got.Cover >= want.Cover && got.Thickness >= want.Thickness {
			high = middle
		} else {
			low = middle
		}
	}
	if high == most {
		return math.Inf(1)
	}
	return high
}

// showing is, for each bin, the share of its rocks' footprints that shows from above.
func (b *Bed) showing(density float64, sizes *Sizes) (showing [bins]float64) {
	const least = 0.01 // or a bed so deep that it hides its fines would need them without end
	p := b.packingOf(sizes)
	all := p.classesOf(sizes)
	var mean [classes]float64
	for _, l := range b.Unevenness {
		var here [classes]float64
		if layers := min(max(density*l.Factor*p.footprint, 1e-9), mostLayers); b.Solid {
			here = p.showingIfSolid(&all, layers)
		} else {
			here = p.showingIfOverlapping(&all, layers, sizes.step*bins/classes)
		}
		for i, share := range here {
			mean[i] += float64(l.Share * l.Factor * max(share, least))
		}
	}
	for i := range showing {
		whole, part := math.Modf(min(max(float64((float64(i)+0.5)*classes/bins)-0.5, 0), classes-1-1e-9))
		showing[i] = mean[int(whole)] + float64(part*(mean[int(whole)+1]-mean[int(whole)]))
	}
	return showing
}

// mostLayers is about where solid rocks begin to be left out.
const mostLayers = 22

// ShareTooDeep is the share of the rocks that would lie deeper than a pile can be.
func (b *Bed) ShareTooDeep(density float64, sizes *Sizes) (share float64) {
	p := b.packingOf(sizes)
	for _, l := range b.Unevenness {
		if layers := float64(density * l.Factor * p.footprint); layers > mostLayers {
			share += float64(l.Share * l.Factor * (1 - mostLayers/layers))
		}
	}
	return share
}
