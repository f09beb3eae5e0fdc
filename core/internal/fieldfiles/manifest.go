package fieldfiles

import (
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/manifest"
)

func (p *Plan) manifest(counts []int64) *manifest.Field {
	job := p.Job
	m := &manifest.Field{
		Extent: core.GroundOf(job.Scene.Grid(), job.Window).Edges(),
		Cell:   job.Scene.Cell, Cols: job.Window.Dx(), Rows: job.Window.Dy(),
		CRS: job.Scene.CRS, ToCRS: p.ToCRS, Origin: job.Origin,
		Rocks: p.countRocks(counts), Groups: []manifest.Group{}, CoverSample: p.rasterShare(), Scene: p.Scene,
	}
	for i, g := range job.Scene.Groups {
		cover := float64(counts[coverCounter(i)]) / float64(max(counts[groundCounter], 1))
		m.Groups = append(m.Groups, manifest.Group{Label: g.Label, Preset: g.Preset, Rocks: counts[rocksCounter(i)], Cover: cover})
	}
	return m
}

// The manifest's counters are the cells with data, and then the rocks and the cells of each group.
const groundCounter = 0

func rocksCounter(group int) int { return 1 + 2*group }
func coverCounter(group int) int { return 2 + 2*group }

func tallyCounters(job *export.Job) int { return rocksCounter(len(job.Scene.Groups)) }

func tallyRocks(out *export.Chunk, r *core.Rocks) { out.Count(rocksCounter(r.Group), int64(r.Len())) }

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
