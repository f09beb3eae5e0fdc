// Code generated from gen/kernels/shell.go. DO NOT EDIT.

package simd

// These kernels spread points over a clipped shell without making its faces. They work in its cube, with
// normals that will be of unit length once they are posed.

// Shell is a posed shell, whose axes are at right angles. With m = len(Profile) − 1, an octant has m bands from the equator
// up, each of m faces.
type Shell struct {
	Profile []float32
	Pose    Pose
	// Planes cut it, in its cube. Edges are those of its profile, and it lies within a sphere whose squared radius is Bound.
	Planes []Plane
	Edges  []Edge
	Bound  float32
	// PerBand is 2¹⁹/m, rounded up.
	PerBand uint32
	// Shrink takes each face's normal to unit length, once it is posed.
	Shrink []float32
}

// stretch is a side of a profile.
type stretch struct{ x, y Range }

func (s *Shell) side(k uint32) stretch {
	mirror := uint32(len(s.Profile)-1) - k
	return stretch{Range{lookUp(s.Profile, k), lookUp(s.Profile, k+1)}, Range{lookUp(s.Profile, mirror), lookUp(s.Profile, mirror-1)}}
}

// face gives the sides of the meridian and of the equator that a face of the first octant lies along, and its normal in the
// cube. That is as long as the face's area over its mean radius.
func (s *Shell) face(index uint32) (up, round stretch, normal Vec) {
	band := index * s.PerBand >> 19
	a, b := s.side(band), s.side(index-band*uint32(len(s.Profile)-1))
	rise := a.y.Max - a.y.Min
	return a, b, Vec{float32((b.y.Max - b.y.Min) * rise), float32((b.x.Min - b.x.Max) * rise), float32((float32(b.x.Min*b.y.Max) - float32(b.x.Max*b.y.Min)) * (a.x.Min - a.x.Max))}
}

// stretched is the length of a vector of area in the cube, once it is posed.
func (s *Shell) stretched(n Vec) float32 {
	x, y, z := s.Pose.X.Dot(s.Pose.X), s.Pose.Y.Dot(s.Pose.Y), s.Pose.Z.Dot(s.Pose.Z)
	return sqrt(float32(float32(n.X*n.X)*(float32(y*z))) + float32(float32(n.Y*n.Y)*(float32(z*x))) + float32(float32(n.Z*n.Z)*(float32(x*y))))
}

// OctantAreas gives the areas of the faces of one octant, times scale, and fills Shrink.
func OctantAreas(dst []float32, s *Shell, scale float32) {
	need(s.Profile, ShortTable)
	needLanes(dst, len(dst))
	needLanes(s.Shrink, len(dst))
	if builtForX86 && active == useAVX2 {
		octantAreasAVX2(dst, s, scale)
	} else if builtForX86 && active == useAVX512 {
		octantAreasAVX512(dst, s, scale)
	} else if builtForArm && active == useNEON {
		octantAreasNEON(dst, s, scale)
	} else {
		octantAreasGeneric(dst, s, scale)
	}
}

//go:noescape
func octantAreasAVX2(dst []float32, s *Shell, scale float32)

//go:noescape
func octantAreasAVX512(dst []float32, s *Shell, scale float32)

//go:noescape
func octantAreasNEON(dst []float32, s *Shell, scale float32)

func octantAreasGeneric(dst []float32, s *Shell, scale float32) {
	for i := range lanes(len(dst)) {
		up, _, n := s.face(uint32(i))
		length := s.stretched(n)
		dst[i], s.Shrink[i] = float32(length*(float32((up.x.Min+up.x.Max)*(float32(0.5*scale))))), float32(1/length)
	}
}

