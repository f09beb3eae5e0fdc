package kernels

// Vec is a point or a direction near a body. Its methods round every product, so that no processor
// fuses one into a sum.
type Vec struct{ X, Y, Z float32 }

// Add is v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub is v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale is k·v.
func (v Vec) Scale(k float32) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }

// Dot is the scalar product.
func (v Vec) Dot(w Vec) float32 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross is the vector product.
func (v Vec) Cross(w Vec) Vec { return Vec{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X} }

// Length is the Euclidean norm.
func (v Vec) Length() float32 { return sqrt(v.Dot(v)) }

func chooseVec(first bool, v, w Vec) Vec {
	return Vec{choose(first, v.X, w.X), choose(first, v.Y, w.Y), choose(first, v.Z, w.Z)}
}

// Vecs is a list of points or directions, as a structure of arrays.
type Vecs struct{ X, Y, Z []float32 }

// At is element i.
func (v *Vecs) At(i int) Vec { return Vec{v.X[i], v.Y[i], v.Z[i]} }

func (v *Vecs) lookUp(i uint32) Vec { return Vec{lookUp(v.X, i), lookUp(v.Y, i), lookUp(v.Z, i)} }

// Set replaces element i.
func (v *Vecs) Set(i int, to Vec) { v.X[i], v.Y[i], v.Z[i] = to.X, to.Y, to.Z }

// Pose turns and stretches a body: the point v of its cube goes to v.X·X + v.Y·Y + v.Z·Z. The three
// axes are right-handed.
type Pose struct{ X, Y, Z Vec }

// Apply takes a point of the cube to its place.
func (p *Pose) Apply(v Vec) Vec { return p.X.Scale(v.X).Add(p.Y.Scale(v.Y)).Add(p.Z.Scale(v.Z)) }

// Project gives v's products with the three axes. A pose's Dual thereby takes v back to the cube.
func (p *Pose) Project(v Vec) Vec { return Vec{p.X.Dot(v), p.Y.Dot(v), p.Z.Dot(v)} }

// Dual is the pose that takes a plane's normal to its place: the transpose of the inverse.
func (p *Pose) Dual() Pose {
	x, y, z := p.DualAxes()
	return Pose{x, y, z}
}

// DualAxes are those of the Dual. Go keeps them in registers, but copies a whole Pose through memory, which stalls.
func (p *Pose) DualAxes() (Vec, Vec, Vec) {
	x := p.Y.Cross(p.Z)
	k := 1 / x.Dot(p.X)
	return x.Scale(k), p.Z.Cross(p.X).Scale(k), p.X.Cross(p.Y).Scale(k)
}

// Quaternion is a turn. It need not be of unit length.
type Quaternion struct{ X, Y, Z, W float32 }

// Pose turns the axes of a body with the given extents.
func (q Quaternion) Pose(length, width, height float32) Pose {
	k := 2 / (q.X*q.X + q.Y*q.Y + q.Z*q.Z + q.W*q.W)
	x, y, z := k*q.X, k*q.Y, k*q.Z
	return Pose{
		Vec{1 - (y*q.Y + z*q.Z), x*q.Y + z*q.W, x*q.Z - y*q.W}.Scale(0.5 * length),
		Vec{x*q.Y - z*q.W, 1 - (x*q.X + z*q.Z), y*q.Z + x*q.W}.Scale(0.5 * width),
		Vec{x*q.Z + y*q.W, y*q.Z - x*q.W, 1 - (x*q.X + y*q.Y)}.Scale(0.5 * height),
	}
}

// Poses is a list of poses, as a structure of arrays.
type Poses struct{ X, Y, Z Vecs }

// Plane bounds the half-space of the points v with Normal·v ≤ Offset.
type Plane struct {
	Normal Vec
	Offset float32
}

func (p *Plane) height(point Vec) float32 { return p.Normal.Dot(point) - p.Offset }

// Linear is the function Constant + PerX·x + PerY·y.
type Linear struct{ Constant, PerX, PerY float32 }

func (f Linear) at(x, y float32) float32 { return f.Constant + (f.PerX*x + f.PerY*y) }
