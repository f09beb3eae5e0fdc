package run

import (
	"encoding/json"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/internal/publish"
)

// Manifest is a field's manifest.json.
type Manifest struct {
	publish.Manifest
	// Extent is the ground that the rasters cover: x_min, y_min, x_max, y_max.
	Extent [4]float64 `json:"extent"`
	Cell   float64    `json:"cell_m"`
	Cols   int        `json:"cols"`
	Rows   int        `json:"rows"`
	CRS    string     `json:"crs"`
	// ToCRS is there if the scene's metres are not the CRS's coordinates. With its values a to f, the
	// point (x, y) lies at (a + b·x + c·y, d + e·x + f·y).
	ToCRS *[6]float64 `json:"to_crs,omitzero"`
	// Origin is the point that mesh coordinates are measured from.
	Origin [3]float64 `json:"origin"`
	export.Facts
	Rocks  int64   `json:"rocks"`
	Groups []Group `json:"groups"`
	// CoverSample is the share of the tiles on which each group's cover was counted. It is 1 unless
	// the field is large and no file needed its rocks drawn.
	CoverSample float64 `json:"cover_sample"`
	// Scene is the resolved scene, which [scene.Parse] reads.
	Scene json.RawMessage `json:"scene"`
}

// Group is what became of one of the scene's groups.
type Group struct {
	Label  string `json:"label"`
	Preset string `json:"preset,omitzero"`
	Rocks  int64  `json:"rocks"`
	// Cover is the share of the cells with data that the group's rocks own.
	Cover float64 `json:"cover"`
}

func (p *plan) manifest(counts []int64) *Manifest {
	job := p.Job
	m := &Manifest{
		Extent: core.GroundOf(job.Scene.Grid(), job.Window).Edges(),
		Cell:   job.Scene.Cell, Cols: job.Window.Dx(), Rows: job.Window.Dy(),
		CRS: job.Scene.CRS, ToCRS: p.ToCRS, Origin: job.Origin,
		Rocks: p.countRocks(counts), Groups: []Group{}, CoverSample: p.rasterShare(), Scene: p.Scene,
	}
	for i, g := range job.Scene.Groups {
		cover := float64(counts[coverCounter(i)]) / float64(max(counts[groundCounter], 1))
		m.Groups = append(m.Groups, Group{Label: g.Label, Preset: g.Preset, Rocks: counts[rocksCounter(i)], Cover: cover})
	}
	return m
}
