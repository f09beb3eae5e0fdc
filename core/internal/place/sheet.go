package place

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/boxtree"
)

// A search of a group's tree takes microseconds even if it finds no rock, which adds up where a scene has
// hundreds of sparse groups, or thousands of clusters overlap. Their rocks are therefore drawn for a sheet of many
// tiles at once, and each tile looks them up.
// Whether a rock came from a sheet changes nothing about it.

const (
	// A search takes treeSteps, and a step for each cluster within reach. A group is sparse if that finds fewer than
	// sparseRocks for each step, and sheets pay once such groups take fewestSteps together.
	treeSteps, sparseRocks, fewestSteps = 8, 2, 128
	// A sheet's side is from narrowestSheet to widestSheet searches, as far as it then holds at most sheetRocks.
	narrowestSheet, widestSheet, sheetRocks = 4, 32, 1 << 17
	// keptRocks, in all sheets together, take about 40 MB.
	keptRocks = 1 << 20
	// A layer has so many groups that a tile looks in few, and so few that threads can share out a sheet.
	layerGroups = 64
)

// sheets keeps those that were drawn last. The zero value is ready, and safe for concurrent use.
type sheets struct {
	mu      sync.Mutex
	formats map[float64]*sheetFormat // by the side of the searches
	recent  []*sheet
}

// sheetFormat is what the sheets for one size of search share.
type sheetFormat struct {
	side   float64
	sparse []bool  // by group
	layers [][]int // the sparse groups in order, or nil if sheets would not pay
	others roster
	kept   int // sheets
}

// sheet has the rocks of the sparse groups that can reach some ground.
type sheet struct {
	*sheetFormat
	ground  core.Box
	rocks   []sheetLayer
	claimed atomic.Int32 // layers that a thread has begun
	drawn   sync.WaitGroup
}

// sheetLayer has the rocks of some groups, in id order.
type sheetLayer struct {
	rocks []Rock
	index *boxtree.Tree
}

// lookUpSheet finds the rocks of the sparse groups for the next calls of Rocks, if a sheet pays.
func (p *Placer) lookUpSheet(area, window core.Box) {
	p.sheet = nil
	s := p.groups.sheets.holding(p.groups, area, window)
	if s == nil {
		return
	}
	for i := s.claimed.Add(1) - 1; int(i) < len(s.layers); i = s.claimed.Add(1) - 1 {
		s.rocks[i] = p.drawLayer(s.layers[i], s.ground)
		s.drawn.Done()
	}
	s.drawn.Wait()
	p.sheet, p.expected, p.onSheet = s, area, p.onSheet[:0]
	for _, layer := range s.rocks {
		p.found = layer.index.Search(p.found, area.Grow(roundingMargin))
		for _, i := range p.found {
			p.onSheet = append(p.onSheet, layer.rocks[i])
		}
	}
}

// holding gives the sheet for a search, which may be yet to draw, or nil if none would pay.
func (c *sheets) holding(groups *Groups, area, window core.Box) *sheet {
	_, exponent := math.Frexp(max(area.Width(), area.Height()))
	search := math.Ldexp(1, exponent)
	if window = window.Grow(search); window.Area() < 16*search*search || window.Union(area) != window {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	format := c.formats[search]
	if format == nil {
		if format = newSheetFormat(groups, search); c.formats == nil {
			c.formats = map[float64]*sheetFormat{}
		}
		c.formats[search] = format
	}
	if format.layers == nil {
		return nil
	}
	start := func(x, first float64) float64 { return first + float64(format.side*math.Floor((x-first)/format.side)) }
	x, y := start(area.XMin, window.XMin), start(area.YMin, window.YMin)
	ground := core.Box{XMin: x, YMin: y, XMax: x + format.side + search, YMax: y + format.side + search}.Intersect(window)
	if i := slices.IndexFunc(c.recent, func(s *sheet) bool { return s.ground == ground && s.sheetFormat == format }); i >= 0 {
		return c.recent[i]
	}
	s := &sheet{sheetFormat: format, ground: ground, rocks: make([]sheetLayer, len(format.layers))}
	s.drawn.Add(len(format.layers))
	c.recent = append(slices.Delete(c.recent, 0, max(len(c.recent)+1-format.kept, 0)), s)
	return s
}

func newSheetFormat(groups *Groups, search float64) *sheetFormat {
	f := &sheetFormat{sparse: make([]bool, len(groups.list))}
	var sparse, others []int
	steps := 0.0
	for i := range groups.list {
		if g := &groups.list[i]; g.Listed == nil && MostIn(g.Group, search) < sparseRocks*g.steps(search) {
			f.sparse[i], sparse, steps = true, append(sparse, i), steps+g.steps(search)
		} else {
			others = append(others, i)
		}
	}
	for f.side = widestSheet * search; f.side >= narrowestSheet*search && steps >= fewestSteps; f.side /= 2 {
		rocks := 0.0
		for _, i := range sparse {
			rocks += MostIn(groups.list[i].Group, f.side+search)
		}
		if rocks <= sheetRocks {
			f.layers, f.kept = slices.Collect(slices.Chunk(sparse, layerGroups)), int(min(keptRocks/rocks, 256))
			f.others = groups.newRoster(others)
			break
		}
	}
	return f
}

// steps is about the work of searching a square with a side.
func (g *population) steps(side float64) float64 {
	within := side + float64(2*clusterSigmas*g.Clusters.Scale)
	return treeSteps + min(min(g.Clusters.Density, g.Density)*within*within, g.ExpectedRocks())
}

func (p *Placer) drawLayer(groups []int, ground core.Box) sheetLayer {
	var rocks []Rock
	shortest := p.Shortest
	p.Shortest = 0
	for _, group := range groups {
		for b := range p.Rocks(group, ground) {
			for i := range b.Len() {
				rocks = append(rocks, RockOf(b, i))
			}
		}
	}
	p.Shortest = shortest
	all := p.groups.list
	return sheetLayer{rocks, boxtree.New(len(rocks), func(i int) core.Box {
		r := &rocks[i]
		return core.Around(r.X, r.Y, float64(all[r.Group].halfDiagonalPerLength*float64(r.Length)))
	})}
}

// isOnSheet reports whether lookUpSheet has looked up a group's rocks for an area.
func (p *Placer) isOnSheet(group int, area core.Box) bool {
	return p.sheet != nil && p.sheet.sparse[group] && area == p.expected
}

func (p *Placer) placeFromSheet(group int, yield yielder) bool {
	first, _ := slices.BinarySearchFunc(p.onSheet, group, func(r Rock, group int) int { return int(r.Group) - group })
	for _, r := range p.onSheet[first:] {
		if int(r.Group) != group {
			break
		}
		if r.Length >= p.Shortest {
			p.add(r.ID, r.Seed, r.X, r.Y, r.Length)
		}
		if p.n == p.batchSize && !p.flush(yield) {
			return false
		}
	}
	return true
}
