package piletest

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

// separation gives the distance between two rocks or, as a negative number, the length of the least move
// that parts them. The normal is the direction in which a moves away from b. The gap is measured on all
// vertices along that normal, so rounding can never hide an overlap.
func separation(a, b *Rock) (gap float64, normal r3.Vec) {
	d := difference{a, b, a.Length + b.Length}
	// The cone over the difference, lifted to a height of 1, comes nearest to the axis where the
	// difference comes nearest to the origin.
	rest := shortfall(vec6{3: 1}, func(direction vec6) vec6 {
		p := d.farthest(r3.Vec{X: direction[0], Y: direction[1], Z: direction[2]})
		return vec6{p.X, p.Y, p.Z, 1}
	})
	outward := r3.Unit(r3.Vec{X: rest[0], Y: rest[1], Z: rest[2]})
	if apart := rest.norm() > 1e-7; !apart {
		outward = d.nearestFace()
	}
	return -r3.Dot(outward, d.farthest(outward)) * d.unit, r3.Scale(-1, outward)
}

// difference is the Minkowski difference a − b, which holds the origin if the rocks overlap.
type difference struct {
	a, b *Rock
	unit float64 // of length
}

func (d difference) farthest(direction r3.Vec) r3.Vec {
	local := r3.Sub(d.a.farthest(direction), d.b.farthest(r3.Scale(-1, direction)))
	return r3.Scale(1/d.unit, r3.Add(r3.Sub(d.a.Centre, d.b.Centre), local))
}

type face struct {
	corners r3.Triangle
	normal  r3.Vec
	offset  float64
}

func newFace(a, b, c r3.Vec) face {
	normal := r3.Unit(r3.Cross(r3.Sub(b, a), r3.Sub(c, a)))
	return face{r3.Triangle{a, b, c}, normal, r3.Dot(normal, a)}
}

// nearestFace gives the normal of the face that lies nearest to the origin. It grows a polytope inside the
// difference, always at its nearest face, until that face can grow no further (van den Bergen 2001).
func (d difference) nearestFace() r3.Vec {
	const flat = 1e-9
	faces := d.tetrahedron()
	for {
		nearest := slices.MinFunc(faces, func(a, b face) int { return cmp.Compare(a.offset, b.offset) })
		apex := d.farthest(nearest.normal)
		if grows := r3.Dot(apex, nearest.normal)-nearest.offset > 10*flat; !grows {
			return nearest.normal
		}
		var horizon [][2]r3.Vec
		faces = slices.DeleteFunc(faces, func(f face) bool {
			if r3.Dot(apex, f.normal)-f.offset <= flat {
				return false
			}
			for i, from := range f.corners {
				to := f.corners[(i+1)%3]
				if twin := slices.Index(horizon, [2]r3.Vec{to, from}); twin >= 0 {
					horizon = slices.Delete(horizon, twin, twin+1)
				} else {
					horizon = append(horizon, [2]r3.Vec{from, to})
				}
			}
			return true
		})
		for _, edge := range horizon {
			faces = append(faces, newFace(edge[0], edge[1], apex))
		}
	}
}

// tetrahedron joins four points of the difference that are far from lying in one plane.
func (d difference) tetrahedron() []face {
	p := d.farthest(r3.Vec{X: 1})
	across := func(direction r3.Vec) r3.Vec {
		ahead, behind := d.farthest(direction), d.farthest(r3.Scale(-1, direction))
		if math.Abs(r3.Dot(r3.Sub(ahead, p), direction)) > math.Abs(r3.Dot(r3.Sub(behind, p), direction)) {
			return ahead
		}
		return behind
	}
	q := across(r3.Vec{X: 1})
	r := across(r3.Cross(r3.Sub(q, p), r3.Vec{Z: 1}))
	base := newFace(p, q, r)
	s := across(base.normal)
	if r3.Dot(s, base.normal) > base.offset {
		q, r = r, q
	}
	return []face{newFace(p, q, r), newFace(q, p, s), newFace(r, q, s), newFace(p, r, s)}
}
