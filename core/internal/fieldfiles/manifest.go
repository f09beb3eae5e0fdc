package fieldfiles

import (
	"github.com/clast-rocks/clast/core"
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
