package shapetest

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/mesh"
)

// Of widens a mesh, and puts it at its origin.
func Of(m *mesh.Mesh) *meshtest.File {
	f := new(meshtest.File)
	for i, x := range m.X {
		f.Vertices = append(f.Vertices, r3.Vec{X: m.Origin[0] + float64(x), Y: m.Origin[1] + float64(m.Y[i]), Z: m.Origin[2] + float64(m.Z[i])})
	}
	for t, a := range m.A {
		f.Triangles = append(f.Triangles, [3]uint32{a, m.B[t], m.C[t]})
	}
	return f
}

// Check reports the first way in which a mesh is not closed, wound outward, and clear of itself.
func Check(m *meshtest.File) error {
	uses, boxes := map[[2]uint32]int{}, make([]r3.Box, len(m.Triangles))
	for i, t := range m.Triangles {
		c := m.Triangle(i)
		if r3.Norm2(c.Normal()) == 0 {
			return fmt.Errorf("triangle %d has no area", i)
		}
		boxes[i] = r3.Box{
			Min: r3.Vec{X: min(c[0].X, c[1].X, c[2].X), Y: min(c[0].Y, c[1].Y, c[2].Y), Z: min(c[0].Z, c[1].Z, c[2].Z)},
			Max: r3.Vec{X: max(c[0].X, c[1].X, c[2].X), Y: max(c[0].Y, c[1].Y, c[2].Y), Z: max(c[0].Z, c[1].Z, c[2].Z)},
		}
		for k := range t {
			uses[[2]uint32{t[k], t[(k+1)%3]}]++
		}
	}
	for edge, n := range uses {
		if back := uses[[2]uint32{edge[1], edge[0]}]; n != 1 || back != 1 {
			return fmt.Errorf("the edge %v runs %d times one way, and %d times back", edge, n, back)
		}
	}
	if !(m.Volume() > 0) {
		return errors.New("it is inside out")
	}
	for i, a := range boxes {
		for j := range boxes {
			b := &boxes[j]
			if a.Min.X > b.Max.X || b.Min.X > a.Max.X || a.Min.Y > b.Max.Y || b.Min.Y > a.Max.Y || a.Min.Z > b.Max.Z || b.Min.Z > a.Max.Z {
				continue
			}
			for k, from := range m.Triangles[i] {
				to := m.Triangles[i][(k+1)%3]
				if from > to || slices.Contains(m.Triangles[j][:], from) || slices.Contains(m.Triangles[j][:], to) {
					continue
				}
				if along := meet(m.Triangle(j), m.Vertices[from], r3.Sub(m.Vertices[to], m.Vertices[from])); along > 0 && along < 1 {
					return fmt.Errorf("an edge of triangle %d runs through triangle %d", i, j)
				}
			}
		}
	}
	return nil
}

// meet is how many steps along a line it meets a triangle, or NaN: Möller and Trumbore (1997). A line that lies in
// the triangle's plane, but for rounding, does not meet it.
func meet(t r3.Triangle, from, step r3.Vec) float64 {
	first, second, start := r3.Sub(t[1], t[0]), r3.Sub(t[2], t[0]), r3.Sub(from, t[0])
	p, q := r3.Cross(step, second), r3.Cross(start, first)
	det := r3.Dot(p, first)
	u, v := r3.Dot(p, start)/det, r3.Dot(q, step)/det
	if !(u >= 0 && v >= 0 && u+v <= 1) || math.Abs(det) < 1e-3*r3.Norm(step)*r3.Norm(t.Normal()) {
		return math.NaN()
	}
	return r3.Dot(q, second) / det
}

// Top is the height of a mesh over a point, or −∞.
func Top(m *meshtest.File, x, y float64) float64 {
	top := math.Inf(-1)
	for i := range m.Triangles {
		if z := meet(m.Triangle(i), r3.Vec{X: x, Y: y}, r3.Vec{Z: 1}); z > top {
			top = z
		}
	}
	return top
}

// Contains sums the solid angles of a mesh's triangles from a point: Van Oosterom and Strackee (1983).
func Contains(m *meshtest.File, p r3.Vec) bool {
	sum := 0.0
	for i := range m.Triangles {
		t := m.Triangle(i)
		a, b, c := r3.Unit(r3.Sub(t[0], p)), r3.Unit(r3.Sub(t[1], p)), r3.Unit(r3.Sub(t[2], p))
		sum += math.Atan2(r3.Dot(a, r3.Cross(b, c)), 1+r3.Dot(a, b)+r3.Dot(b, c)+r3.Dot(c, a))
	}
	return sum > math.Pi
}

// Ring is a torus about z, which has a hole, an overhang, and from the side two parts.
func Ring(radius, tube float64, steps int) *meshtest.File {
	m := new(meshtest.File)
	at := func(i, j int) uint32 { return uint32(i%steps*steps + j%steps) }
	for k := range steps * steps {
		i, j := k/steps, k%steps
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(steps))
		up, out := math.Sincos(2 * math.Pi * float64(j) / float64(steps))
		m.Vertices = append(m.Vertices, r3.Vec{X: (radius + tube*out) * cos, Y: (radius + tube*out) * sin, Z: tube * up})
		m.Triangles = append(m.Triangles, [3]uint32{at(i, j), at(i+1, j), at(i+1, j+1)}, [3]uint32{at(i, j), at(i+1, j+1), at(i, j+1)})
	}
	return m
}

// OBJ is the text of a mesh's file.
func OBJ(m *meshtest.File) (text []byte) {
	for _, v := range m.Vertices {
		text = fmt.Appendf(text, "v %v %v %v\n", v.X, v.Y, v.Z)
	}
	for _, t := range m.Triangles {
		text = fmt.Appendf(text, "f %d %d %d\n", t[0]+1, t[1]+1, t[2]+1)
	}
	return text
}
