package polytope

import "github.com/clast-rocks/clast/internal/simd"

// Volume is that of the shell. It is a stack of frustums, whose ends are the section at different scales.
func (p Profile) Volume() float32 {
	var section, stack float32
	for k := range len(p) - 1 {
		r0, z0 := p.Corner(k)
		r1, z1 := p.Corner(k + 1)
		section += float32(r0*z1) - float32(r1*z0)
		stack += float32((z1 - z0) * (float32(r0*r0) + float32(r0*r1) + float32(r1*r1)))
	}
	return float32(section * stack * (4.0 / 3))
}

// Volume is that of the body, which it does not cut into triangles.
func (m *Mesher) Volume() float32 {
	m.faces = m.survivors(m.faces, m.solid.faces)
	edges, vertices, sum := m.solid.edges, &m.vertices, 0.0
	for _, first := range m.faces {
		second := &edges[edges[first].next]
		hub, previous := vertices.At(int(edges[first].to)), vertices.At(int(second.to))
		var area simd.Vec
		for h := second.next; h != first; h = edges[h].next {
			next := vertices.At(int(edges[h].to))
			area, previous = area.Add(previous.Cross(next)), next
		}
		sum += float64(hub.Dot(area))
	}
	return float32(sum / 6)
}
