package mesh

// Polytope is a convex body within the cube from −1 to 1: the part of a shell, or of the whole cube
// if there is none, that lies inside every plane.
type Polytope struct {
	Shell  Profile
	Planes []Plane
	// Surface, if not nil, is the polytope's mesh, which saves clipping it out of the cube. Its vertices
	// may move from one use to the next, but its triangles must not change. A body with many faces may have
	// this alone, which is enough to mesh it but not to cast rays at it.
	Surface *Mesh
}

// Profile describes a shell by a quarter of its outline. With m = len(p) − 1 the outline's corners
// are (p[k], p[m−k]), from (1, 0) to (0, 1), and the other quarters mirror them. That outline serves
// as both the shell's equator and its meridian, so every face is flat and the shell is convex.
type Profile []float32

// Corner is the kth corner of the quarter outline.
func (p Profile) Corner(k int) (x, y float32) { return p[k], p[len(p)-1-k] }

// Pose places a polytope: the point v of its cube goes to v.X·X + v.Y·Y + v.Z·Z. The three axes are
// right-handed.
type Pose struct{ X, Y, Z Vec }

// Apply takes a point of the cube to its place.
func (p *Pose) Apply(v Vec) Vec { return p.X.Scale(v.X).Add(p.Y.Scale(v.Y)).Add(p.Z.Scale(v.Z)) }

// Dual is the pose that takes a plane's normal to its place: the transpose of the inverse.
func (p *Pose) Dual() Pose {
	x := p.Y.Cross(p.Z)
	k := 1 / x.Dot(p.X)
	return Pose{x.Scale(k), p.Z.Cross(p.X).Scale(k), p.X.Cross(p.Y).Scale(k)}
}

// Project gives v's products with the three axes. A pose's Dual thereby takes v back to the cube.
func (p *Pose) Project(v Vec) Vec { return Vec{p.X.Dot(v), p.Y.Dot(v), p.Z.Dot(v)} }
