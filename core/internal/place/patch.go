package place

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

const (
	// leafRocks is the most rocks that a node draws without being halved again. Fewer would waste
	// lanes, and more would draw rocks that a tile has no use for. Changing it moves every rock.
	leafRocks = 128
	// searchMargin, in the unit square, covers the rounding of a float32 draw.
	searchMargin = 2e-6
)

// node is a part of a patch's unit square in the tree of halvings, and the rocks that fall in it.
type node struct {
	key     random.Key
	parts   [2]interval
	firstID uint32
	rocks   int64
	parents int64 // whose children the rocks are, where the patch is one of parents
	// In a thinned pattern, the rocks are as many as if the factor on their density were this ceiling
	// everywhere. inside says that they are known to lie in the group's polygon.
	ceiling float32
	inside  bool
}

var unitSquare = [2]interval{{0, 1}, {0, 1}}

// halves deals the node's contents out between its halves, across its longer side.
func (c *node) halves(axes *[2]axis) (low, high node) {
	low, high = *c, *c
	low.key, high.key = c.key.With(forLow), c.key.With(forHigh)
	side := 0
	if math.Abs(axes[1].scale)*c.parts[1].length() > math.Abs(axes[0].scale)*c.parts[0].length() {
		side = 1
	}
	low.parts[side], high.parts[side] = c.parts[side].halves()

	draws, share := c.key.With(forSplit).Stream(), 0.5
	if c.parents > 0 {
		low.parents = draws.Binomial(c.parents, 0.5)
		share = float64(low.parents) / float64(c.parents)
	}
	low.rocks = draws.Binomial(c.rocks, share)
	high.parents, high.rocks, high.firstID = c.parents-low.parents, c.rocks-low.rocks, c.firstID+uint32(low.rocks)
	return low, high
}

// search is a patch, and the part of its square that can matter to the area.
type search struct {
	axes    [2]axis
	parts   [2]interval
	stratum *stratum // nil for a patch of parents
}

func newSearch(axes [2]axis, box core.Box, s *stratum) search {
	x, y := axes[0].preimage(box.XMin, box.XMax, searchMargin), axes[1].preimage(box.YMin, box.YMax, searchMargin)
	return search{axes, [2]interval{x, y}, s}
}

func (p *Placer) placePattern(yield yielder) bool {
	g, near := p.group, p.area.Grow(p.group.reach)
	p.region = p.region[:0]
	for _, box := range g.Region {
		if box.Touches(near) {
			p.region = append(p.region, box)
		}
	}
	if len(p.region) == 0 {
		return true
	}
	if !g.isThinned() {
		return p.placePlot(g.root(g.count), near, yield)
	}
	p.found = g.plotIndex.Search(p.found, near)
	return !slices.ContainsFunc(p.found, func(i int32) bool { return !p.placePlot(g.plots[i], near, yield) })
}

// root is the whole of the group's tree, with so many rocks.
func (g *population) root(rocks int64) node {
	return node{key: g.key.With(forPatch), parts: unitSquare, firstID: g.firstID, rocks: rocks, parents: g.parents}
}

// placePlot gives the rocks of the root, or of a plot, whose centres may lie in a box.
func (p *Placer) placePlot(plot node, centres core.Box, yield yielder) bool {
	g := p.group
	if g.parents == 0 {
		return p.placePatch(plot, g.axes, yield)
	}
	parents := newSearch(g.axes, centres.Grow(float64(clusterSigmas*g.Clusters.Scale)), nil)
	return p.visit(&plot, &parents, yield)
}

// placePatch deals a patch's rocks out among the strata.
func (p *Placer) placePatch(whole node, axes [2]axis, yield yielder) bool {
	g, draws := p.group, whole.key.With(forCount).Stream()
	for i := range g.strata {
		s, part := &g.strata[i], whole
		part.key = draws.Key()
		if i < len(g.strata)-1 {
			part.rocks -= draws.Binomial(whole.rocks, stratumShare)
		}
		whole.firstID, whole.rocks = whole.firstID+uint32(part.rocks), whole.rocks-part.rocks
		rocks := newSearch(axes, p.area.Grow(float64(g.halfDiagonalPerLength*float64(s.longest))), s)
		if !p.visit(&part, &rocks, yield) {
			return false
		}
	}
	return true
}

