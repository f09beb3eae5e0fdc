package run

import (
	"cmp"
	"context"
	"encoding/json"
	"math"

	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/internal/timing"
)

// DatasetManifest is the manifest.json of a data set.
type DatasetManifest struct {
	publish.Manifest
	Classes   []string `json:"classes"`
	Chip      int      `json:"chip"`
	MinPixels int      `json:"min_px"`
	// SplitBy is "seed", or "area" where the ground is the same for every seed.
	SplitBy string           `json:"split_by"`
	Splits  map[string]Split `json:"splits"`
	Chips   []Chip           `json:"chips"`
	Scene   json.RawMessage  `json:"scene"`
}

// Split is the training or the validation part of a data set.
type Split struct {
	Chips  int   `json:"chips"`
	Labels int64 `json:"labels"`
	// Area is the ground that its chips show: x_min, y_min, x_max, y_max.
	Area [4]float64 `json:"area"`
}

// Dataset writes sonar chips and their labels to a folder, in the layout of Ultralytics and as COCO.
// If the folder holds a data set of other seeds, the chips are added to it. A run that would lose a
// chip is refused, unless Overwrite is set. If it fails or its context ends, the folder's files are as
// they were.
func Dataset(ctx context.Context, o DatasetOptions) (*DatasetManifest, error) {
	chooseThreads := o.Threads <= 0
	o, err := o.resolved()
	if err != nil {
		return nil, err
	}
	w, err := openWorkspace(ctx, o.Scene)
	if err != nil {
		return nil, err
	}
	defer w.close()
	d := &dataset{DatasetOptions: o, workspace: w, classes: coco.ClassesOf(o.Scene)}
	if err := w.lock(o.Dir); err != nil {
		return nil, err
	}
	if err := d.claimFolder(ctx); err != nil {
		return nil, err
	}
	if chooseThreads {
		d.Threads = min(d.Threads, d.threadsThatFit())
	}
	if err := o.accept(d.forecast(), "", smallerDataset); err != nil {
		return nil, err
	}
	if err := w.loadBed(ctx, o.Scene.Extent); err != nil {
		return nil, err
	}
	if err := d.divideGround(ctx); err != nil {
		return nil, err
	}

	m := &DatasetManifest{Classes: d.classes.Names, Chip: o.Chip, MinPixels: o.MinPixels, SplitBy: "seed", Splits: map[string]Split{}}
	if d.splits[train].only != nil {
		m.SplitBy = "area"
	}
	if m.Scene, err = json.Marshal(o.Scene.Spec()); err != nil {
		return nil, err
	}
	if d.kept != nil {
		m.Chips, m.Scene = d.kept.Chips, d.kept.Scene
	}
	if err := w.folder.WriteOpen(annotationNames(), func(files []*publish.OpenFile) error { return d.write(ctx, files, m) }); err != nil {
		return nil, err
	}
	if d.needsData() {
		if err := w.folder.Write(dataName, d.writeData); err != nil {
			return nil, err
		}
	}
	for _, c := range m.Chips[d.first:] {
		timing.CountRocks(ctx, int64(c.Labels))
	}
	if err := w.folder.Commit(ctx, m); err != nil {
		return nil, err
	}
	return m, nil
}

// dataset is one run of [Dataset].
type dataset struct {
	DatasetOptions
	workspace *workspace
	classes   coco.Classes
	splits    [2]splitGround

	kept    *DatasetManifest // the data set that the run adds to, or nil
	first   int              // the number of the run's first chip in the data set
	redrawn map[uint64]Chip  // by seed, the folder's chips that the run must draw again as they are
}

func (d *dataset) pixel() float64 { return *cmp.Or(d.Scene.Sonar.Pixel, &d.Scene.Cell) }

// side is that of a chip, in metres.
func (d *dataset) side() float64 { return float64(float64(d.Chip) * d.pixel()) }

func (d *dataset) rocksPerChip() float64 {
	return float64(d.Scene.ExpectedRocks() * min(d.side()*d.side()/d.Scene.Extent.Area(), 1))
}

// labelBytes takes every rock of a chip to show, as far as there is room for their boxes.
func (d *dataset) labelBytes() float64 {
	return float64(bytesPerLabel * min(d.rocksPerChip(), float64(d.Chip*d.Chip)/float64(d.MinPixels*d.MinPixels)))
}

// threadsThatFit keeps a run under 256 MB. A thread holds profiles from beneath the track to the far
// range, and each chip's labels wait in memory for their turn.
func (d *dataset) threadsThatFit() int {
	const all, buffers, perSample = 200e6, 16e6, 1500
	samples := exact.Hypot(max(d.Range.Max, d.Range.Min+d.side()), d.Altitude.Max) / d.pixel()
	return max(int(all/(buffers+float64(perSample*samples)+d.labelBytes())), 1)
}

func (d *dataset) forecast() *Forecast {
	const bytesPerPixel, perPixel, perRock = 0.85, 30e-9, 4e-6
	chips := float64(d.Count)
	pixels, rocks := float64(chips*float64(d.Chip*d.Chip)), math.Round(chips*d.rocksPerChip())
	bytes := float64(bytesPerPixel*pixels) + float64(chips*d.labelBytes())
	return &Forecast{
		Rocks: int64(rocks), Cells: int64(pixels), Cols: d.Chip, Rows: d.Chip, Tiles: d.Count, Threads: min(d.Threads, d.Count),
		Bytes: bytes, DiskBytes: bytes, CoreSeconds: float64(perPixel*pixels) + float64(perRock*rocks),
	}
}
