// Code generated from gen/kernels/vector.go. DO NOT EDIT.

package simd

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float32 }

func (v Vec) add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

func (v Vec) sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

func (v Vec) scale(k float32) Vec { return Vec{float32(v.X * k), float32(v.Y * k), float32(v.Z * k)} }

func (v Vec) dot(w Vec) float32 { return float32(v.X*w.X) + float32(v.Y*w.Y) + float32(v.Z*w.Z) }

func (v Vec) cross(w Vec) Vec {
	return Vec{float32(v.Y*w.Z) - float32(v.Z*w.Y), float32(v.Z*w.X) - float32(v.X*w.Z), float32(v.X*w.Y) - float32(v.Y*w.X)}
}

func chooseVec(first bool, v, w Vec) Vec {
	return Vec{choose(first, v.X, w.X), choose(first, v.Y, w.Y), choose(first, v.Z, w.Z)}
}

// Vecs is a list of points or directions, as a structure of arrays.
type Vecs struct{ X, Y, Z []float32 }

func (v *Vecs) at(i int) Vec { return Vec{v.X[i], v.Y[i], v.Z[i]} }

func (v *Vecs) lookUp(i uint32) Vec { return Vec{lookUp(v.X, i), lookUp(v.Y, i), lookUp(v.Z, i)} }

func (v *Vecs) set(i int, to Vec) { v.X[i], v.Y[i], v.Z[i] = to.X, to.Y, to.Z }

// Pose is where the axes of a body's cube point, and how far.
type Pose struct{ X, Y, Z Vec }

func (p *Pose) apply(v Vec) Vec { return p.X.scale(v.X).add(p.Y.scale(v.Y)).add(p.Z.scale(v.Z)) }

// Linear is the function Constant + PerX·x + PerY·y.
type Linear struct{ Constant, PerX, PerY float32 }

func (f Linear) at(x, y float32) float32 { return f.Constant + (float32(f.PerX*x) + float32(f.PerY*y)) }
