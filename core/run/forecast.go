package run

import (
	"cmp"
	"context"
	"math"
	"os"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/stage"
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

// Check does all that [Field] does to refuse a scene or its options, and forecasts the run. It
// computes no tile and does not look at the output folder.
func Check(ctx context.Context, o FieldOptions) (*Forecast, error) {
	o, err := o.resolved()
	if err != nil {
		return nil, err
	}
	src, err := openSource(ctx, o.Scene)
	if err != nil {
		return nil, err
	}
	defer src.close()
	p, err := planField(o, src)
	if err != nil {
		return nil, err
	}
	f, err := src.newField(ctx)
	if err != nil {
		return nil, err
	}
	for _, note := range f.Notes() {
		o.Note(note)
	}
	return p.forecast(o.Threads), nil
}

// CheckShards is [Check] for a run that is about to be made in shards. It also refuses what the
// output folder would, and a disk without room for the shards and the files beside them.
func CheckShards(ctx context.Context, o FieldOptions, shards int) (*Forecast, error) {
	o, err := o.resolved()
	if err := cmp.Or(err, Shard{Count: shards}.check()); err != nil {
		return nil, err
	}
	f, err := Check(ctx, o)
	if err != nil {
		return nil, err
	}
	if _, err := (stage.Claim{Command: command, Names: o.Write, Inputs: o.Scene.Files()}).Check(o.Dir); err != nil {
		return nil, err
	}
	need := f.DiskBytes
	if len(findShards(o.Dir)) == 0 {
		need *= 2
	}
	return f, o.checkDisk(need, "")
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

// checkDisk refuses a run that clearly will not fit. What its journal's folder already holds is
// either kept or freed, and so counts as room.
func (o Output) checkDisk(need float64, journalDir string) error {
	const clearly = 1.5 // a forecast is rarely further out than this
	free, known := stage.FreeBytes(o.Dir)
	if !known || o.SkipDiskCheck {
		return nil
	}
	files, _ := os.ReadDir(journalDir)
	for _, f := range files {
		if info, err := f.Info(); err == nil {
			free += uint64(info.Size())
		}
	}
	if need > clearly*float64(free) {
		return input.Errorf("this needs about %s, and the disk of %s has %s free: free some, choose another disk with -o, or write less (--write, --window, --cell); --skip-disk-check starts it anyway",
			humanize.Bytes(uint64(need)), o.Dir, humanize.Bytes(free))
	}
	if need > float64(free) {
		o.notef("the disk may fill up: this needs about %s, and %s is free", humanize.Bytes(uint64(need)), humanize.Bytes(free))
	}
	return nil
}