// SampleShell spreads n points over a whole shell. The walk is over one octant,
// whose areas count eight times, and its points go to each octant in turn.
func SampleShell(p *SurfacePoints, n int, w *Walk, s *Shell) {
	need(w.Before, ShortTable)
	needLanes(p.Faces, n)
	needLanes(p.At.X, n)
	needLanes(p.At.Y, n)
	need(s.Profile, ShortTable)
	needLanes(p.At.Z, n)
	need(s.Shrink, ShortTable)
	needLanes(p.Normal.X, n)
	needLanes(p.Normal.Y, n)
	needLanes(p.Normal.Z, n)
	if builtForX86 && active == useAVX2 {
		sampleShellAVX2(p, n, w, s)
	} else if builtForX86 && active == useAVX512 {
		sampleShellAVX512(p, n, w, s)
	} else if builtForArm && active == useNEON {
		sampleShellNEON(p, n, w, s)
	} else {
		sampleShellGeneric(p, n, w, s)
	}
}

//go:noescape
func sampleShellAVX2(p *SurfacePoints, n int, w *Walk, s *Shell)

//go:noescape
func sampleShellAVX512(p *SurfacePoints, n int, w *Walk, s *Shell)

//go:noescape
func sampleShellNEON(p *SurfacePoints, n int, w *Walk, s *Shell)

func sampleShellGeneric(p *SurfacePoints, n int, w *Walk, s *Shell) {
	for i := range lanes(n) {
		u, v := w.place(i)
		p.Faces[i], p.At.X[i], p.At.Y[i] = w.face(i), u, v
	}
	for i := range lanes(n) {
		up, round, normal := s.face(p.Faces[i])
		u, v, octant := p.At.X[i], p.At.Y[i], w.Seed+uint32(i)
		// A face widens with its radius, so the square of that is uniform.
		radius := sqrt(Range{float32(up.x.Min * up.x.Min), float32(up.x.Max * up.x.Max)}.at(u))
		height := up.y.at(float32(float32(u*(up.x.Min+up.x.Max)) / (up.x.Min + radius)))
		p.At.Set(i, mirrored(Vec{float32(radius * round.x.at(v)), float32(radius * round.y.at(v)), height}, octant))
		p.Normal.Set(i, mirrored(normal.Scale(lookUp(s.Shrink, p.Faces[i])), octant))
	}
}

// PackWithin packs those of n points that are within a shell's planes.
func PackWithin(p *SurfacePoints, n int, s *Shell) (kept int) {
	needLanes(p.At.X, n)
	needLanes(p.At.Y, n)
	needLanes(p.At.Z, n)
	needLanes(p.Normal.X, n)
	needLanes(p.Normal.Y, n)
	needLanes(p.Normal.Z, n)
	if builtForX86 && active == useAVX2 {
		return packWithinAVX2(p, n, s)
	} else if builtForX86 && active == useAVX512 {
		return packWithinAVX512(p, n, s)
	} else if builtForArm && active == useNEON {
		return packWithinNEON(p, n, s)
	} else {
		return packWithinGeneric(p, n, s)
	}
}

//go:noescape
func packWithinAVX2(p *SurfacePoints, n int, s *Shell) (kept int)

//go:noescape
func packWithinAVX512(p *SurfacePoints, n int, s *Shell) (kept int)

//go:noescape
func packWithinNEON(p *SurfacePoints, n int, s *Shell) (kept int)

func packWithinGeneric(p *SurfacePoints, n int, s *Shell) (kept int) {
	for i := range lanes(n) {
		at, normal, excess := p.At.At(i), p.Normal.At(i), float32(-1)
		for k := range s.Planes {
			excess = maxFloat(excess, s.Planes[k].height(at))
		}
		if excess < 0 {
			p.At.X[kept], p.At.Y[kept], p.At.Z[kept], p.Normal.X[kept], p.Normal.Y[kept], p.Normal.Z[kept] = at.X, at.Y, at.Z, normal.X, normal.Y, normal.Z
			kept++
		}
	}
	return kept
}

// mirrored negates x, y and z as the three lowest bits say.
func mirrored(v Vec, octant uint32) Vec {
	return Vec{fromBits(bits(v.X) ^ octant<<31), fromBits(bits(v.Y) ^ octant>>1<<31), fromBits(bits(v.Z) ^ octant>>2<<31)}
}

