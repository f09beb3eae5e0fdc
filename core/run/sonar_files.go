package run

import (
	"cmp"
	"context"

	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/internal/timing"
	"github.com/clast-rocks/clast/raster/geotiff"
	"github.com/clast-rocks/clast/raster/pngstrip"
)

// maxSonarThreads keeps a run under 256 MB. So many fill files about as fast as a disk takes them.
const maxSonarThreads = 5

func sonarNames() []string { return []string{"sonar.tif", "sonar.png", "mask.png", "labels.json"} }

// sonarFiles writes an image's strips. Workers put the levels straight into sonar.tif, which is not
// compressed, since speckle leaves almost nothing to gain. The other files are appended to in order.
type sonarFiles struct {
	imager   *sonar.Imager
	classes  coco.Classes
	manifest *SonarManifest

	image      coco.Image
	grey, mask pngstrip.Image
	levels     *geotiff.RowWriter
}

// encodedStrip waits for its turn. A failure waits too, so that the one reported is the first in the
// image, whatever the threads.
type encodedStrip struct {
	err        error
	grey, mask pngstrip.Strip
	labels     coco.Batch
	groups     []int64 // the labels of each group
	parts      []sonar.Label
	runs       []sonar.Run // of the parts
	bottom     int
}

// write fills the files of sonarNames.
func (f *sonarFiles) write(ctx context.Context, files []*publish.OpenFile, w *workspace, o Output) (err error) {
	g := f.imager.Pass().Grid
	f.image = coco.Image{ID: 1, FileName: "sonar.png", Width: g.Cols, Height: g.Rows}
	// Huffman codes would be slow beside the rest, to save 18% of sonar.png, which is 3% of the files.
	f.grey = greyImage(f.imager.Pass(), pngstrip.Raw)
	f.mask = pngstrip.Image{Kind: pngstrip.Gray8, Width: g.Cols, Height: g.Rows, Content: pngstrip.Patches}
	if f.levels, err = geotiff.NewRowWriter(files[0], w.toCRS.Grid(g), w.crs); err != nil {
		return err
	}
	pixels := int64(g.Cols) * int64(g.Rows)
	files[0].Reserve(4 * pixels)
	if f.grey.Content == pngstrip.Raw {
		files[1].Reserve(pixels)
	}
	grey, mask, labels := pngstrip.NewWriter(files[1], f.grey), pngstrip.NewWriter(files[2], f.mask), coco.NewWriter(files[3], f.classes)
	var joiner sonar.Joiner
	watch := timing.NewWatch(ctx)
	o.Progress(0, int64(g.Rows))
	err = pipeline.Run(ctx, f.imager.Strips(), o.Threads, f.newWorker, func(_ int, s *encodedStrip) error {
		if s.err != nil {
			return s.err
		}
		watch.Enter("write")
		defer watch.Stop()
		f.annotate(s, joiner.Add(s.parts, s.bottom))
		for group, n := range s.groups {
			f.manifest.Groups[group].Rocks += n
		}
		o.Progress(int64(s.bottom), int64(g.Rows))
		return cmp.Or(grey.Append(&s.grey), mask.Append(&s.mask), labels.Append(&s.labels))
	})
	if err != nil {
		return err
	}
	f.manifest.Rocks = labels.Count
	return cmp.Or(f.levels.Close(), coco.Close(labels, []coco.Image{f.image}))
}

func greyImage(p *sonar.Pass, speckled pngstrip.Content) pngstrip.Image {
	img := pngstrip.Image{Kind: pngstrip.Gray8, Width: p.Grid.Cols, Height: p.Grid.Rows}
	if p.Looks > 0 {
		img.Content = speckled
	}
	return img
}

func (f *sonarFiles) newWorker(ctx context.Context) pipeline.Work[encodedStrip] {
	var painter sonar.Worker
	grey, mask, watch := pngstrip.NewEncoder(f.grey), pngstrip.NewEncoder(f.mask), timing.NewWatch(ctx)
	return func(job int, s *encodedStrip) error {
		var strip *sonar.Strip
		if strip, s.err = painter.Draw(ctx, f.imager, job); s.err != nil {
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
		watch.Enter("sonar.tif")
		return f.levels.WriteRows(strip.Top, strip.Level)
	}
}

func (f *sonarFiles) annotate(s *encodedStrip, labels []sonar.Label) {
	for i := range labels {
		s.labels.Add(&labels[i], &f.image, &f.classes)
		s.groups[labels[i].Group]++
	}
}

// keepParts copies what the worker's next strip will overwrite.
func (s *encodedStrip) keepParts(strip *sonar.Strip) {
	s.bottom, s.parts, s.runs = strip.Bottom, s.parts[:0], s.runs[:0]
	for _, part := range strip.Parts {
		s.runs = append(s.runs, part.Runs...)
		part.Runs = s.runs[len(s.runs)-len(part.Runs):]
		s.parts = append(s.parts, part)
	}
}
