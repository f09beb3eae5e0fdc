package kernels

// ShellRings places the vertices of a shell, but for its poles, ring by ring from the top. cos and
// sin are its profile at equal steps round a whole turn.
func ShellRings(dst *Vecs, cos, sin []float32, pose *Pose) {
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
	for i := range lanes(len(edges.Inside)) {
		from, to := c.Vertices.gather(edges.Inside[i]), c.Vertices.gather(edges.Outside[i])
		depth := max(-plane.height(from), 0)
		point := from.add(to.sub(from).scale(depth / (depth + plane.height(to))))
		edges.Points.set(i, point)
		edges.Codes[i] = outcode(point, later, nextBit, c.Slack)
		if depth <= c.Slack {
			grazing++
		}
	}
	return grazing
}
