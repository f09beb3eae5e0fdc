package dataset

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/core/internal/sonarfiles"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/checksum"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/rasterfile/pngstrip"
	"github.com/clast-rocks/clast/internal/timing"
)

// chipStripRows keeps a thread's profiles to a few megabytes, since many threads draw chips at once.
const chipStripRows = 216

// chipWorker draws chips, and makes drafts of their pictures and label files.
type chipWorker struct {
	*dataset
	sonarWorker sonar.Worker
	encoder     *pngstrip.Encoder
	strip       pngstrip.Strip
	lines       []byte // of the label file
	outliner    outliner
	watch       *timing.Watch
}

func (d *dataset) newWorker(ctx context.Context) pipeline.Work[drawnChip] {
	w := &chipWorker{dataset: d, watch: timing.NewWatch(ctx)}
	return func(item int, c *drawnChip) error {
		defer w.watch.Stop()
		if item < len(d.records) && w.adopt(ctx, d.first+item, &d.records[item]) {
			c.record = d.records[item]
		} else {
			c.err = w.draw(ctx, d.first+item, c)
		}
		return ctx.Err()
	}
}

// adopt takes the files of a chip from a stopped run, and reports whether they are intact. They lie
// outside the journal, so a power cut may have lost them and kept their record.
func (w *chipWorker) adopt(ctx context.Context, chip int, r *record) bool {
	for i, name := range w.namesOf(chip) {
		w.Folder.Adopt(name, name, new(checksum.Spans))
		if sum, err := w.Folder.Checksum(ctx, name); err != nil || sum != r.Sums[i] {
			return false
		}
	}
	return true
}

// draw draws a chip. It tries other passes while the chip falls mostly on nodata, or terrain rises above
// the sensor. Each attempt accepts more nodata than the last.
func (w *chipWorker) draw(ctx context.Context, chip int, c *drawnChip) error {
	const attempts = 100
	w.watch.Enter("plan")
	s := w.sceneOf(chip)
	scoured := slices.ContainsFunc(s.Groups, func(g scene.Group) bool { return g.Scour.Enabled && g.Listed == nil })
	var f *field.Field
	tooHigh := false
	for attempt := range attempts {
		var err error
		if c.Chip, err = w.choosePass(chip, *s, attempt); err == nil && (f == nil || scoured) { // only pits depend on the pass
			f, err = w.NewField(ctx, s, new(c.Ground()))
		}
		if err == nil {
			err = w.attempt(ctx, f, chip, c, 0.9-float64(attempt)/attempts)
		}
		if !errors.Is(err, sonar.ErrMisses) && !errors.Is(err, sonar.ErrTerrain) {
			return err
		}
		tooHigh = tooHigh || errors.Is(err, sonar.ErrTerrain)
	}
	if tooHigh {
		return input.Errorf("%w wherever chip %d was tried: raise DatasetOptions.Altitude, or lower DatasetOptions.Range or DatasetOptions.Chip", sonar.ErrTerrain, chip)
	}
	return input.Errorf("chip %d fell on nodata wherever it was tried in the %s area: give an extent that the bed file fills", chip, splitNames[w.splitOf(chip)])
}

// attempt draws a chip with the pass that it has, unless the share of its ground with data is too low.
func (w *chipWorker) attempt(ctx context.Context, f *field.Field, chip int, c *drawnChip, leastData float64) error {
	imager, err := sonar.NewImager(f, &c.Pass, sonar.Options{Only: w.splits[w.splitOf(chip)].only, StripRows: chipStripRows})
	if err != nil {
		return err
	}
	if imager.DataShare < leastData {
		return sonar.ErrMisses
	}
	c.labels.Reset()
	w.lines = w.lines[:0]
	names := w.namesOf(chip)
	if err := w.Folder.Write(names[0], func(out io.Writer) error { return w.paint(ctx, out, imager, c) }); err != nil {
		return err
	}
	c.Sums[1] = checksum.Of(w.lines)
	if c.Sums[0], err = w.Folder.Checksum(ctx, names[0]); err != nil {
		return err
	}
	return w.Folder.Write(names[1], func(out io.Writer) error {
		_, err := out.Write(w.lines)
		return err
	})
}

// paint writes a chip's picture, and gathers its labels.
func (w *chipWorker) paint(ctx context.Context, out io.Writer, imager *sonar.Imager, c *drawnChip) error {
	img := sonarfiles.GreyImage(&c.Pass, pngstrip.Noise)
	if w.encoder == nil {
		w.encoder = pngstrip.NewEncoder(img)
	}
	picture, joiner := pngstrip.NewWriter(out, img), sonar.Joiner{}
	for i := range imager.Strips() {
		w.watch.Stop()
		strip, err := w.sonarWorker.Draw(ctx, imager, i)
		if err != nil {
			return err
		}
		w.watch.Enter("labels")
		w.annotate(c, strip.Labels)
		w.annotate(c, joiner.Add(strip.Parts, strip.Bottom))
		w.watch.Enter("images")
		if err := cmp.Or(w.encoder.Encode(&w.strip, strip.Grey, strip.Top), picture.Append(&w.strip)); err != nil {
			return err
		}
	}
	return nil
}

func (w *chipWorker) annotate(c *drawnChip, labels []sonar.Label) {
	for i := range labels {
		l := &labels[i]
		highlight, shadow := l.Bounds()
		box := highlight.Union(shadow)
		if min(box.Dx(), box.Dy()) < w.MinPixels {
			c.TooSmall++
			continue
		}
		c.Labels++
		c.labels.Add(l, &coco.Image{ID: c.ID, Width: c.Width, Height: c.Height}, &w.classes)
		if class := w.classes.Index[l.Class]; w.Task == segment {
			w.lines = appendPolygon(w.lines, class, w.outliner.outline(l, box), c.Width)
		} else {
			w.lines = appendBox(w.lines, class, box, c.Width)
		}
	}
}
