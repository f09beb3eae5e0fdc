package run

import (
	"encoding/json"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/stage"
)

// Manifest is a field's manifest.json.
type Manifest struct {
	stage.Manifest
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
	// Scene is the resolved scene, which [scene.Parse] reads.
	Scene json.RawMessage `json:"scene"`
}

// Group is what became of one of the scene's groups.
type Group struct {
	Label  string `json:"label"`
	Preset string `json:"preset,omitzero"`
	Rocks  int64  `json:"rocks"`
	// Cover is the share of the cells with data that the group's rocks own, or nil if no file needed
	// a raster.
	Cover *float64 `json:"cover"`
}

// The manifest's counters are the cells with data, and then the rocks and the cells of each group.
const groundCounter = 0

func rocksCounter(group int) int { return 1 + 2*group }
func coverCounter(group int) int { return 2 + 2*group }

func tallyCounters(job *export.Job) int { return rocksCounter(len(job.Scene.Groups)) }

func tallyRocks(out *export.Output, r *core.Rocks) { out.Count(rocksCounter(r.Group), int64(r.Len())) }

func tallyTile(out *export.Output, t *field.Tile) {
	out.Count(groundCounter, t.Ground)
	for group, cells := range t.Cover {
		out.Count(coverCounter(group), cells)
	}
}

func (p *plan) countRocks(counts []int64) (rocks int64) {
	for group := range p.Job.Scene.Groups {
		rocks += counts[rocksCounter(group)]
	}
	return rocks
}

func (p *plan) manifest(counts []int64) *Manifest {
	job := p.Job
	ground := groundOf(job.Scene, job.Window)
	m := &Manifest{
		Extent: [4]float64{ground.XMin, ground.YMin, ground.XMax, ground.YMax},
		Cell:   job.Scene.Cell, Cols: job.Window.Dx(), Rows: job.Window.Dy(),
		CRS: job.Scene.CRS, ToCRS: p.ToCRS, Origin: job.Origin,
		Rocks: p.countRocks(counts), Groups: []Group{}, Scene: p.Scene,
	}
	for i, g := range job.Scene.Groups {
		group := Group{Label: g.Label, Preset: g.Preset, Rocks: counts[rocksCounter(i)]}
		if p.drawsRasters() {
			group.Cover = new(float64(counts[coverCounter(i)]) / float64(max(counts[groundCounter], 1)))
		}
		m.Groups = append(m.Groups, group)
	}
	return m
}
