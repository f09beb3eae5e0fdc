package hull

// Barber, Dobkin and Huhdanpaa (1996), "The Quickhull algorithm for convex hulls".
//
// Whether a point sees a facet is decided exactly (lattice.go), so the surface is the true hull of
// its vertices at every step. No facet is ever merged or repaired, and the tolerance only chooses
// which points to leave out.

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/input"
)

// The ways in which points can fail to have a hull. Each also matches core.ErrBadInput.
var (
	ErrTooFew     = input.Errorf("too few points")
	ErrNonFinite  = input.Errorf("a coordinate is not finite")
	ErrCoincident = input.Errorf("the points are coincident")
	ErrCollinear  = input.Errorf("the points are collinear")
	ErrFlat       = input.Errorf("the points are flat")
)

// maxPoints keeps the number of a facet's edge within an int32.
const maxPoints = 1 << 27

// Quickhull builds convex hulls of arbitrary points. The zero value is ready to use. It keeps its
// buffers, so a Build no larger than earlier ones does not allocate; it is not safe for concurrent use.
type Quickhull struct {
	// Tolerance is how far outside the hull a point may be left, and how thick a cloud must be to
	// have a hull at all. Zero stands for the rounding error of the coordinates.
	Tolerance float64
	// MaxVertices, if not 0, ends the hull when it has so many. It takes the points that stand out furthest
	// first, and leaves the rest outside. It is at least 4, and meant to be small: the time grows with its square.
	MaxVertices int

	lattice lattice
	sites   []site
	links   []int32 // for each site, the next that is outside the same facet
	facets  []facet
	unused  []int32 // facets whose place can be taken
	pending []task
	cone    cone
	batch   batch
	// candidates serve a hull with MaxVertices.
	candidates []candidate
	// coplanar is set once an apex has lain exactly in the plane of a facet.
	coplanar bool
	hull     Hull
}

// Build computes the convex hull of points. Its vertices are points of the input, none of them
// inside a face or an edge, and it is the same on every machine. It is valid until the next Build.
func (q *Quickhull) Build(ctx context.Context, points [][3]float64) (*Hull, error) {
	switch {
	case !(q.Tolerance >= 0) || math.IsInf(q.Tolerance, 0):
		return nil, input.Errorf("the tolerance is %g: give a distance, or 0 for an exact hull", q.Tolerance)
	case q.MaxVertices != 0 && q.MaxVertices < 4:
		return nil, input.Errorf("MaxVertices is %d: give at least 4, or 0 for no limit", q.MaxVertices)
	case len(points) < 4:
		return nil, fmt.Errorf("%w: there are %d, and a hull needs at least 4 that are not in one plane", ErrTooFew, len(points))
	case len(points) > maxPoints:
		return nil, input.Errorf("%d points are more than the %d that a hull can take: thin them out", len(points), maxPoints)
	}
	if err := q.lattice.fit(points); err != nil {
		return nil, err
	}
	if q.Tolerance > 0 || q.MaxVertices > 0 || !q.encloseSieved(ctx, points) {
		q.sites = slices.Grow(q.sites[:0], len(points))
		for i := range points {
			q.addSite(points, i)
		}
		tolerance := q.Tolerance * q.lattice.scale
		if err := q.enclose(ctx, max(tolerance, latticeNoise), max(tolerance, q.lattice.inputNoise)); err != nil {
			return nil, err
		}
	}
	// A vertex taken early can end up inside a face or an edge, but only through a coplanar apex.
	if q.coplanar && q.keepCorners() {
		if err := q.enclose(ctx, 0, 0); err != nil {
			return nil, err
		}
	}
	q.collect(points)
	return &q.hull, nil
}

// enclose builds the facets round the sites, which must be thicker than thickness.
func (q *Quickhull) enclose(ctx context.Context, tolerance, thickness float64) error {
	q.facets, q.unused, q.pending, q.coplanar = q.facets[:0], q.unused[:0], q.pending[:0], false
	q.links = room(q.links, len(q.sites))
	if err := q.startTetrahedron(thickness); err != nil {
		return err
	}
	if q.MaxVertices > 0 {
		return q.growToLimit(ctx, tolerance)
	}
	// Oldest first refines the hull evenly. Newest first stays in the cache and was a quarter faster on a
	// sphere, but 14 times slower on a cylinder of 10⁵ points, where it rebuilds long fans.
	for i := 0; i < len(q.pending); i++ {
		if i%1024 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		t := q.pending[i]
		if f := &q.facets[t.facet]; f.vertex[2] != t.madeBy || f.gone {
			continue
		}
		if apex := q.chooseApex(t, tolerance); apex != none {
			q.findHorizon(t.facet, apex)
			q.raiseCone(apex)
			q.distribute(apex)
		}
	}
	return nil
}

// keepCorners discards every site but the vertices where three or more planes meet, and reports
// whether any vertex went. If one did, the facets must be built again.
func (q *Quickhull) keepCorners() bool {
	for i := range q.sites {
		q.sites[i].mark = 0
	}
	for i := range q.facets {
		f := &q.facets[i]
		if f.gone {
			continue
		}
		for side, twin := range f.twin {
			across := q.facets[twin.facet()].vertex[(twin.side()+2)%3]
			if q.height(f, &q.sites[across]) != 0 {
				q.sites[f.vertex[side]].mark++
			}
		}
	}
	const creases = 3
	corners := 0
	for i := range q.sites {
		if q.sites[i].mark >= creases {
			corners++
		}
	}
	if 2*corners-4 == len(q.facets)-len(q.unused) {
		return false
	}
	q.keepSites(creases)
	return true
}

// keepSites discards the sites whose mark is below least.
func (q *Quickhull) keepSites(least int32) {
	kept := q.sites[:0]
	for _, s := range q.sites {
		if s.mark >= least {
			kept = append(kept, s)
		}
	}
	q.sites = kept
}

// markVertices sets the mark of each vertex to 1 and that of other sites to 0.
func (q *Quickhull) markVertices() {
	for i := range q.sites {
		q.sites[i].mark = 0
	}
	for i := range q.facets {
		if f := &q.facets[i]; !f.gone {
			q.sites[f.vertex[0]].mark, q.sites[f.vertex[1]].mark, q.sites[f.vertex[2]].mark = 1, 1, 1
		}
	}
}

// collect turns the facets into the result.
func (q *Quickhull) collect(points [][3]float64) {
	q.markVertices()
	sites, triangles := q.sites, room(q.hull.Triangles, len(q.facets))
	vertices, n := room(q.hull.Vertices, len(q.facets)/2+2), 0
	for i := range sites {
		if s := &sites[i]; s.mark != 0 {
			vertices[n], s.mark = points[s.point], int32(n)
			n++
		}
	}
	q.hull.Vertices, n = vertices[:n], 0
	for i := range q.facets {
		if f, t := &q.facets[i], &triangles[n]; !f.gone {
			t[0], t[1], t[2] = uint32(sites[f.vertex[0]].mark), uint32(sites[f.vertex[1]].mark), uint32(sites[f.vertex[2]].mark)
			n++
		}
	}
	q.hull.Triangles = triangles[:n]
}
