package piletest

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
)

// Packing says how densely rocks lie.
type Packing struct {
	// MeanTop is the mean height of the surface over the bed.
	MeanTop float64
	// Fraction is the volume of rock above the bed, over the volume between the bed and the mean top.
	Fraction float64
	// FractionBelow is the same without the rock that stands above the mean top.
	FractionBelow float64
}

// span is the part of a vertical line that lies in rock, in heights over the bed.
type span struct{ bottom, top float64 }

// Packing measures the pile without the outer 15% of each side, along vertical lines a tenth of the mean
// length apart. Volume that rocks share counts once.
func (p *Pile) Packing() Packing {
	const rim = 0.15
	length := 0.0
	for _, r := range p.Rocks {
		length += r.Length / float64(len(p.Rocks))
	}
	e := p.Extent
	inner := core.Box{XMin: e.XMin + rim*e.Width(), YMin: e.YMin + rim*e.Height(), XMax: e.XMax - rim*e.Width(), YMax: e.YMax - rim*e.Height()}
	lines := p.pierce(inner, int(math.Ceil(10*inner.Width()/length)), int(math.Ceil(10*inner.Height()/length)))
	n, meanTop := float64(len(lines)), 0.0
	for _, spans := range lines {
		top := 0.0
		for _, s := range spans {
			top = max(top, s.top)
		}
		meanTop += top / n
	}
	fractionUnder := func(ceiling float64) (fraction float64) {
		for _, spans := range lines {
			counted := 0.0
			for _, s := range spans {
				top := max(counted, min(s.top, ceiling))
				fraction += max(0, top-max(counted, s.bottom)) / (n * meanTop)
				counted = top
			}
		}
		return fraction
	}
	return Packing{meanTop, fractionUnder(math.Inf(1)), fractionUnder(meanTop)}
}

// pierce gives the spans, from the lowest, of the vertical lines through the centres of a box's cells.
func (p *Pile) pierce(box core.Box, cols, rows int) [][]span {
	lines := make([][]span, cols*rows)
	dx, dy := box.Width()/float64(cols), box.Height()/float64(rows)
	hits := map[int]span{}
	for _, r := range p.Rocks {
		clear(hits)
		for i := range r.Triangles {
			t := r.triangle(i)
			for k, v := range t { // to cells, with the lines at whole numbers
				t[k] = r3.Vec{X: (r.Centre.X-box.XMin+v.X)/dx - 0.5, Y: (r.Centre.Y-box.YMin+v.Y)/dy - 0.5, Z: r.Centre.Z + v.Z}
			}
			for y := max(0, math.Ceil(min(t[0].Y, t[1].Y, t[2].Y))); y <= min(float64(rows-1), max(t[0].Y, t[1].Y, t[2].Y)); y++ {
				for x := max(0, math.Ceil(min(t[0].X, t[1].X, t[2].X))); x <= min(float64(cols-1), max(t[0].X, t[1].X, t[2].X)); x++ {
					if z, ok := heightAt(t, x, y); ok {
						line := int(y)*cols + int(x)
						s, seen := hits[line]
						if !seen {
							s = span{z, z}
						}
						hits[line] = span{min(s.bottom, z), max(s.top, z)}
					}
				}
			}
		}
		for line, s := range hits {
			bed := p.Bed(box.XMin+(float64(line%cols)+0.5)*dx, box.YMin+(float64(line/cols)+0.5)*dy)
			lines[line] = append(lines[line], span{s.bottom - bed, s.top - bed})
		}
	}
	for _, spans := range lines {
		slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.bottom, b.bottom) })
	}
	return lines
}

// heightAt is where a vertical line meets a triangle, if it does.
func heightAt(t r3.Triangle, x, y float64) (z float64, ok bool) {
	var w [3]float64
	for i := range t {
		a, b := t[(i+1)%3], t[(i+2)%3]
		w[i] = (a.X-x)*(b.Y-y) - (a.Y-y)*(b.X-x)
	}
	total := w[0] + w[1] + w[2]
	ok = total != 0 && min(w[0]/total, w[1]/total, w[2]/total) >= -1e-12
	return (w[0]*t[0].Z + w[1]*t[1].Z + w[2]*t[2].Z) / total, ok
}
