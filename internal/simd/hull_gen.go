// Code generated from gen/kernels/hull.go. DO NOT EDIT.

package simd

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
	needLanes(o.Offset.X, len(o.Facet))
	needLanes(o.Offset.Y, len(o.Facet))
	needLanes(o.Offset.Z, len(o.Facet))
	needLanes(o.Facet, len(o.Facet))
	needLanes(o.Height, len(o.Facet))
	if builtForX86 && active == useAVX2 {
		adoptOrphansAVX2(o, normals, slack)
	} else if builtForX86 && active == useAVX512 {
		adoptOrphansAVX512(o, normals, slack)
	} else if builtForArm && active == useNEON {
		adoptOrphansNEON(o, normals, slack)
	} else {
		adoptOrphansGeneric(o, normals, slack)
	}
}

//go:noescape
func adoptOrphansAVX2(o *Orphans, normals []Vec, slack float32)

//go:noescape
func adoptOrphansAVX512(o *Orphans, normals []Vec, slack float32)

//go:noescape
func adoptOrphansNEON(o *Orphans, normals []Vec, slack float32)

func adoptOrphansGeneric(o *Orphans, normals []Vec, slack float32) {
	const roundings = 8 * 0x1p-24
	largest := Vec{0, 0, 0}
	for k := range normals {
		largest = Vec{maxFloat(largest.X, abs(normals[k].X)), maxFloat(largest.Y, abs(normals[k].Y)), maxFloat(largest.Z, abs(normals[k].Z))}
	}
	for i := range lanes(len(o.Facet)) {
		p := Vec{o.Offset.X[i], o.Offset.Y[i], o.Offset.Z[i]}
		height, facet, count := float32(-0x1p127), int32(0), int32(0)
		for k := range normals {
			h := float32(normals[k].X*p.X) + float32(normals[k].Y*p.Y) + float32(normals[k].Z*p.Z)
			facet = choose(h > height, count, facet)
			height, count = maxFloat(h, height), count+1
		}
		reach := Vec{abs(p.X), abs(p.Y), abs(p.Z)}
		doubt := float32(roundings*largest.Dot(reach)) + slack
		inside := height < -doubt || reach.X+reach.Y+reach.Z == 0
		o.Facet[i], o.Height[i] = choose(height > doubt, facet, choose(inside, count, -1)), height
	}
}
