package place

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/precision"
)

// Whether a rock may lie where it is drawn can depend on its body and on the bed, so no formula gives
// an exact count. A few rocks too many are drawn instead, each with a random rank, and one pass finds the
// rank below which just enough of them may lie. A large count is first shared out among districts, in
// proportion to a sample, and each district's pass is made when its rocks are first asked for.

const (
	// firstSample tells what share of the rocks may lie where they are drawn.
	firstSample = 1 << 12
	// A district has at most districtRocks, unless there would be more than mostDistricts.
	districtRocks, mostDistricts = 1 << 21, 256
	// districtSample is the rocks that districts are divided by.
	districtSample = 1 << 19
	// A count is refused once fairTrial rocks have been drawn, and not one in rarest could lie there.
	fairTrial, rarest = 1 << 22, 1000
)

// district is a part of the ground that is either halved, or has a limit on its ranks.
type district struct {
	halves *[2]district
	axis   int
	middle float64 // the least coordinate of the second half
	limit  func() uint64
}

func (d *district) at(x, y float64) *district {
	for d.halves != nil {
		if [2]float64{x, y}[d.axis] < d.middle {
			d = &d.halves[0]
		} else {
			d = &d.halves[1]
		}
	}
	return d
}

func (g *population) rank(id uint32) uint64 { return uint64(g.key.With(forRank).With(uint64(id))) }

// counter makes the count of one group exact.
type counter struct {
	groups    *Groups
	index     int
	newSeater func() *seat.Seater
	perRock   float64 // how many must be drawn for one that may lie there
}

// keepsAll reports whether every rock that is drawn for a group will lie in its region, and be seated there.
func (g *population) keepsAll(seater *seat.Seater) bool {
	offSteps := func(edge float64) bool { return precision.RoundLength(edge) != edge }
	edges := g.Region[0].Edges()
	return len(g.Region) == 1 && !slices.ContainsFunc(edges[:], offSteps) && g.Clusters.Density == 0 && g.Band.Edge == scene.NoEdge &&
		!g.isThinned() && !seater.MayReject(g.Group)
}

func (c *counter) plan(ctx context.Context) error {
	g := &c.groups.list[c.index]
	if g.keepsAll(c.newSeater()) {
		g.count, g.axes = g.Count, axesOf(g.Region[0], g.Band)
		return nil
	}
	var ranks []uint64
	var points [][2]float64
	c.perRock = 1
	if err := c.drawEnough(ctx, min(g.Count, firstSample), func() {}, func(uint32, float64, float64) {}); err != nil {
		return err
	}
	if g.Count <= districtRocks {
		err := c.drawEnough(ctx, g.Count, func() { ranks = ranks[:0] }, func(id uint32, _, _ float64) { ranks = append(ranks, g.rank(id)) })
		limit := nthLowest(ranks, g.Count)
		g.districts = &district{limit: func() uint64 { return limit }}
		return err
	}
	if err := c.drawEnough(ctx, districtSample, func() { points = points[:0] }, func(_ uint32, x, y float64) { points = append(points, [2]float64{x, y}) }); err != nil {
		return err
	}
	districts := 1
	for districts < mostDistricts && g.Count > int64(districts)*districtRocks {
		districts *= 2
	}
	// A district's share of the sample is out by a standard deviation of 1/√n.
	const margin = 8
	g.supply(float64(g.Count) * c.perRock * (1 + margin/math.Sqrt(float64(len(points)/districts))) / g.Area())
	whole := c.divide(g.Bounds().Grow(roundingMargin), points, g.Count, districts)
	g.districts = &whole
	return nil
}

