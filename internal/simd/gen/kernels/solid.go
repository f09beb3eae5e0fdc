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

// Outcodes sets bit k of a point's code if it is more than slack outside half-space k, and counts
// the points that are outside any.
func Outcodes(code []uint32, x, y, z []float32, spaces []HalfSpace, slack float32) (outside int) {
	for i := range lanes(len(code)) {
		point, flags, bit := Vec{x[i], y[i], z[i]}, uint32(0), uint32(1)
		for _, space := range spaces {
			if space.Normal.dot(point)-space.Offset > slack {
				flags |= bit
			}
			bit += bit
		}
		code[i] = flags
		if flags != 0 {
			outside++
		}
	}
	return outside
}
