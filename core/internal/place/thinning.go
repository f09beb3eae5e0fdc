package place

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/core/internal/site"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// A polygon, a weight and patchiness each put a factor on a pattern's density. The pattern is drawn as
// if their product were at its greatest everywhere, and thinned (Lewis and Shedler 1979, "Simulation of
// nonhomogeneous Poisson processes by thinning"). Each node of the tree thins its count at a stroke, to
// the greatest factor on its own ground, so few rocks are drawn in vain.

// thinning is the part of a pattern that only a thinned one has.
type thinning struct {
	site    *site.Site // nil if the pattern is not thinned
	patches *patches   // or nil
	mass    float64    // the site's, with the patches
	// plots are nodes near the root, which have been thinned once and for all, and then given their ids.
	// Thinning the whole tree in each search would spend ids on ground that has no rocks.
	plots     []node
	plotIndex *boxtree.Tree
}

// plotRocks is the most rocks that a plot has, unless they are one cluster.
const plotRocks = 1 << 15

func (t *thinning) isThinned() bool { return t.site != nil }

func (g *population) planThinning() {
	if !(*site.Site)(g.Site).Thins() && g.Patchiness.Strength == 0 {
		return
	}
	g.site = (*site.Site)(g.Site)
	if g.mass = g.site.Mass(); g.Patchiness.Strength > 0 {
		g.patches = newPatches(g.Patchiness, g.key.With(forPatchiness))
		g.mass *= g.patches.mean(g.site, g.Bounds())
	}
}

// ceiling is at least the factor on some ground. It sets inside once the ground lies within the polygon.
func (t *thinning) ceiling(ground core.Box, inside *bool, buffers *patchPoints) float32 {
	ground = ground.Grow(roundingMargin)
	if !*inside {
		overlap := t.site.Overlap(ground)
		if *inside = overlap == polygon.Inside; overlap == polygon.Outside {
			return 0
		}
	}
	most := t.site.MostWeight(ground)
	if t.patches != nil && most > 0 {
		most = float32(most * t.patches.most(ground, buffers))
	}
	return most
}

// thin lowers a node's ceiling to that of its own ground, and its count in proportion.
func (g *population) thin(c *node, axes *[2]axis, buffers *patchPoints) {
	if c.inside && g.patches == nil && g.WeightFile == "" {
		return
	}
	if ceiling := g.ceiling(g.groundOf(c, axes), &c.inside, buffers); ceiling < c.ceiling {
		draws := c.key.With(forThinning).Stream()
		c.rocks, c.ceiling = draws.Binomial(c.rocks, float64(ceiling)/float64(c.ceiling)), ceiling
	}
}

// groundOf holds the centres of a node's rocks.
func (g *population) groundOf(c *node, axes *[2]axis) (ground core.Box) {
	ground.XMin, ground.XMax = axes[0].image(c.parts[0])
	ground.YMin, ground.YMax = axes[1].image(c.parts[1])
	if c.parents > 0 {
		return ground.Grow(float64(clusterSigmas * g.Clusters.Scale))
	}
	return ground
}

// planPlots divides the root into plots, and gives the number of ids that they take. It gives up once
// those are too many.
func (g *population) planPlots(root node) (ids int64) {
	var buffers patchPoints
	var divide func(c node)
	divide = func(c node) {
		switch g.thin(&c, &g.axes, &buffers); {
		case c.rocks == 0 || ids > math.MaxUint32:
		case c.rocks > plotRocks && c.parents != 1:
			low, high := c.halves(&g.axes)
			divide(low)
			divide(high)
		default:
			c.firstID = g.firstID + uint32(ids)
			g.plots, ids = append(g.plots, c), ids+c.rocks
		}
	}
	g.plots = nil
	divide(root)
	grounds := make([]core.Box, len(g.plots))
	for i := range grounds {
		grounds[i] = g.groundOf(&g.plots[i], &g.axes)
	}
	g.plotIndex = boxtree.New(len(grounds), func(i int) core.Box { return grounds[i] })
	return ids
}

// survives reports whether thinning spares a rock of a leaf. patchFactor is that of its place.
func (t *thinning) survives(leaf *node, seed uint32, x, y float64, patchFactor float32) bool {
	needed := float32(random.Key(seed).With(forThinning).Float()) * leaf.ceiling
	return needed <= patchFactor*t.site.WeightInside(x, y) && (leaf.inside || t.site.Weight(x, y) > 0)
}

// patchFactors gives the factor of patchiness at each site of a leaf, once the offsets have been warped.
func (p *Placer) patchFactors(origins, scales [2]float64) []float32 {
	at := &p.sites
	if p.group.patches != nil {
		return p.group.patches.at(origins, scales, at.offsets, &at.patchPoints)
	}
	at.factors = simd.Resize(at.factors, len(at.seeds))
	for i := range at.factors {
		at.factors[i] = 1
	}
	return at.factors
}
