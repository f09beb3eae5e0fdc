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
		radius, centre, first := sin[ring+1], pose.Z.Scale(cos[ring+1]), ring*len(cos)
		x, y := pose.X.Scale(radius), pose.Y.Scale(radius)
		for i := range lanes(len(cos)) {
			dst.Set(first+i, x.Scale(cos[i]).Add(y.Scale(sin[i])).Add(centre))
		}
	}
}

// Transform poses points.
func Transform(points *Vecs, pose *Pose) {
	for i := range lanes(len(points.X)) {
		points.Set(i, pose.Apply(points.At(i)))
	}
}

// Pick copies the points that have the given indices.
func Pick(dst, from *Vecs, indices []uint32) {
	for i := range lanes(len(indices)) {
		dst.Set(i, from.lookUp(indices[i]))
	}
}

// The states of a vertex that is part of a solid, and of one that an earlier plane cut off.
const (
	Kept = 0
	Gone = 3
)

// Classify gives the state outside to the solid's vertices that are more than slack outside a plane,
// and counts those that are within slack of it.
func Classify(states []uint8, vertices *Vecs, plane *Plane, slack float32, outside uint32) (near int) {
	for i := range lanes(len(states)) {
		was, height := uint32(states[i]), plane.height(vertices.At(i))
		present := was == Kept || was == outside
		states[i] = uint8(choose(present, choose(height > slack, outside, Kept), Gone))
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
func Cross(edges *Crossings, vertices *Vecs, plane *Plane) {
	for i := range lanes(len(edges.Inside)) {
		from, to := vertices.lookUp(edges.Inside[i]), vertices.lookUp(edges.Outside[i])
		below := plane.height(from)
		edges.Points.Set(i, from.Add(to.Sub(from).Scale(below/(below-plane.height(to)))))
	}
}
