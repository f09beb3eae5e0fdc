package remesh

import "github.com/clast-rocks/clast/internal/space"

// Sphere is an icosahedron whose edges are each divided into so many parts, with its 10·parts² + 2 points
// on the unit sphere.
func Sphere(parts int) *Surface {
	const golden = 1.618033988749895
	var tips []space.Vec
	for i := range 12 {
		var p [3]float64
		p[i/4], p[(i/4+1)%3] = float64(1-i&2), golden*float64(1-2*(i&1))
		tips = append(tips, space.Of(p))
	}
	adjacent := func(a, b space.Vec) bool { return a.Dot(b) > 1 }
	var corners []space.Vec
	for i, a := range tips {
		for j, b := range tips[:i] {
			for _, c := range tips[:j] {
				if adjacent(a, b) && adjacent(b, c) && adjacent(c, a) {
					corners = appendDivided(corners, a, b, c, parts)
				}
			}
		}
	}
	triangles := make([]uint32, len(corners))
	for i := range triangles {
		triangles[i] = uint32(i)
	}
	s, _, err := Mend(corners, triangles)
	if err != nil {
		panic(err)
	}
	return s
}

// appendDivided gives a point on an edge the same bits from either side, since it is then a sum of two terms.
func appendDivided(corners []space.Vec, a, b, c space.Vec, parts int) []space.Vec {
	at := func(i, j int) space.Vec {
		return a.Scale(float64(parts - i - j)).Add(b.Scale(float64(i))).Add(c.Scale(float64(j))).Unit()
	}
	for i := range parts {
		for j := range parts - i {
			if corners = append(corners, at(i, j), at(i+1, j), at(i, j+1)); i+j+1 < parts {
				corners = append(corners, at(i+1, j), at(i+1, j+1), at(i, j+1))
			}
		}
	}
	return corners
}
