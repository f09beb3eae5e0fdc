package hull

import "github.com/clast-rocks/clast/internal/space"

// none ends a list of sites.
const none = -1

// facet is a triangle of a hull being built. It fills one cache line.
type facet struct {
	normal  space.Vec // not of unit length
	offset  float64
	vertex  [3]int32 // sites, anticlockwise from outside
	twin    [3]edge  // twin[i] runs back along the side from vertex[i] to the next
	outside int32    // the head of the list of sites that lie above this facet
	gone    bool
}

// set makes f the triangle abc.
func (f *facet) set(sites []site, a, b, c int32) {
	corner := sites[a].Vec
	normal := sites[b].Sub(corner).Cross(sites[c].Sub(corner))
	f.normal, f.offset = normal, normal.Dot(corner)
	f.vertex[0], f.vertex[1], f.vertex[2], f.gone = a, b, c, false
}

func (f *facet) roughHeight(p space.Vec) float64 { return f.normal.Dot(p) - f.offset }

// edge is one side of one facet.
type edge int32

func edgeOf(facet int32, side int) edge { return edge(facet<<2) | edge(side) }
func (e edge) facet() int32             { return int32(e >> 2) }
func (e edge) side() int                { return int(e & 3) }

// nextSide is (e.side() + 1) % 3.
func (e edge) nextSide() int { return 0b00_10_01 >> (2 * uint(e&3)) & 3 }

// newFacet gives the place for one more.
func (q *Quickhull) newFacet() int32 {
	if n := len(q.unused) - 1; n >= 0 {
		i := q.unused[n]
		q.unused = q.unused[:n]
		return i
	}
	q.facets = append(q.facets, facet{outside: none})
	return int32(len(q.facets) - 1)
}
