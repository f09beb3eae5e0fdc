package run

import (
	"cmp"
	"context"
	"encoding/json"
	"math"

	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/internal/timing"
)

// SonarOptions describe a sonar run. The zero value images the built-in scene into "sonar".
type SonarOptions struct {
	Scene *scene.Scene
	Output
}

// SonarManifest is the manifest.json of a sonar image.
type SonarManifest struct {
	publish.Manifest
	// Extent, Cell, CRS and ToCRS are the scene's, as in a field's [Manifest].
	Extent [4]float64  `json:"extent"`
	Cell   float64     `json:"cell_m"`
	CRS    string      `json:"crs"`
	ToCRS  *[6]float64 `json:"to_crs,omitzero"`

	Sonar *sonar.Pass `json:"sonar"`
	// MeanBed is the height that the altitude is measured from.
	MeanBed float64 `json:"mean_bed_m"`
	Cols    int     `json:"cols"`
	Rows    int     `json:"rows"`
	// Transform takes a column and a row to the scene's x and y, in the order of ToCRS.
	Transform [6]float64 `json:"transform"`
	// Rocks counts the rocks that show in the image, and Groups those of each group.
	Rocks  int64           `json:"rocks"`
	Groups []Group         `json:"groups"`
	Scene  json.RawMessage `json:"scene"`
}

// Sonar writes sonar.tif, sonar.png, mask.png and labels.json to a folder, in place of the sonar
// run that was there. If it fails or its context ends, the folder's files are as they were.
func Sonar(ctx context.Context, o SonarOptions) (_ *SonarManifest, err error) {
	o.Dir = cmp.Or(o.Dir, "sonar")
	o.Output = o.withDefaults()
	o.Threads = min(o.Threads, maxSonarThreads)
	if o.Scene, err = sceneOrBuiltin(o.Scene); err != nil {
		return nil, err
	}
	pass, err := sonar.NewPass(o.Scene)
	if err != nil {
		return nil, err
	}
	w, err := openWorkspace(ctx, o.Scene)
	if err != nil {
		return nil, err
	}
	defer w.close()
	if err := w.lock(o.Dir); err != nil {
		return nil, err
	}
	if err := w.folder.Claim(ctx, o.claim("sonar", sonarNames(), o.Scene.Files())); err != nil {
		return nil, err
	}
	if err := o.accept(forecastSonar(o.Scene, pass, o.Threads), "", smallerImage); err != nil {
		return nil, err
	}
	if int64(pass.Grid.Cols)*int64(pass.Grid.Rows) > math.MaxInt32 {
		o.Note("pycocotools cannot decode the masks of an image of more than 2³¹ pixels; shorten sonar.track if you need it to")
	}
	if err := w.loadBed(ctx, pass.Ground()); err != nil {
		return nil, err
	}
	f, err := w.openField(ctx, o.Output)
	if err != nil {
		return nil, err
	}
	imager, err := sonar.NewImager(f, pass, sonar.Options{})
	if err != nil {
		return nil, err
	}
	m, err := newSonarManifest(w, imager)
	if err != nil {
		return nil, err
	}
	files := &sonarFiles{imager: imager, classes: coco.ClassesOf(o.Scene), manifest: m}
	if err := w.folder.WriteOpen(sonarNames(), func(open []*publish.OpenFile) error { return files.write(ctx, open, w, o.Output) }); err != nil {
		return nil, err
	}
	timing.CountRocks(ctx, m.Rocks)
	if err := w.folder.Commit(ctx, m); err != nil {
		return nil, err
	}
	return m, nil
}

func newSonarManifest(w *workspace, im *sonar.Imager) (m *SonarManifest, err error) {
	s, g := w.scene, im.Pass().Grid
	m = &SonarManifest{
		Extent: s.Extent.Edges(), Cell: s.Cell, CRS: s.CRS, ToCRS: w.affine(),
		Sonar: im.Pass(), MeanBed: im.Datum, Cols: g.Cols, Rows: g.Rows, Transform: transformOf(im.Pass()), Groups: []Group{},
	}
	for i := range s.Groups {
		m.Groups = append(m.Groups, Group{Label: s.Groups[i].Label, Preset: s.Groups[i].Preset})
	}
	m.Scene, err = json.Marshal(s.Spec())
	return m, err
}

func transformOf(p *sonar.Pass) [6]float64 {
	g := p.Grid
	return [6]float64{g.X, g.ColX, g.RowX, g.Y, g.ColY, g.RowY}
}

// bytesPerLabel is the usual length of a COCO annotation.
const bytesPerLabel = 200

// forecastSonar takes every rock that is expected near the swath to show.
func forecastSonar(s *scene.Scene, p *sonar.Pass, threads int) *Forecast {
	const bytesPerPixel, perPixel, perRock = 5, 5e-9, 2e-6
	g, rocks := p.Grid, 0.0
	for i := range s.Groups {
		rocks += expect(&s.Groups[i], p.Ground()).Rocks
	}
	pixels := float64(float64(g.Cols) * float64(g.Rows))
	rocks = float64(rocks * min(pixels*p.Pixel*p.Pixel/max(p.Ground().Area(), p.Pixel*p.Pixel), 1))
	bytes := float64(bytesPerPixel*pixels) + float64(bytesPerLabel*min(rocks, pixels))
	return &Forecast{
		Rocks: int64(rocks), Cells: int64(pixels), Cols: g.Cols, Rows: g.Rows, Tiles: g.Rows, Threads: threads,
		Bytes: bytes, DiskBytes: bytes, CoreSeconds: float64(perPixel*pixels) + float64(perRock*rocks),
	}
}
