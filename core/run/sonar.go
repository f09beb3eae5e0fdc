package run

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"os"

	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/stage"
	"github.com/clast-rocks/clast/internal/timing"
)

// SonarOptions describe a sonar run. The zero value images the built-in scene into "sonar".
type SonarOptions struct {
	Scene *scene.Scene
	Output
}

// SonarManifest is the manifest.json of a sonar image.
type SonarManifest struct {
	stage.Manifest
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
	src, err := openSource(ctx, o.Scene)
	if err != nil {
		return nil, err
	}
	defer src.close()
	folder, err := stage.Open(o.Dir, stage.Claim{Command: "sonar", Names: sonarNames(), Inputs: o.Scene.Files()})
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	forecast := forecastSonar(o.Scene, pass, o.Threads)
	if err := o.checkDisk(forecast.DiskBytes, ""); err != nil {
		return nil, err
	}
	if int64(pass.Grid.Cols)*int64(pass.Grid.Rows) > math.MaxInt32 {
		o.Note("pycocotools cannot decode the masks of an image of more than 2³¹ pixels; shorten sonar.track if you need it to")
	}
	o.Starting(forecast)

	if err := src.load(ctx, pass.Ground(), folder.Scratch()); err != nil {
		return nil, err
	}
	f, err := src.newField(ctx)
	if err != nil {
		return nil, err
	}
	for _, note := range f.Notes() {
		o.Note(note)
	}
	imager, err := sonar.NewImager(f, pass, sonar.Options{})
	if err != nil {
		return nil, err
	}
	m, err := newSonarManifest(src, imager)
	if err != nil {
		return nil, err
	}
	files := &sonarFiles{imager: imager, classes: coco.ClassesOf(o.Scene), manifest: m}
	if err := withFiles(folder, sonarNames(), func(open []*os.File) error { return files.write(ctx, open, src, o.Output) }); err != nil {
		return nil, err
	}
	timing.CountRocks(ctx, m.Rocks)
	if err := folder.Commit(ctx, m); err != nil {
		return nil, err
	}
	return m, nil
}

// withFiles stages some files, and keeps them open for the length of a call.
func withFiles(folder *stage.Folder, names []string, use func([]*os.File) error) (err error) {
	var files []*os.File
	defer func() {
		for _, f := range files {
			err = errors.Join(err, f.Close())
		}
	}()
	for _, name := range names {
		f, err := folder.Create(name)
		if err != nil {
			return err
		}
		files = append(files, f)
	}
	return use(files)
}

func newSonarManifest(src *source, im *sonar.Imager) (m *SonarManifest, err error) {
	s, g := src.scene, im.Pass().Grid
	m = &SonarManifest{
		Extent: [4]float64{s.Extent.XMin, s.Extent.YMin, s.Extent.XMax, s.Extent.YMax}, Cell: s.Cell, CRS: s.CRS, ToCRS: src.affine(),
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
