package kernels

// Patches is a lognormal random field. Its logarithm is white noise on a square lattice, smoothed by a
// cubic B-spline and brought back to the same variance everywhere.
type Patches struct {
	Seed     uint32
	Col, Row uint32 // the node of the lattice that points are measured from
	// The field is 2^(Gain·g + Offset) for a standard normal g, which is cut off at Highest.
	Gain, Offset, Highest float32
}

// PatchFactors gives the field at points that lie (u, v) steps of the lattice from its node.
func PatchFactors(dst, u, v []float32, p *Patches) {
	for i := range lanes(len(dst)) {
		col, row := floor(u[i]), floor(v[i])
		x, y := splineAt(u[i]-col), splineAt(v[i]-row)
		west, south := p.Col+uint32(int32(col)), p.Row+uint32(int32(row))
		sum := y.A*x.blend(west, hash(south)^p.Seed) + y.B*x.blend(west, hash(south+1)^p.Seed) +
			y.C*x.blend(west, hash(south+2)^p.Seed) + y.D*x.blend(west, hash(south+3)^p.Seed)
		dst[i] = exp2(p.Gain*min(sum/sqrt(x.variance()*y.variance()), p.Highest) + p.Offset)
	}
}

// spline is the weights of four nodes in a row, times 6.
type spline struct{ A, B, C, D float32 }

func splineAt(t float32) spline {
	s := 1 - t
	return spline{s * s * s, 4 + t*t*(3*t-6), 4 + s*s*(3*s-6), t * t * t}
}

func (w spline) variance() float32 { return w.A*w.A + w.B*w.B + w.C*w.C + w.D*w.D }

// blend sums the noise of four nodes, from a column on, in the row that has a seed.
func (w spline) blend(col, seed uint32) float32 {
	const step = 0x9e3779b9
	first := seed + col*step
	second := first + step
	third := second + step
	return w.A*nearNormal(hash(first)) + w.B*nearNormal(hash(second)) + w.C*nearNormal(hash(third)) + w.D*nearNormal(hash(third+step))
}
