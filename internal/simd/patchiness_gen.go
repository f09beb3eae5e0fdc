// Code generated from gen/kernels/patchiness.go. DO NOT EDIT.

package simd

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
	needLanes(u, len(dst))
	needLanes(v, len(dst))
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		patchFactorsAVX2(dst, u, v, p)
	} else if builtForX86 && active == useAVX512 {
		patchFactorsAVX512(dst, u, v, p)
	} else if builtForArm && active == useNEON {
		patchFactorsNEON(dst, u, v, p)
	} else {
		patchFactorsGeneric(dst, u, v, p)
	}
}

//go:noescape
func patchFactorsAVX2(dst, u, v []float32, p *Patches)

//go:noescape
func patchFactorsAVX512(dst, u, v []float32, p *Patches)

//go:noescape
func patchFactorsNEON(dst, u, v []float32, p *Patches)

func patchFactorsGeneric(dst, u, v []float32, p *Patches) {
	for i := range lanes(len(dst)) {
		col, row := floor(u[i]), floor(v[i])
		x, y := splineAt(u[i]-col), splineAt(v[i]-row)
		west, south := p.Col+uint32(int32(col)), p.Row+uint32(int32(row))
		sum := float32(y.A*x.blend(west, hash(south)^p.Seed)) + float32(y.B*x.blend(west, hash(south+1)^p.Seed)) +
			float32(y.C*x.blend(west, hash(south+2)^p.Seed)) + float32(y.D*x.blend(west, hash(south+3)^p.Seed))
		dst[i] = exp2(float32(p.Gain*minFloat(float32(sum/sqrt(float32(x.variance()*y.variance()))), p.Highest)) + p.Offset)
	}
}

// spline is the weights of four nodes in a row, times 6.
type spline struct{ A, B, C, D float32 }

func splineAt(t float32) spline {
	s := 1 - t
	return spline{float32(float32(s*s) * s), 4 + float32(float32(t*t)*(float32(3*t)-6)), 4 + float32(float32(s*s)*(float32(3*s)-6)), float32(float32(t*t) * t)}
}

func (w spline) variance() float32 {
	return float32(w.A*w.A) + float32(w.B*w.B) + float32(w.C*w.C) + float32(w.D*w.D)
}

// blend sums the noise of four nodes, from a column on, in the row that has a seed.
func (w spline) blend(col, seed uint32) float32 {
	const step = 0x9e3779b9
	first := seed + col*step
	second := first + step
	third := second + step
	return float32(w.A*nearNormal(hash(first))) + float32(w.B*nearNormal(hash(second))) + float32(w.C*nearNormal(hash(third))) + float32(w.D*nearNormal(hash(third+step)))
}
