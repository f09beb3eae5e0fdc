package kernels

// Orphans are points that need a new facet of a hull, as offsets from the apex of a cone.
type Orphans struct {
	Offset Vecs
	// Facet is one that the point is surely above, by Height times the length of its normal. It is the
	// number of facets if the point is the apex or surely below all, and −1 if rounding leaves a doubt.
	Facet  []int32
	Height []float32
}

// AdoptOrphans finds the facets. Each holds the apex. Slack bounds the error that the normals, before
// they were rounded to float32, give a height.
func AdoptOrphans(o *Orphans, normals []Vec, slack float32) {
	const roundings = 8 * 0x1p-24
	largest := Vec{0, 0, 0}
	for k := range normals {
		largest = Vec{max(largest.X, abs(normals[k].X)), max(largest.Y, abs(normals[k].Y)), max(largest.Z, abs(normals[k].Z))}
	}
	for i := range lanes(len(o.Facet)) {
		p := Vec{o.Offset.X[i], o.Offset.Y[i], o.Offset.Z[i]}
		height, facet, count := float32(-0x1p127), int32(0), int32(0)
		for k := range normals {
			h := normals[k].X*p.X + normals[k].Y*p.Y + normals[k].Z*p.Z
			facet = choose(h > height, count, facet)
			height, count = max(h, height), count+1
		}
		reach := Vec{abs(p.X), abs(p.Y), abs(p.Z)}
		doubt := roundings*largest.Dot(reach) + slack
		inside := height < -doubt || reach.X+reach.Y+reach.Z == 0
		o.Facet[i], o.Height[i] = choose(height > doubt, facet, choose(inside, count, -1)), height
	}
}