// Squares lie in a shell's planes, and hold the caps that those leave.
type Squares struct{ Corner, Along, Across, Normal Vecs }

// FrameCaps fills in the squares, and gives their areas times scale.
func FrameCaps(dst []float32, q *Squares, s *Shell, scale float32) {
	need(s.Planes, 1)
	needLanes(q.Corner.X, len(dst))
	needLanes(q.Corner.Y, len(dst))
	needLanes(q.Corner.Z, len(dst))
	needLanes(q.Along.X, len(dst))
	needLanes(q.Along.Y, len(dst))
	needLanes(q.Along.Z, len(dst))
	needLanes(q.Across.X, len(dst))
	needLanes(q.Across.Y, len(dst))
	needLanes(q.Across.Z, len(dst))
	needLanes(q.Normal.X, len(dst))
	needLanes(q.Normal.Y, len(dst))
	needLanes(q.Normal.Z, len(dst))
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		frameCapsAVX2(dst, q, s, scale)
	} else if builtForX86 && active == useAVX512 {
		frameCapsAVX512(dst, q, s, scale)
	} else if builtForArm && active == useNEON {
		frameCapsNEON(dst, q, s, scale)
	} else {
		frameCapsGeneric(dst, q, s, scale)
	}
}

//go:noescape
func frameCapsAVX2(dst []float32, q *Squares, s *Shell, scale float32)

//go:noescape
func frameCapsAVX512(dst []float32, q *Squares, s *Shell, scale float32)

//go:noescape
func frameCapsNEON(dst []float32, q *Squares, s *Shell, scale float32)

func frameCapsGeneric(dst []float32, q *Squares, s *Shell, scale float32) {
	for i := range lanes(len(dst)) {
		plane := uint32(i)
		normal := Vec{s.Planes[plane].Normal.X, s.Planes[plane].Normal.Y, s.Planes[plane].Normal.Z}
		perLength := float32(1 / normal.Length())
		n, distance := normal.Scale(perLength), float32(s.Planes[plane].Offset*perLength)
		// The two tangents are those of Duff and others (2017), "Building an orthonormal basis, revisited".
		sign, side := timesSignOf(1, n.Z), float32(2*sqrt(maxFloat(s.Bound-float32(distance*distance), 0)))
		a := float32(-1 / (sign + n.Z))
		along, across := Vec{1 + float32(float32(float32(sign*n.X)*n.X)*a), float32(float32(float32(sign*n.X)*n.Y) * a), float32(-sign * n.X)}.Scale(side), Vec{float32(float32(n.X*n.Y) * a), sign + float32(float32(n.Y*n.Y)*a), -n.Y}.Scale(side)
		stretch := s.stretched(n)
		q.Corner.Set(i, n.Scale(distance).Sub(along.Add(across).Scale(0.5)))
		q.Along.Set(i, along)
		q.Across.Set(i, across)
		q.Normal.Set(i, n.Scale(float32(1/stretch)))
		dst[i] = float32(float32(float32(side*side)*stretch) * scale)
	}
}

// SampleCaps spreads n points over the squares, and packs those that are within the shell and its other planes.
func SampleCaps(p *SurfacePoints, n int, w *Walk, s *Shell, q *Squares) (kept int) {
	need(s.Edges, len(s.Edges))
	need(w.Before, ShortTable)
	needLanes(p.Faces, n)
	needLanes(p.At.X, n)
	needLanes(p.At.Y, n)
	need(q.Corner.X, ShortTable)
	need(q.Corner.Y, ShortTable)
	need(q.Corner.Z, ShortTable)
	need(q.Along.X, ShortTable)
	need(q.Along.Y, ShortTable)
	need(q.Along.Z, ShortTable)
	need(q.Across.X, ShortTable)
	need(q.Across.Y, ShortTable)
	need(q.Across.Z, ShortTable)
	needLanes(p.At.Z, n)
	need(q.Normal.X, ShortTable)
	need(q.Normal.Y, ShortTable)
	need(q.Normal.Z, ShortTable)
	needLanes(p.Normal.X, n)
	needLanes(p.Normal.Y, n)
	needLanes(p.Normal.Z, n)
	if builtForX86 && active == useAVX2 {
		return sampleCapsAVX2(p, n, w, s, q)
	} else if builtForX86 && active == useAVX512 {
		return sampleCapsAVX512(p, n, w, s, q)
	} else if builtForArm && active == useNEON {
		return sampleCapsNEON(p, n, w, s, q)
	} else {
		return sampleCapsGeneric(p, n, w, s, q)
	}
}

