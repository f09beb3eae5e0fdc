// Package workspace holds what every kind of run needs: the scene and its bed, the locked output
// folder, the check of the disk, and the journal from which a stopped run resumes.
package workspace

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/publish"
)

// Workspace is what one run holds open.
type Workspace struct {
	Options
	// OpenScene sets these.
	Scene  *scene.Scene
	OwnBed bed.Bed // the caller's ground, which takes the place of the scene's; or nil
	CRS    geo.CRS
	ToCRS  geo.Transform
	// Folder is set by Lock.
	Folder *publish.Folder

	survey *survey.Survey // or nil, for a scene without a bed file
	loaded *core.Box      // the ground that LoadBed was given
	opened *field.Field   // lends its shape files to later fields, which need not read them again
}

// OpenScene checks a scene, and reads the header of its bed file. A nil scene is the built-in one.
func (w *Workspace) OpenScene(ctx context.Context, s *scene.Scene, own bed.Bed) (err error) {
	if s == nil {
		s, err = scene.Builtin(scene.Options{})
	} else {
		err = s.Check()
	}
	if err != nil {
		return err
	}
	w.Scene, w.OwnBed, w.ToCRS = s, own, geo.Identity()
	if s.Bed.File == "" {
		w.CRS, err = geo.ParseCRS(s.CRS)
	} else if w.survey, err = survey.Open(ctx, survey.Spec{File: s.Bed.File, PositiveDown: s.Bed.PositiveDown, ZScale: s.Bed.ZScale}, s.CRS); err == nil {
		w.CRS, w.ToCRS = w.survey.CRS, w.survey.ToCRS
	}
	return err
}

// Lock takes a folder: the output folder, or a shard's own.
func (w *Workspace) Lock(dir string) (err error) {
	w.Folder, err = publish.Open(dir)
	return err
}

// Claim describes a run of a command that writes the named files.
func (w *Workspace) Claim(command string, names []string) publish.Claim {
	c := publish.Claim{Command: command, Names: names, Overwrite: w.Overwrite, Threads: w.Threads}
	if w.Scene != nil {
		c.Inputs = w.Scene.Files()
	}
	return c
}

// Commit moves the folder's drafts into place with their manifest, whose header it fills in.
func Commit[M any](ctx context.Context, w *Workspace, m *M, header *manifest.Header) error {
	return publish.Commit(ctx, w.Folder, m, (*publish.Header)(header))
}

// LoadBed reads the part of the bed file under some ground, into the folder's scratch if it is large.
func (w *Workspace) LoadBed(ctx context.Context, ground core.Box) error {
	return w.loadBed(ctx, ground, w.Folder.Scratch())
}

func (w *Workspace) loadBed(ctx context.Context, ground core.Box, scratch string) error {
	if w.survey == nil || w.OwnBed != nil {
		return nil
	}
	w.loaded = &ground
	return w.survey.Load(ctx, ground, scratch)
}

// NewField plans a scene's rocks on the workspace's bed.
func (w *Workspace) NewField(ctx context.Context, s *scene.Scene, near *core.Box) (*field.Field, error) {
	opts := field.Options{Bed: w.OwnBed, Shapes: w.opened, Near: near}
	if w.survey != nil && w.OwnBed == nil {
		opts.Bed = surveyedBed{w.survey}
	}
	if w.Folder != nil && near == nil { // a chip is small
		opts.Scratch = w.Folder.Scratch()
	}
	return field.New(ctx, s, opts)
}

// OpenField is NewField for the workspace's own scene, and passes the field's notes on to the user.
func (w *Workspace) OpenField(ctx context.Context) (*field.Field, error) {
	return w.OpenFieldNear(ctx, nil)
}

// OpenFieldNear is OpenField for a part of the ground: see [field.Options].
func (w *Workspace) OpenFieldNear(ctx context.Context, near *core.Box) (*field.Field, error) {
	f, err := w.NewField(ctx, w.Scene, near)
	if err != nil {
		return nil, err
	}
	for _, note := range f.Notes() {
		w.Note(note)
	}
	w.opened = f
	return f, w.warnOfListedOnNodata(ctx)
}

// Affine is the manifest's to_crs, or nil where the scene's coordinates are those of its CRS.
func (w *Workspace) Affine() *[6]float64 {
	f := w.ToCRS
	if f == geo.Identity() {
		return nil
	}
	return &[6]float64{f.X, f.XPerMetre, 0, f.Y, 0, f.YPerMetre}
}

// Close closes the bed file before the folder: NFS and Windows cannot remove a scratch folder that has
// an open file in it.
func (w *Workspace) Close() {
	if w.survey != nil {
		_ = w.survey.Close() // it was only read
	}
	if w.Folder != nil {
		w.Folder.Close()
	}
}

// surveyedBed is an open bed file as a [bed.Bed].
type surveyedBed struct{ file *survey.Survey }

func (b surveyedBed) NewSampler() bed.Sampler { return b.file.NewSampler() }
