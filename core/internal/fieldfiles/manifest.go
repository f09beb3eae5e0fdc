package fieldfiles

import (
	"fmt"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
)

func (p *Plan) manifest(counts []int64) *manifest.Field {
	job := p.Job
	m := &manifest.Field{
		Extent: core.GroundOf(job.Scene.Grid(), job.Window).Edges(),
		Cell:   job.Scene.Cell, Cols: job.Window.Dx(), Rows: job.Window.Dy(),
		CRS: job.Scene.CRS, ToCRS: p.ToCRS, Origin: job.Origin,
		Rocks: p.countRocks(counts), Groups: []manifest.FieldGroup{}, CoverSample: p.rasterShare(), Scene: p.Scene,
	}
	for i, g := range job.Scene.Groups {
		cover := float64(counts[coverCounter(i)]) / float64(max(counts[groundCounter], 1))
		group := manifest.FieldGroup{Group: manifest.Group{Label: g.Label, Preset: g.Preset, Rocks: counts[rocksCounter(i)]}, Cover: cover}
		if job.Scene.Contact != scene.Overlap {
			group.LeftOut = counts[leftOutCounter(len(job.Scene.Groups), i)]
		}
		m.Groups = append(m.Groups, group)
	}
	return m
}

// crowdingWarnings names the groups of which many rocks found no place. Columns never pile, so for
// them that is how a patch fills up.
func (p *Plan) crowdingWarnings(m *manifest.Field) (warnings []string) {
	const mostPercent = 5
	for i, g := range m.Groups {
		if drawn := g.Rocks + g.LeftOut; 100*g.LeftOut > mostPercent*drawn && !p.Job.Scene.Groups[i].Shape.Family().Upright {
			warnings = append(warnings, fmt.Sprintf("bottom.rocks[%d]: %d of its %d rocks found no place, and were left out; "+
				"lower its density or d_max, give it more ground, or write `contact: overlap` to keep them all", i, g.LeftOut, drawn))
		}
	}
	return warnings
}

// The manifest's counters are the cells with data, then the rocks and the cells of each group, and
// then, unless rocks overlap, the rocks that each group left out.
const groundCounter = 0

func rocksCounter(group int) int { return 1 + 2*group }
func coverCounter(group int) int { return 2 + 2*group }

func leftOutCounter(groups, group int) int { return rocksCounter(groups) + group }

func tallyCounters(job *export.Job) int {
	groups := len(job.Scene.Groups)
	if job.Scene.Contact == scene.Overlap {
		return rocksCounter(groups)
	}
	return leftOutCounter(groups, groups)
}

func tallyRocks(out *export.Chunk, r *core.Rocks) { out.Count(rocksCounter(r.Group), int64(r.Len())) }

func tallyLeftOut(out *export.Chunk, t *field.Tile) {
	for group, rocks := range t.LeftOut {
		if rocks > 0 {
			out.Count(leftOutCounter(len(t.LeftOut), group), rocks)
		}
	}
}

func tallyTile(out *export.Chunk, t *field.Tile) {
	out.Count(groundCounter, t.WithData)
	for group, cells := range t.Cover {
		out.Count(coverCounter(group), cells)
	}
}

// rasterShare is the share of the tiles that are rasterised: all if a file needs that, and otherwise
// enough to tell the cover.
func (p *Plan) rasterShare() float64 {
	const sample = 256 // tiles
	if slices.ContainsFunc(p.sinks, func(s sink) bool { return s.layout.Rasters }) {
		return 1
	}
	return min(sample/float64(p.Job.Tiles()), 1)
}

// inSample picks a share of the tiles. Steps of the golden ratio spread them evenly, and fall into no
// pattern with the rows.
func inSample(tile int, share float64) bool { return float64(uint32(tile)*0x9e3779b9) < share*(1<<32) }

func (p *Plan) countRocks(counts []int64) (rocks int64) {
	for group := range p.Job.Scene.Groups {
		rocks += counts[rocksCounter(group)]
	}
	return rocks
}
