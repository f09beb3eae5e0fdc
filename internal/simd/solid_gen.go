// Code generated from gen/kernels/solid.go. DO NOT EDIT.

package simd

// ShellRings places the vertices of a shell, but for its poles, ring by ring from the top. cos and
// sin are its profile at equal steps round a whole turn.
func ShellRings(dst *Vecs, cos, sin []float32, pose *Pose) {
	need(dst.X, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(dst.Y, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(dst.Z, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(cos, len(cos))
	need(sin, len(cos))
	needLanes(cos, len(cos))
	needLanes(sin, len(cos))
	if builtForX86 && active == useAVX2 {
		shellRingsAVX2(dst, cos, sin, pose)
	} else if builtForX86 && active == useAVX512 {
		shellRingsAVX512(dst, cos, sin, pose)
	} else if builtForArm && active == useNEON {
		shellRingsNEON(dst, cos, sin, pose)
	} else {
		shellRingsGeneric(dst, cos, sin, pose)
	}
}

//go:noescape
func shellRingsAVX2(dst *Vecs, cos, sin []float32, pose *Pose)

//go:noescape
func shellRingsAVX512(dst *Vecs, cos, sin []float32, pose *Pose)

//go:noescape
func shellRingsNEON(dst *Vecs, cos, sin []float32, pose *Pose)

func shellRingsGeneric(dst *Vecs, cos, sin []float32, pose *Pose) {
	need(dst.X, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(dst.Y, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(dst.Z, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(cos, len(cos))
	need(sin, len(cos))
	for ring := range len(cos)>>1 - 1 {
		radius, centre, first := sin[ring+1], pose.Z.scale(cos[ring+1]), ring*len(cos)
		x, y := pose.X.scale(radius), pose.Y.scale(radius)
		for i := range lanes(len(cos)) {
			dst.set(first+i, x.scale(cos[i]).add(y.scale(sin[i])).add(centre))
		}
	}
}

// Transform poses points.
func Transform(dst, src *Vecs, pose *Pose) {
	needLanes(src.X, len(src.X))
	needLanes(src.Y, len(src.X))
	needLanes(src.Z, len(src.X))
	needLanes(dst.X, len(src.X))
	needLanes(dst.Y, len(src.X))
	needLanes(dst.Z, len(src.X))
	if builtForX86 && active == useAVX2 {
		transformAVX2(dst, src, pose)
	} else if builtForX86 && active == useAVX512 {
		transformAVX512(dst, src, pose)
	} else if builtForArm && active == useNEON {
		transformNEON(dst, src, pose)
	} else {
		transformGeneric(dst, src, pose)
	}
}

//go:noescape
func transformAVX2(dst, src *Vecs, pose *Pose)

//go:noescape
func transformAVX512(dst, src *Vecs, pose *Pose)

//go:noescape
func transformNEON(dst, src *Vecs, pose *Pose)

func transformGeneric(dst, src *Vecs, pose *Pose) {
	for i := range lanes(len(src.X)) {
		dst.set(i, pose.apply(src.at(i)))
	}
}

// HalfSpace holds the points v with Normal·v ≤ Offset.
type HalfSpace struct {
	Normal Vec
	Offset float32
}

func (h *HalfSpace) height(point Vec) float32 { return h.Normal.dot(point) - h.Offset }

// Clipping is a solid's vertices and the half-spaces that cut it.
type Clipping struct {
	Vertices Vecs
	Spaces   []HalfSpace
	Slack    float32 // a vertex no further than this outside a half-space counts as inside
}

// outcode has the bit firstBit·2ᵏ set if the point is outside spaces[k].
func outcode(point Vec, spaces []HalfSpace, firstBit uint32, slack float32) uint32 {
	code, bit := uint32(0), firstBit
	for k := range spaces {
		code |= choose(spaces[k].height(point) > slack, bit, 0)
		bit += bit
	}
	return code
}

// Gone is the outcode of a vertex that an earlier clipping has cut off.
const Gone = 1 << 31

// Outcodes gives each vertex whose code is zero its outcode, and the others Gone. It counts those of
// the first kind that are outside some half-space.
func Outcodes(code []uint32, c *Clipping) (outside int) {
	needLanes(code, len(code))
	needLanes(c.Vertices.X, len(code))
	needLanes(c.Vertices.Y, len(code))
	needLanes(c.Vertices.Z, len(code))
	if builtForX86 && active == useAVX2 {
		return outcodesAVX2(code, c)
	} else if builtForX86 && active == useAVX512 {
		return outcodesAVX512(code, c)
	} else if builtForArm && active == useNEON {
		return outcodesNEON(code, c)
	} else {
		return outcodesGeneric(code, c)
	}
}

//go:noescape
func outcodesAVX2(code []uint32, c *Clipping) (outside int)

//go:noescape
func outcodesAVX512(code []uint32, c *Clipping) (outside int)

//go:noescape
func outcodesNEON(code []uint32, c *Clipping) (outside int)

func outcodesGeneric(code []uint32, c *Clipping) (outside int) {
	for i := range lanes(len(code)) {
		now := choose(code[i] == 0, outcode(c.Vertices.at(i), c.Spaces, 1, c.Slack), Gone)
		code[i] = now
		if now&^Gone != 0 {
			outside++
		}
	}
	return outside
}

// Crossings are edges that pass through a plane, by their two ends, and the points where they do.
type Crossings struct {
	Inside, Outside []uint32
	Points          Vecs
	Codes           []uint32
}

// Cross finds the crossings' points and their outcodes for the later half-spaces, whose first has
// nextBit. It counts the crossings whose inside end lies on the plane.
func Cross(edges *Crossings, c *Clipping, plane *HalfSpace, later []HalfSpace, nextBit uint32) (grazing int) {
	needLanes(edges.Inside, len(edges.Inside))
	need(c.Vertices.X, 1)
	need(c.Vertices.Y, 1)
	need(c.Vertices.Z, 1)
	needLanes(edges.Outside, len(edges.Inside))
	needLanes(edges.Points.X, len(edges.Inside))
	needLanes(edges.Points.Y, len(edges.Inside))
	needLanes(edges.Points.Z, len(edges.Inside))
	needLanes(edges.Codes, len(edges.Inside))
	if builtForX86 && active == useAVX2 {
		return crossAVX2(edges, c, plane, later, nextBit)
	} else if builtForX86 && active == useAVX512 {
		return crossAVX512(edges, c, plane, later, nextBit)
	} else if builtForArm && active == useNEON {
		return crossNEON(edges, c, plane, later, nextBit)
	} else {
		return crossGeneric(edges, c, plane, later, nextBit)
	}
}

//go:noescape
func crossAVX2(edges *Crossings, c *Clipping, plane *HalfSpace, later []HalfSpace, nextBit uint32) (grazing int)

//go:noescape
func crossAVX512(edges *Crossings, c *Clipping, plane *HalfSpace, later []HalfSpace, nextBit uint32) (grazing int)

//go:noescape
func crossNEON(edges *Crossings, c *Clipping, plane *HalfSpace, later []HalfSpace, nextBit uint32) (grazing int)

func crossGeneric(edges *Crossings, c *Clipping, plane *HalfSpace, later []HalfSpace, nextBit uint32) (grazing int) {
	for i := range lanes(len(edges.Inside)) {
		from, to := c.Vertices.gather(edges.Inside[i]), c.Vertices.gather(edges.Outside[i])
		depth := maxFloat(-plane.height(from), 0)
		point := from.add(to.sub(from).scale(float32(depth / (depth + plane.height(to)))))
		edges.Points.set(i, point)
		edges.Codes[i] = outcode(point, later, nextBit, c.Slack)
		if depth <= c.Slack {
			grazing++
		}
	}
	return grazing
}
