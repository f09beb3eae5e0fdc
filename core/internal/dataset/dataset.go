// Package dataset writes sonar chips and their labels, for training a detector.
//
// Each chip is a small sonar image with a seed of its own. Its picture and its boxes are files that
// any thread writes. Its COCO annotations and its record are appended, in order, to a journal, so a
// stopped run resumes.
package dataset

import (
	"cmp"
	"context"
	"os"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/core/internal/forecast"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/journal"
)

const command = "dataset"

// dataset is one run of Write. Its methods number a chip by its place in the whole data set.
type dataset struct {
	*workspace.Workspace
	Options
	classes coco.Classes
	splits  [2]splitGround
	// ownRipples says that the scene settles the ripples, if only by having none, so that chips draw none.
	ownRipples bool
	inputs     map[string]string // as the manifest has them

	kept    *manifest.Dataset        // the data set that the run adds to, or nil
	first   int                      // the number of the run's first chip
	redrawn map[uint64]manifest.Chip // by seed, the folder's chips that the run must draw again as they are
	records []record                 // of the chips that a stopped run had finished
}

// identity is everything that decides the bytes of a run.
type identity struct {
	workspace.Identity
	Options Options
	// Kept is the header of the data set that the run adds to, which has the checksums of its files.
	Kept manifest.Header
}

func (id identity) Differs(from identity) string {
	if difference := id.Identity.Differs(from.Identity); difference != "" || workspace.SameJSON(id, from) {
		return difference
	}
	return "other options, or other chips before its own"
}

// Write makes a data set in the workspace's output folder, or adds to the one that is there.
func Write(ctx context.Context, w *workspace.Workspace, o Options) (*manifest.Dataset, error) {
	o, err := o.resolved(w.Scene)
	if err != nil {
		return nil, err
	}
	d := &dataset{Workspace: w, Options: o, classes: coco.ClassesOf(w.Scene)}
	d.ownRipples = w.Scene.Spec().Bottom.Bed.Ripples != nil
	if err := w.Lock(w.Dir); err != nil {
		return nil, err
	}
	id := identity{Options: o}
	if id.Identity, err = w.Identity(ctx, false); err != nil {
		return nil, err
	}
	d.inputs = id.Checksums()
	if err := d.claimFolder(ctx); err != nil {
		return nil, err
	}
	if err := w.Accept(d.work(), w.Folder.Work(), "choose another disk with Output.Dir, or make less (DatasetOptions.Count, DatasetOptions.Chip)"); err != nil {
		return nil, err
	}
	if err := w.LoadBed(ctx, w.Scene.Extent); err != nil {
		return nil, err
	}
	if err := d.divideGround(ctx); err != nil {
		return nil, err
	}
	m := &manifest.Dataset{Classes: d.classes.Names, Chip: o.Chip, MinPixels: o.MinPixels, Task: o.Task, SplitBy: "seed", Splits: map[string]manifest.Split{}, Scene: id.Scene, Inputs: d.inputs}
	if d.splits[train].only != nil {
		m.SplitBy = "area"
	}
	if d.kept != nil {
		m.Chips, m.Scene, id.Kept = d.kept.Chips, d.kept.Scene, d.kept.Header
	}
	err = workspace.Resumable[identity]{
		Dir: w.Folder.Work(), Identity: id, Streams: streams(), Counters: len(splitNames), Pieces: o.Count, Unit: "chips", Clear: os.RemoveAll,
	}.Run(ctx, w,
		func(j *journal.Journal) error { return d.write(ctx, j, m) },
		func() error { return workspace.Commit(ctx, w, m, &m.Header) })
	if err != nil {
		return nil, err
	}
	d.warnOfEmptySplits(m)
	return m, nil
}

func (d *dataset) pixel() float64 { return *cmp.Or(d.Scene.Sonar.Pixel, &d.Scene.Cell) }

// side is the length of a chip's side, in metres.
func (d *dataset) side() float64 { return float64(float64(d.Chip) * d.pixel()) }

// work is the size of the run, if every rock of a chip shows, as far as there is room for their boxes.
func (d *dataset) work() forecast.Work {
	const bytesPerPixel, secondsPerPixel, secondsPerRock, bufferBytes, bytesPerSample = 0.85, 70e-9, 4e-6, 20e6, 3000
	const garbageBytes = 10e6
	chips, pixels, rocks := float64(d.Count), float64(d.Chip*d.Chip), forecast.RocksIn(d.Scene, d.Scene.Extent, d.side()*d.side())
	labelBytes := float64(coco.AnnotationBytes * min(rocks, pixels/float64(d.MinPixels*d.MinPixels)))
	x, y := d.Scene.Extent.Centre()
	// A thread holds one chip's labels, and profiles that run from beneath the track to the far range.
	samples := exact.Hypot(max(d.Range.Max, d.Range.Min+d.side()), d.Altitude.Max) / d.pixel()
	w := forecast.Work{
		Rocks: chips * rocks, Cells: chips * pixels, Cols: d.Chip, Rows: d.Chip, Pieces: d.Count,
		Files:       map[string]float64{"images": chips * bytesPerPixel * pixels, "annotations": chips * labelBytes},
		Seconds:     chips * (float64(secondsPerPixel*pixels) + float64(secondsPerRock*rocks)),
		ThreadBytes: bufferBytes + float64(bytesPerSample*samples) + labelBytes,
	}.Settling(d.Scene, core.Around(x, y, d.side()), chips)
	if d.Scene.Contact == scene.Solid { // every chip settles its own rocks, and leaves them to the collector
		w.ThreadBytes, w.SharedBytes = w.ThreadBytes+w.SharedBytes+garbageBytes, 0
	}
	return w
}