//go:noescape
func sampleCapsAVX2(p *SurfacePoints, n int, w *Walk, s *Shell, q *Squares) (kept int)

//go:noescape
func sampleCapsAVX512(p *SurfacePoints, n int, w *Walk, s *Shell, q *Squares) (kept int)

//go:noescape
func sampleCapsNEON(p *SurfacePoints, n int, w *Walk, s *Shell, q *Squares) (kept int)

func sampleCapsGeneric(p *SurfacePoints, n int, w *Walk, s *Shell, q *Squares) (kept int) {
	need(s.Edges, len(s.Edges))
	for i := range lanes(n) {
		u, v := w.place(i)
		p.Faces[i], p.At.X[i], p.At.Y[i] = w.face(i), u, v
	}
	for i := range lanes(n) {
		own := p.Faces[i]
		p.At.Set(i, q.Corner.lookUp(own).Add(q.Along.lookUp(own).Scale(p.At.X[i])).Add(q.Across.lookUp(own).Scale(p.At.Y[i])))
	}
	for i := range lanes(n) {
		own, at := p.Faces[i], p.At.At(i)
		normal, excess := q.Normal.lookUp(own), beyondShell(s.Edges, 0, len(s.Edges), at)
		for k := range s.Planes {
			excess = choose(uint32(k) == own, excess, maxFloat(excess, s.Planes[k].height(at)))
		}
		if excess < 0 {
			p.At.X[kept], p.At.Y[kept], p.At.Z[kept], p.Normal.X[kept], p.Normal.Y[kept], p.Normal.Z[kept] = at.X, at.Y, at.Z, normal.X, normal.Y, normal.Z
			kept++
		}
	}
	return kept
}

// PoseSamples takes n points of a walk out of a shell's cube, and roughens them.
func PoseSamples(p *SurfacePoints, n int, w *Walk, pose *Pose) {
	needLanes(p.Normal.X, n)
	needLanes(p.Normal.Y, n)
	needLanes(p.Normal.Z, n)
	needLanes(p.At.X, n)
	needLanes(p.At.Y, n)
	needLanes(p.At.Z, n)
	if builtForX86 && active == useAVX2 {
		poseSamplesAVX2(p, n, w, pose)
	} else if builtForX86 && active == useAVX512 {
		poseSamplesAVX512(p, n, w, pose)
	} else if builtForArm && active == useNEON {
		poseSamplesNEON(p, n, w, pose)
	} else {
		poseSamplesGeneric(p, n, w, pose)
	}
}

//go:noescape
func poseSamplesAVX2(p *SurfacePoints, n int, w *Walk, pose *Pose)

//go:noescape
func poseSamplesAVX512(p *SurfacePoints, n int, w *Walk, pose *Pose)

//go:noescape
func poseSamplesNEON(p *SurfacePoints, n int, w *Walk, pose *Pose)

func poseSamplesGeneric(p *SurfacePoints, n int, w *Walk, pose *Pose) {
	areas := Pose{pose.Y.Cross(pose.Z), pose.Z.Cross(pose.X), pose.X.Cross(pose.Y)}
	for i := range lanes(n) {
		normal := areas.Apply(p.Normal.At(i))
		p.At.Set(i, w.roughen(i, pose.Apply(p.At.At(i)), normal))
		p.Normal.Set(i, normal)
	}
}
