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
		x, y := splineWeights(u[i]-col), splineWeights(v[i]-row)
		west, south := p.Col+uint32(int32(col)), p.Row+uint32(int32(row))
		sum := y.dot(four{x.dot(p.noise(west, south)), x.dot(p.noise(west, south+1)), x.dot(p.noise(west, south+2)), x.dot(p.noise(west, south+3))})
		dst[i] = exp2(p.Gain*min(sum/sqrt(x.dot(x)*y.dot(y)), p.Highest) + p.Offset)
	}
}

// noise is that of four nodes of a row, from a column on.
func (p *Patches) noise(col, row uint32) four {
	const step = 0x9e3779b9
	first := (hash(row) ^ p.Seed) + col*step
	second := first + step
	third := second + step
	return four{nearNormal(hash(first)), nearNormal(hash(second)), nearNormal(hash(third)), nearNormal(hash(third + step))}
}