// drawEnough plans the group's pattern with more and more rocks, until so many may lie where they are
// drawn. It hands each try's to keep, after calling restart.
func (c *counter) drawEnough(ctx context.Context, wanted int64, restart func(), keep func(id uint32, x, y float64)) error {
	const spare, growth, fewClusters, fringe = 1.05, 8, 20, 100
	g := &c.groups.list[c.index]
	aim := float64(spare*float64(wanted)) + float64(4*math.Sqrt(float64(wanted)))
	for spent := 0.0; ; {
		drawn, kept := aim*c.perRock, 0.0
		if g.supply(drawn / g.Area()); int64(g.firstID)+g.count > math.MaxUint32 {
			return errTooManyIDs(c.index)
		}
		restart()
		if err := c.eachSeated(ctx, g.Bounds(), func(id uint32, x, y float64) { kept++; keep(id, x, y) }); err != nil {
			return err
		}
		// A small region may have no cluster, or only the fringe of one, and then others are drawn.
		if clusters := g.Clusters.Density; clusters > 0 && clusters*g.Area() < fewClusters && kept*fringe < drawn && spent < fairTrial {
			g.key, spent = g.key.With(forRetry), spent+float64(g.count)+fringe
			continue
		}
		switch c.perRock = min(drawn/kept, growth*c.perRock); {
		case kept >= float64(wanted):
			return nil
		case drawn >= fairTrial && kept*rarest < drawn:
			return input.Errorf("bottom.rocks[%d].count: not one rock in %d may lie where it is drawn, for the group's exclude, its slope_deg, gaps in the bed or too few clusters; "+
				"relax those, or draw its region closer round the ground that is left", c.index, rarest)
		case kept == 0 && drawn*growth*growth > fairTrial: // a refusal is likely, and should not wait for a larger trial than it needs
			c.perRock = (fairTrial + 1) / aim
		}
	}
}

// eachSeated hands use the rocks near some ground that may lie where they are drawn, whatever their rank.
func (c *counter) eachSeated(ctx context.Context, ground core.Box, use func(id uint32, x, y float64)) error {
	placer, seater := c.groups.NewPlacer(), c.newSeater()
	placer.anyRank = true
	mayReject := seater.MayReject(c.groups.list[c.index].Group)
	for b := range placer.Rocks(c.index, ground) {
		err := ctx.Err()
		if mayReject && err == nil {
			err = seater.Seat(b)
		}
		if err != nil {
			return err
		}
		for i, id := range b.ID {
			if !mayReject || !seat.Rejected(b, i) {
				use(id, b.X[i], b.Y[i])
			}
		}
	}
	return nil
}

// nthLowest counts from 1, and gives the greatest number if there are too few.
func nthLowest(ranks []uint64, n int64) uint64 {
	if n < 1 || n > int64(len(ranks)) {
		return math.MaxUint64
	}
	// Ranks are uniform, so counting them by their first bits leaves only a few to sort.
	const shift = 52
	var counts [1 << (64 - shift)]int64
	for _, rank := range ranks {
		counts[rank>>shift]++
	}
	var class uint64
	for ; n > counts[class]; class++ {
		n -= counts[class]
	}
	ranks = slices.DeleteFunc(ranks, func(rank uint64) bool { return rank>>shift != class })
	slices.Sort(ranks)
	return ranks[n-1]
}

// divide shares some rocks out among so many districts of some ground, as a sample of points is shared.
func (c *counter) divide(ground core.Box, points [][2]float64, rocks int64, districts int) (d district) {
	if districts == 1 {
		return district{limit: sync.OnceValue(func() uint64 { return c.limitIn(ground, rocks) })}
	}
	low, high := ground, ground
	lowEnd, highStart := &low.XMax, &high.XMin
	if ground.Height() > ground.Width() {
		d.axis, lowEnd, highStart = 1, &low.YMax, &high.YMin
	}
	slices.SortFunc(points, func(a, b [2]float64) int { return cmp.Compare(a[d.axis], b[d.axis]) })
	d.middle = points[len(points)/2][d.axis]
	*lowEnd, *highStart = d.middle, d.middle
	half := slices.IndexFunc(points, func(p [2]float64) bool { return p[d.axis] == d.middle })
	if half == 0 { // the rocks lie on one line
		return c.divide(ground, points, rocks, 1)
	}
	share := rocks * int64(half) / int64(len(points))
	d.halves = &[2]district{c.divide(low, points[:half], share, districts/2), c.divide(high, points[half:], rocks-share, districts/2)}
	return d
}

// limitIn makes a district's pass. Its ground has its west and south edges, but not the others.
func (c *counter) limitIn(ground core.Box, rocks int64) uint64 {
	g, ranks := &c.groups.list[c.index], make([]uint64, 0, rocks+rocks/4)
	if err := c.eachSeated(context.Background(), ground, func(id uint32, x, y float64) {
		if ground.Contains(x, y) && x < ground.XMax && y < ground.YMax {
			ranks = append(ranks, g.rank(id))
		}
	}); err != nil {
		c.groups.failure.Store(&err)
	}
	return nthLowest(ranks, rocks)
}

// Err is not nil if the bed could not be read for a count, which makes the rocks given since then wrong.
func (gs *Groups) Err() error {
	if err := gs.failure.Load(); err != nil {
		return *err
	}
	return nil
}
