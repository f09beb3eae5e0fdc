package simd

// Resize gives all three slices the length n, as the function Resize does.
func (v *Vecs) Resize(n int) { v.X, v.Y, v.Z = Resize(v.X, n), Resize(v.Y, n), Resize(v.Z, n) }

// At is element i.
func (v *Vecs) At(i int) Vec { return v.at(i) }

// Set replaces element i.
func (v *Vecs) Set(i int, to Vec) { v.set(i, to) }
