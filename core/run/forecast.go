package run

import (
	"math"
	"slices"
)

// Forecast is what to expect of a run, or of a shard's even share of it. Bytes are usually good to a
// third; the time is that of a recent server core.
type Forecast struct {
	Rocks int64 `json:"rocks"`
	Cells int64 `json:"cells"`
	Cols  int   `json:"cols"`
	Rows  int   `json:"rows"`
	Tiles int   `json:"tiles"`
	// Files has the bytes of each file and Bytes their sum. DiskBytes adds what is needed on the way.
	Files     map[string]float64 `json:"files"`
	Bytes     float64            `json:"bytes"`
	DiskBytes float64            `json:"disk_bytes"`
	// CoreSeconds is the time on one core, and Threads the number that the run will use.
	CoreSeconds float64 `json:"core_seconds"`
	Threads     int     `json:"threads"`
}

func (p *plan) forecast(threads int) *Forecast {
	const perTile, perRock, perRockCell, perCell, perRoughCell = 3e-6, 0.4e-6, 4e-9, 0.6e-9, 5e-9 // seconds
	job, share := p.Job, 1/float64(max(p.Shard.Count, 1))
	first, end := p.Shard.tiles(job.Tiles())
	f := &Forecast{
		Rocks: int64(math.Round(job.Total().Rocks * share)), Cells: int64(float64(job.Cells()) * share),
		Cols: job.Window.Dx(), Rows: job.Window.Dy(), Tiles: end - first, Threads: max(min(threads, end-first), 1),
		Files: map[string]float64{},
	}
	seconds := float64(perTile*float64(job.Tiles())) + float64(perRock*job.Total().Rocks)
	each, bedShare := perCell, p.rasterShare()
	if !job.LevelBed() {
		each = perRoughCell
	}
	if slices.ContainsFunc(p.sinks, func(s sink) bool { return s.layout.Bed }) {
		bedShare = 1
	}
	seconds += float64(bedShare*each*float64(job.Cells())) + float64(p.rasterShare()*perRockCell*job.Total().Square/(job.Scene.Cell*job.Scene.Cell))
	for _, s := range p.sinks {
		f.Files[s.name] = math.Round(s.layout.Bytes * share)
		f.Bytes += f.Files[s.name]
		f.DiskBytes += f.Files[s.name] + math.Round(s.layout.SpoolBytes*share)
		seconds += s.layout.Seconds
	}
	f.CoreSeconds = seconds * share
	return f
}
