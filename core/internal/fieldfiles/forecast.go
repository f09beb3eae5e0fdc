package fieldfiles

import (
	"slices"

	"github.com/clast-rocks/clast/core/internal/forecast"
)

// Work is the size of the run, or a shard's even share of it. The times were measured on a recent server.
func (p *Plan) Work() forecast.Work {
	const perTile, perRock, perRockCell, perCell, perRoughCell = 3e-6, 0.4e-6, 4e-9, 0.6e-9, 5e-9 // seconds
	const encoderBytes = 3.125e6                                                                  // of each thread, for each file
	job, share := p.Job, 1/float64(max(p.Shard.Count, 1))
	first, end := p.tiles()
	f := forecast.Work{
		Rocks: job.Total().Rocks * share, Cells: float64(job.Cells()) * share, Cols: job.Window.Dx(), Rows: job.Window.Dy(),
		Pieces: end - first, Files: map[string]float64{}, ThreadBytes: encoderBytes * float64(len(p.sinks)),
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
		f.Files[s.name] = s.layout.Bytes * share
		f.SpoolBytes += float64(s.layout.SpoolBytes * share)
		seconds += s.layout.Seconds
	}
	f.Seconds = seconds * share
	return f.Settling(job.Scene, p.ground(), 1)
}

// MergeWork is the size of a merge, which copies streams of known lengths and then finishes the files.
func (p *Plan) MergeWork(lengths []int64) forecast.Work {
	const secondsPerByte = 1e-9
	w := p.Work()
	w.SpoolBytes, w.Seconds = 0, 0
	for _, s := range p.sinks {
		w.Files[s.name] = float64(lengths[s.firstStream]) + s.layout.LateBytes
		w.Seconds += float64(secondsPerByte * w.Files[s.name])
		for _, n := range lengths[s.firstStream:][1:len(s.layout.Streams)] {
			w.SpoolBytes += float64(n)
		}
	}
	return w
}
