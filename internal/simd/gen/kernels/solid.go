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
func Transform(points *Vecs, pose *Pose) {
	for i := range lanes(len(points.X)) {
		points.set(i, pose.apply(points.at(i)))
	}
}

// Pick copies the points that have the given indices.
func Pick(dst, from *Vecs, indices []uint32) {
	for i := range lanes(len(indices)) {
		dst.set(i, from.lookUp(indices[i]))
	}
}

// HalfSpace holds the points v with Normal·v ≤ Offset.
type HalfSpace struct {
	Normal Vec
	Offset float32
}

func (h *HalfSpace) height(point Vec) float32 { return h.Normal.dot(point) - h.Offset }

// The verdicts on a vertex that is part of a solid, and on one that an earlier plane cut off.
const (
	Kept = 0
	Gone = 3
)

// Judge gives the verdict outside to the solid's vertices that are more than slack outside a plane,
// and counts those that are within slack of it.
func Judge(verdicts []uint8, vertices *Vecs, plane *HalfSpace, slack float32, outside uint32) (near int) {
	for i := range lanes(len(verdicts)) {
		was, height := uint32(verdicts[i]), plane.height(vertices.at(i))
		present := was == Kept || was == outside
		verdicts[i] = uint8(choose(present, choose(height > slack, outside, Kept), Gone))
		if present && abs(height) <= slack {
			near++
		}
	}
	return near
}

// Crossings are edges that pass through a plane, by their two ends, and the points where they do.
type Crossings struct {
	Inside, Outside []uint32
	Points          Vecs
}

// Cross finds the crossings' points.
func Cross(edges *Crossings, vertices *Vecs, plane *HalfSpace) {
	for i := range lanes(len(edges.Inside)) {
		from, to := vertices.lookUp(edges.Inside[i]), vertices.lookUp(edges.Outside[i])
		below := plane.height(from)
		edges.Points.set(i, from.add(to.sub(from).scale(below/(below-plane.height(to)))))
	}
}
