package run

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/raster"
)

// workspace is what a run holds open: the scene's bed file if it has one, and the output folder once
// that is locked.
type workspace struct {
	scene  *scene.Scene
	survey *bed.Survey
	loaded *core.Box // the ground that loadBed was given
	crs    raster.CRS
	toCRS  raster.Transform
	folder *publish.Folder
	opened *field.Field // lends its shape files to later fields, which need not read them again
}

// openWorkspace reads no more of a bed file than its header. The caller must close it.
func openWorkspace(ctx context.Context, s *scene.Scene) (*workspace, error) {
	if s.Bed.File == "" {
		crs, err := raster.ParseCRS(s.CRS)
		return &workspace{scene: s, crs: crs, toCRS: raster.Identity()}, err
	}
	survey, err := bed.Open(ctx, s.Bed, s.CRS)
	if err != nil {
		return nil, err
	}
	return &workspace{scene: s, survey: survey, crs: survey.CRS, toCRS: survey.ToCRS}, nil
}

// lock takes the folder in which a command will write some files.
func (w *workspace) lock(dir string) (err error) {
	w.folder, err = publish.Open(dir)
	return err
}

// loadBed reads the part of the bed file under some ground, into the folder's scratch if it is large.
func (w *workspace) loadBed(ctx context.Context, ground core.Box) error {
	if w.survey == nil {
		return nil
	}
	w.loaded = &ground
	return w.survey.Load(ctx, ground, w.folder.Scratch())
}

// newField plans a scene's rocks on the workspace's bed.
func (w *workspace) newField(ctx context.Context, s *scene.Scene) (*field.Field, error) {
	opts := field.Options{Shapes: w.opened}
	if w.survey != nil {
		opts.Bed = w.survey
	}
	return field.New(ctx, s, opts)
}

// openField is newField for the workspace's own scene, and passes on what the user should know.
func (w *workspace) openField(ctx context.Context, o Output) (*field.Field, error) {
	f, err := w.newField(ctx, w.scene)
	if err != nil {
		return nil, err
	}
	for _, note := range f.Notes() {
		o.Note(note)
	}
	w.opened = f
	return f, w.warnOfListedOnNodata(ctx, o)
}

// affine is the manifest's to_crs, or nil where the scene's coordinates are those of its CRS.
func (w *workspace) affine() *[6]float64 {
	f := w.toCRS
	if f == raster.Identity() {
		return nil
	}
	return &[6]float64{f.X, f.XPerMetre, 0, f.Y, 0, f.YPerMetre}
}

// close lets go of the bed file first: NFS and Windows cannot remove a scratch folder with an open
// file in it.
func (w *workspace) close() {
	if w.survey != nil {
		_ = w.survey.Close() // it was only read
	}
	if w.folder != nil {
		w.folder.Close()
	}
}
