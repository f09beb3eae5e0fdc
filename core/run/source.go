package run

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/raster"
)

// LoadScene is [scene.Load] for any scene, with a bed file or without.
func LoadScene(ctx context.Context, path string, opts scene.Options) (*scene.Scene, error) {
	opts.Survey = bed.Describe(ctx)
	return scene.Load(path, opts)
}

// source is a scene with its bed file open, if it has one.
type source struct {
	scene  *scene.Scene
	survey *bed.Survey
	crs    raster.CRS
	toCRS  bed.Frame
	shapes *field.Field // an earlier field of the scene, if there is to be more than one
}

func openSource(ctx context.Context, s *scene.Scene) (*source, error) {
	if s.Bed.File == "" {
		crs, err := raster.ParseCRS(s.CRS)
		return &source{scene: s, crs: crs, toCRS: bed.Identity()}, err
	}
	survey, err := bed.Open(ctx, s.Bed, s.CRS)
	if err != nil {
		return nil, err
	}
	return &source{scene: s, survey: survey, crs: survey.CRS, toCRS: survey.ToCRS}, nil
}

// load reads the part of the bed file under some ground, into a scratch folder if it is large.
func (s *source) load(ctx context.Context, ground core.Box, scratch string) error {
	if s.survey == nil {
		return nil
	}
	return s.survey.Load(ctx, ground, scratch)
}

func (s *source) newField(ctx context.Context) (*field.Field, error) {
	opts := field.Options{Shapes: s.shapes}
	if s.survey != nil {
		opts.Bed = s.survey
	}
	return field.New(ctx, s.scene, opts)
}

// affine is the manifest's to_crs, or nil where the scene's coordinates are those of its CRS.
func (s *source) affine() *[6]float64 {
	f := s.toCRS
	if f == bed.Identity() {
		return nil
	}
	return &[6]float64{f.X, f.XPerMetre, 0, f.Y, 0, f.YPerMetre}
}

// close may be called more than once.
func (s *source) close() {
	if s.survey != nil {
		_ = s.survey.Close() // it was only read
		s.survey = nil
	}
}
