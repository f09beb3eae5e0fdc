// Package sonarfiles writes one sonar image of a scene, with its mask and labels.
package sonarfiles

import (
	"context"
	"encoding/json"
	"math"

	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/core/internal/forecast"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/internal/timing"
)

// Write makes the files of fileNames, with or without the complex image.
func Write(ctx context.Context, w *workspace.Workspace, withComplex bool) (*manifest.Sonar, error) {
	pass, err := sonar.NewPass(w.Scene)
	if err != nil {
		return nil, err
	}
	if err := w.Lock(w.Dir); err != nil {
		return nil, err
	}
	if err := w.Folder.Claim(ctx, w.Claim("sonar", fileNames(withComplex))); err != nil {
		return nil, err
	}
	if err := w.Accept(work(w.Scene, pass, withComplex), "", "choose another disk with Output.Dir, or draw less (sonar.track, sonar.range_m, sonar.pixel_m)"); err != nil {
		return nil, err
	}
	if int64(pass.Grid.Cols)*int64(pass.Grid.Rows) > math.MaxInt32 {
		w.Note("pycocotools cannot decode the masks of an image of more than 2³¹ pixels; shorten sonar.track if you need it to")
	}
	if err := w.LoadBed(ctx, pass.Ground()); err != nil {
		return nil, err
	}
	f, err := w.OpenField(ctx)
	if err != nil {
		return nil, err
	}
	imager, err := sonar.NewImager(f, pass, sonar.Options{Complex: withComplex})
	if err != nil {
		return nil, err
	}
	m, err := newManifest(w, imager)
	if err != nil {
		return nil, err
	}
	strips := &stripWriter{imager: imager, classes: coco.ClassesOf(w.Scene), manifest: m}
	if err := w.Folder.WriteOpen(fileNames(withComplex), func(files []*publish.OpenFile) error { return strips.write(ctx, w, files) }); err != nil {
		return nil, err
	}
	if err := georeferencePictures(w, pass); err != nil {
		return nil, err
	}
	timing.CountRocks(ctx, m.Rocks)
	if err := workspace.Commit(ctx, w, m, &m.Header); err != nil {
		return nil, err
	}
	return m, nil
}

const complexName = "sonar_complex.tif"

func fileNames(withComplex bool) []string {
	names := []string{"sonar.tif", "sonar.png", "mask.png", "labels.json"}
	if withComplex {
		names = append(names, complexName)
	}
	return names
}

func newManifest(w *workspace.Workspace, im *sonar.Imager) (m *manifest.Sonar, err error) {
	s, g := w.Scene, im.Pass().Grid
	m = &manifest.Sonar{
		Extent: s.Extent.Edges(), Cell: s.Cell, CRS: s.CRS, ToCRS: w.Affine(),
		Sonar: im.Pass(), MeanBed: im.Datum, Cols: g.Cols, Rows: g.Rows, Transform: Transform(im.Pass()), Groups: []manifest.Group{},
	}
	for i := range s.Groups {
		m.Groups = append(m.Groups, manifest.Group{Label: s.Groups[i].Label, Preset: s.Groups[i].Preset})
	}
	m.Scene, err = json.Marshal(s.Spec())
	return m, err
}

// Transform takes the pixels of a pass to the scene's metres, in the order of a manifest's.
func Transform(p *sonar.Pass) [6]float64 {
	g := p.Grid
	return [6]float64{g.X, g.ColX, g.RowX, g.Y, g.ColY, g.RowY}
}

// work is the size of an image, if every rock in its swath shows.
func work(s *scene.Scene, p *sonar.Pass, withComplex bool) forecast.Work {
	const perRock = 2e-6
	g := p.Grid
	pixels := float64(float64(g.Cols) * float64(g.Rows))
	rocks := forecast.RocksIn(s, p.Ground(), pixels*p.Pixel*p.Pixel)
	w := forecast.Work{
		Rocks: rocks, Cells: pixels, Cols: g.Cols, Rows: g.Rows, Pieces: g.Rows,
		Files:   map[string]float64{"sonar.tif": 4 * pixels, "sonar.png": pixels, "labels.json": coco.AnnotationBytes * min(rocks, pixels)},
		Seconds: float64(pixels*secondsPerPixel(p)) + float64(perRock*rocks), ThreadBytes: threadBytes(s, p, withComplex), ThreadsThatFit: 2,
	}
	if withComplex {
		w.Files[complexName], w.ThreadsThatFit = 8*pixels, 1
	}
	return w.Settling(s, p.Ground(), 1)
}

// threadBytes is what a thread was measured to hold on a swath of 500 m, whose strips are as large as any.
func threadBytes(s *scene.Scene, p *sonar.Pass, withComplex bool) float64 {
	bytes := 48e6
	if len(s.Patches) > 0 {
		bytes += 8e6
	}
	if p.Sensor == scene.SideScan { // a wide beam needs many rows round a strip
		bytes += 24e6
	}
	if withComplex {
		bytes += 18e6
	}
	return bytes
}

// secondsPerPixel is about what a pixel of a pass costs, without its rocks.
func secondsPerPixel(p *sonar.Pass) float64 {
	const perPixel, perSample = 10e-9, 8e-9
	return perPixel + float64(perSample*float64(p.SamplesPerPixel()))
}