func (p *Placer) visit(c *node, s *search, yield yielder) bool {
	if c.rocks == 0 || !c.parts[0].overlaps(s.parts[0]) || !c.parts[1].overlaps(s.parts[1]) {
		return true
	}
	if p.group.isThinned() {
		p.group.thin(c, &s.axes, &p.sites.patchPoints)
	}
	switch {
	case c.rocks == 0:
		return true
	case c.parents == 1:
		return p.placeCluster(c, s, yield)
	case c.parents == 0 && s.stratum.longest < p.Shortest:
		return true
	case c.parents == 0 && c.rocks <= leafRocks:
		return p.placeLeaf(c, s, yield)
	}
	low, high := c.halves(&s.axes)
	return p.visit(&low, s, yield) && p.visit(&high, s, yield)
}

func (p *Placer) placeCluster(c *node, s *search, yield yielder) bool {
	var axes [2]axis
	draws := c.key.With(forRocks).Stream()
	for i, part := range c.parts {
		at := draws.Range(part.from, part.to)
		if !s.parts[i].overlaps(interval{at, at}) {
			return true
		}
		axes[i] = axis{law: normal, origin: s.axes[i].origin + float64(s.axes[i].scale*at), scale: p.group.Clusters.Scale}
	}
	return p.placePatch(node{key: draws.Key(), parts: unitSquare, firstID: c.firstID, rocks: c.rocks, ceiling: c.ceiling, inside: c.inside}, axes, yield)
}

// sites are the positions and sizes of a leaf's rocks, which are enough to tell those that reach the area.
type sites struct {
	seeds   []uint32
	offsets [2][]float32
	lengths []float32
	patchPoints
}

func (p *Placer) placeLeaf(c *node, s *search, yield yielder) bool {
	n, at := int(c.rocks), &p.sites
	at.seeds, at.lengths = simd.Resize(at.seeds, n), simd.Resize(at.lengths, n)
	at.offsets = [2][]float32{simd.Resize(at.offsets[0], n), simd.Resize(at.offsets[1], n)}
	key := c.key.With(forRocks)
	simd.RandomSites(at.seeds, at.offsets[0], at.offsets[1], at.lengths, uint32(key), uint32(key>>32))

	law, across := s.stratum.law, 0
	if s.axes[1].law == exponential {
		across = 1
	}
	law.Nearness = rangeOf(1-c.parts[across].from, 1-c.parts[across].to)
	p.group.drawLengths(at.lengths, at.offsets[across], &law)
	x0, xScale := s.axes[0].warp(at.offsets[0], c.parts[0])
	y0, yScale := s.axes[1].warp(at.offsets[1], c.parts[1])
	var factors []float32
	if p.group.isThinned() {
		factors = p.patchFactors([2]float64{x0, y0}, [2]float64{xScale, yScale})
	}
	districts := p.group.districts
	if p.anyRank {
		districts = nil
	}

	midX, midY := p.area.Centre()
	halfWidth, halfHeight := p.area.XMax-midX, p.area.YMax-midY
	east, north, halfDiagonalPerLength := at.offsets[0][:n], at.offsets[1][:n], p.group.halfDiagonalPerLength
	for i, length := range at.lengths {
		x, y := x0+float64(xScale*float64(east[i])), y0+float64(yScale*float64(north[i]))
		gap := max(math.Abs(x-midX)-halfWidth, math.Abs(y-midY)-halfHeight)
		if gap > halfDiagonalPerLength*float64(length) || length < p.Shortest {
			continue
		}
		x, y = precision.RoundLength(x), precision.RoundLength(y)
		if !slices.ContainsFunc(p.region, func(b core.Box) bool { return b.Contains(x, y) }) {
			continue
		}
		id := c.firstID + uint32(i)
		if factors != nil && !p.group.survives(c, at.seeds[i], x, y, factors[i]) || districts != nil && p.group.rank(id) > districts.at(x, y).limit() {
			continue
		}
		p.add(id, at.seeds[i], x, y, length)
		if p.n == p.batchSize && !p.flush(yield) {
			return false
		}
	}
	return true
}
