package hull

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/simd"
)

// Handing sites from facet to facet is half the work of a hull. A vector kernel does it in float32, and
// the few sites that it leaves in doubt are placed exactly.

const (
	batchSites = 256
	// normalScale keeps the product of a normal and an offset within the range of a float32.
	normalScale = 0x1p-54
)

// task is a facet with sites outside it.
type task struct {
	facet, highest int32
	madeBy         int32 // the facet's apex, which tells it from any that has taken its place
}

// bin collects the sites that lie above one facet of a cone.
type bin struct {
	highest uint64 // the bits of its height, and below them its number
	first   int32
}

// batch is the sites that the kernel is given at once.
type batch struct {
	site, facet     [batchSites]int32
	x, y, z, height [batchSites]float32
	orphans         simd.Orphans // the same arrays, as slices
	normals         []simd.Vec
	bins            []bin // the last is for the sites that are inside the hull for good
}

// distribute gives each orphan to a facet of the cone that it lies above, if there is one.
func (q *Quickhull) distribute(apex int32) {
	sites, links, facets, cone, orphans, b := q.sites, q.links, q.facets, q.cone.facets, q.cone.orphans, &q.batch
	if len(orphans) == 1 && orphans[0] == apex && links[apex] == none {
		return
	}
	b.normals, b.bins = room(b.normals, len(cone))[:len(cone)], room(b.bins, len(cone)+1)
	normals, bins := b.normals, b.bins[:len(cone)]
	for k, f := range cone {
		normals[k], bins[k] = facets[f].normal.Scale(normalScale).Narrow(), bin{first: none}
	}

	tip, n := sites[apex].Vec, uint(0)
	for _, i := range orphans {
		for ; i != none; i, n = links[i], n+1 {
			if n >= batchSites {
				q.fillBins(n)
				n = 0
			}
			s := &sites[i]
			b.site[n], b.x[n], b.y[n], b.z[n] = i, float32(s.X-tip.X), float32(s.Y-tip.Y), float32(s.Z-tip.Z)
		}
	}
	q.fillBins(n)

	tasks := len(q.pending)
	pending := slices.Grow(q.pending, len(cone))[:tasks+len(cone)]
	for k, f := range cone {
		facets[f].outside = bins[k].first
		pending[tasks] = task{f, int32(bins[k].highest), facets[f].vertex[2]}
		tasks += bit.Of(bins[k].first != none)
	}
	q.pending = pending[:tasks]
}

// fillBins deals out the first n sites of the batch.
func (q *Quickhull) fillBins(n uint) {
	b := &q.batch
	o, links, bins := &b.orphans, q.links, b.bins
	o.Offset.X, o.Offset.Y, o.Offset.Z, o.Facet, o.Height = b.x[:], b.y[:], b.z[:], b.facet[:n], b.height[:]
	simd.AdoptOrphans(o, b.normals, float32(2*normalScale*q.lattice.slack))
	for j, i := range b.site[:n] {
		if b.facet[j] < 0 {
			b.facet[j], b.height[j] = q.adoptExactly(&q.sites[i])
		}
		to := &bins[b.facet[j]]
		links[i], to.first = to.first, i
		to.highest = max(to.highest, uint64(math.Float32bits(b.height[j]))<<32|uint64(uint32(i)))
	}
}

// adoptExactly answers as the kernel does, but with no doubt.
func (q *Quickhull) adoptExactly(s *site) (facet int32, height float32) {
	for k, f := range q.cone.facets {
		if h := q.height(&q.facets[f], s); h > 0 {
			return int32(k), float32(h * normalScale)
		}
	}
	return int32(len(q.cone.facets)), 0
}
