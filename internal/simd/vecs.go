package simd

// Resize gives all three slices the length n, as the function Resize does, and the room of a Table.
func (v *Vecs) Resize(n int) {
	if room := max(n, ShortTable); min(cap(v.X), cap(v.Y), cap(v.Z)) < room+Lanes {
		v.X, v.Y, v.Z = Resize(v.X, room), Resize(v.Y, room), Resize(v.Z, room)
	}
	v.X = v.X[:n] // one by one, so that Go stores only the lengths
	v.Y = v.Y[:n]
	v.Z = v.Z[:n]
}

// Resize gives all four slices the length n, as the function Resize does.
func (c *Cuts) Resize(n int) {
	c.X, c.Y, c.Z, c.Offset = Resize(c.X, n), Resize(c.Y, n), Resize(c.Z, n), Resize(c.Offset, n)
}

// At is the plane of rock i.
func (c *Cuts) At(i int) Plane { return Plane{Vec{c.X[i], c.Y[i], c.Z[i]}, c.Offset[i]} }

// Load copies element i. It goes number by number, since a processor stalls when it reads a whole
// vector that has just been written in parts.
func (p *Poses) Load(dst *Pose, i int) {
	dst.X.X, dst.X.Y, dst.X.Z = p.X.X[i], p.X.Y[i], p.X.Z[i]
	dst.Y.X, dst.Y.Y, dst.Y.Z = p.Y.X[i], p.Y.Y[i], p.Y.Z[i]
	dst.Z.X, dst.Z.Y, dst.Z.Z = p.Z.X[i], p.Z.Y[i], p.Z.Z[i]
}

// Set replaces element i.
func (p *Poses) Set(i int, to Pose) {
	p.X.Set(i, to.X)
	p.Y.Set(i, to.Y)
	p.Z.Set(i, to.Z)
}

// Resize gives all three slices the length n, as the function Resize does.
func (s *Spots) Resize(n int) { s.X, s.Y, s.Score = Resize(s.X, n), Resize(s.Y, n), Resize(s.Score, n) }

// Slice makes p some of the points of another list, or of itself.
func (p *SurfacePoints) Slice(of *SurfacePoints, from, to int) {
	p.At.X, p.At.Y, p.At.Z, p.Faces = of.At.X[from:to], of.At.Y[from:to], of.At.Z[from:to], of.Faces[from:to]
	p.Normal.X, p.Normal.Y, p.Normal.Z = of.Normal.X[from:to], of.Normal.Y[from:to], of.Normal.Z[from:to]
}
