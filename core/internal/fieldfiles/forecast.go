package fieldfiles

import (
	"slices"

	"github.com/clast-rocks/clast/core/internal/forecast"
)

// Work is the size of the run, or a shard's even share of it. The times were measured on a recent server.
func (p *Plan) Work() forecast.Work {
	const encoderBytes = 3.125e6 // of each thread, for each file
	job, share := p.Job, 1/float64(max(p.Shard.Count, 1))
	first, end := p.tiles()
	f := forecast.Work{
		Rocks: job.Total().Rocks * share, Cells: float64(job.Cells()) * share, Cols: job.Window.Dx(), Rows: job.Window.Dy(),
		Pieces: end - first, Files: map[string]float64{}, ThreadBytes: encoderBytes * float64(len(p.sinks)),
	}
	seconds := p.bedSeconds() + p.rockSeconds()
	for _, s := range p.sinks {
		f.Files[s.name] = s.layout.Bytes * share
		f.SpoolBytes += float64(s.layout.SpoolBytes * share)
		seconds += s.layout.Seconds
	}
	f.Seconds = float64(seconds*share) + p.startSeconds()
	return f.Settling(job.Scene, p.ground(), 1)
}

// startSeconds is what each shard has to do, whatever its share.
func (p *Plan) startSeconds() float64 {
	const perRun, perGroup, perListed = 0.015, 50e-6, 0.5e-6
	seconds := perRun + float64(perGroup*float64(len(p.Job.Expected))) + forecast.NaturalsOf(p.Job.Scene, p.Job.Expected).Seconds()
	if p.Job.Whole != nil {
		seconds += forecast.BodyFileSeconds(p.Job.Whole)
		for i := range p.Job.Whole.Groups {
			seconds += float64(perListed * float64(len(p.Job.Whole.Groups[i].Listed)))
		}
	}
	return seconds
}

func (p *Plan) bedSeconds() float64 {
	const perTile, perLevelCell, perRoughCell, perVariedCell = 3e-6, 0.15e-9, 4.5e-9, 0.45e-9
	job, perCell, drawn := p.Job, perLevelCell, p.rasterShare()
	if !job.LevelBed() {
		perCell = perRoughCell
	}
	if slices.ContainsFunc(p.sinks, func(s sink) bool { return s.layout.Bed }) {
		drawn = 1
	}
	seconds := float64(perCell*float64(job.Cells())) + float64(perVariedCell*job.VariedCells())
	return float64(perTile*float64(job.Tiles())) + float64(drawn*seconds) + job.Pits().Seconds(job.Scene.Cell, drawn, job.Total().Rocks)
}

func (p *Plan) rockSeconds() (seconds float64) {
	const perRock, perBatch, perCell, perMeshVertex = 0.4e-6, 2.5e-6, 4e-9, 12e-9
	job, drawn := p.Job, p.rasterShare()
	for i, e := range job.Expected {
		// Rocks of different groups never share a batch.
		seconds += float64(perRock*e.Rocks) + float64(perBatch*min(e.Rocks, float64(job.Tiles())))
		cells := e.Square / (job.Scene.Cell * job.Scene.Cell)
		seconds += float64(drawn * perCell * cells)
		if e.Rocks > 0 && forecast.SharesBodies(job.Scene.Groups[i].Shape) {
			seconds += float64(drawn * perMeshVertex * job.Vertices(i) * min(2*cells/e.Rocks, 1)) // a rock over no cell is not drawn
		}
	}
	return seconds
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
