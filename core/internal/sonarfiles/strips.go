package sonarfiles

import (
	"cmp"
	"context"

	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/internal/rasterfile/geotiff"
	"github.com/clast-rocks/clast/internal/rasterfile/pngstrip"
	"github.com/clast-rocks/clast/internal/timing"
)

// stripWriter writes an image's strips. Workers put the levels straight into sonar.tif, which is not
// compressed, since speckle leaves almost nothing to gain. The other files are appended to in order.
type stripWriter struct {
	imager   *sonar.Imager
	classes  coco.Classes
	manifest *manifest.Sonar

	image      coco.Image
	grey, mask pngstrip.Image
	levels     *geotiff.RowWriter
	complexes  *geotiff.RowWriter // or nil
}

// encodedStrip is a strip that waits for the earlier ones to be written. An error waits with it, so that
// the error reported is the first in the image, whatever the number of threads.
type encodedStrip struct {
	err        error
	grey, mask pngstrip.Strip
	labels     coco.Batch
	groups     []int64 // the labels of each group
	parts      []sonar.Label
	runs       []sonar.Run // of the parts
	bottom     int
}

// write fills the files of fileNames.
func (f *stripWriter) write(ctx context.Context, w *workspace.Workspace, files []*publish.OpenFile) (err error) {
	g := f.imager.Pass().Grid
	f.image = coco.Image{ID: 1, FileName: "sonar.png", Width: g.Cols, Height: g.Rows}
	// sonar.png is stored raw. Compressing it would be slow, and save 18% of it: 3% of all the files.
	f.grey = GreyImage(f.imager.Pass(), pngstrip.Raw)
	f.mask = pngstrip.Image{Kind: pngstrip.Gray8, Width: g.Cols, Height: g.Rows, Content: pngstrip.Patches}
	if f.levels, err = geotiff.NewRowWriter(files[0], w.ToCRS.Grid(g), w.CRS); err != nil {
		return err
	}
	pixels := int64(g.Cols) * int64(g.Rows)
	files[0].Reserve(4 * pixels)
	if len(files) > 4 {
		if f.complexes, err = geotiff.NewComplexRowWriter(files[4], w.ToCRS.Grid(g), w.CRS); err != nil {
			return err
		}
		files[4].Reserve(8 * pixels)
	}
	if f.grey.Content == pngstrip.Raw {
		files[1].Reserve(pixels)
	}
	grey, mask, labels := pngstrip.NewWriter(files[1], f.grey), pngstrip.NewWriter(files[2], f.mask), coco.Writer{Out: files[3]}
	if err := labels.Begin(f.classes); err != nil {
		return err
	}
	var joiner sonar.Joiner
	watch := timing.NewWatch(ctx)
	w.Progress(0, int64(g.Rows))
	err = pipeline.Run(ctx, f.imager.Strips(), w.Threads, f.newWorker, func(_ int, s *encodedStrip) error {
		if s.err != nil {
			return s.err
		}
		watch.Enter("write")
		defer watch.Stop()
		f.annotate(s, joiner.Add(s.parts, s.bottom))
		for group, n := range s.groups {
			f.manifest.Groups[group].Rocks += n
		}
		w.Progress(int64(s.bottom), int64(g.Rows))
		return cmp.Or(grey.Append(&s.grey), mask.Append(&s.mask), labels.Append(&s.labels))
	})
	if err != nil {
		return err
	}
	f.manifest.Rocks = labels.Count
	if f.complexes != nil {
		err = f.complexes.Close()
	}
	return cmp.Or(err, f.levels.Close(), coco.End(labels.Out, []coco.Image{f.image}))
}

// GreyImage describes the picture of a pass. If it has speckle or texture, it is compressed as speckled says.
func GreyImage(p *sonar.Pass, speckled pngstrip.Content) pngstrip.Image {
	img := pngstrip.Image{Kind: pngstrip.Gray8, Width: p.Grid.Cols, Height: p.Grid.Rows}
	if p.Looks > 0 || p.Texture > 0 {
		img.Content = speckled
	}
	return img
}

func (f *stripWriter) newWorker(ctx context.Context) pipeline.Work[encodedStrip] {
	var sonarWorker sonar.Worker
	grey, mask, watch := pngstrip.NewEncoder(f.grey), pngstrip.NewEncoder(f.mask), timing.NewWatch(ctx)
	return func(item int, s *encodedStrip) error {
		var strip *sonar.Strip
		if strip, s.err = sonarWorker.Draw(ctx, f.imager, item); s.err != nil {
			return ctx.Err()
		}
		defer watch.Stop()
		watch.Enter("labels.json")
		s.labels.Reset()
		s.groups = append(s.groups[:0], make([]int64, len(f.manifest.Groups))...)
		f.annotate(s, strip.Labels)
		s.keepParts(strip)
		watch.Enter("sonar.png")
		if err := grey.Encode(&s.grey, strip.Grey, strip.Top); err != nil {
			return err
		}
		watch.Enter("mask.png")
		if err := mask.Encode(&s.mask, strip.Mask, strip.Top); err != nil {
			return err
		}
		if f.complexes != nil {
			watch.Enter(complexName)
			if err := f.complexes.WriteRows(strip.Top, mem.View[float32](strip.Complex)); err != nil {
				return err
			}
		}
		watch.Enter("sonar.tif")
		return f.levels.WriteRows(strip.Top, strip.Level)
	}
}

func (f *stripWriter) annotate(s *encodedStrip, labels []sonar.Label) {
	for i := range labels {
		s.labels.Add(&labels[i], &f.image, &f.classes)
		s.groups[labels[i].Group]++
	}
}

// keepParts copies the labels of the rocks that cross the strip's edge, since the worker's next strip
// will overwrite them.
func (s *encodedStrip) keepParts(strip *sonar.Strip) {
	s.bottom, s.parts, s.runs = strip.Bottom, s.parts[:0], s.runs[:0]
	for _, part := range strip.Parts {
		s.runs = append(s.runs, part.Runs...)
		part.Runs = s.runs[len(s.runs)-len(part.Runs):]
		s.parts = append(s.parts, part)
	}
}
