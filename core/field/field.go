package field

import (
	"context"
	"fmt"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/body"
	"github.com/clast-rocks/clast/core/place"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/mesh/pointfile"
)

// Options tunes a field. The zero value serves a scene with a generated bed.
type Options struct {
	// Bed is the ground, which a scene with a bed file needs: see bed.Open.
	Bed bed.Bed
	// Batch is the number of rocks to work on at once, or 0 to suit the processor. It changes no result.
	Batch int
	// Shapes, if not nil, lends the hulls of its shape files, which are slow to make. Its groups must
	// have the same files and sizes as the scene's, as when only the seed differs.
	Shapes *Field
}

// Field is a scene made ready for drawing. It is safe for concurrent use.
type Field struct {
	scene *scene.Scene
	bed   bed.Bed
	plane *bed.Plane // the bed, if that is all it is
	batch int
	scans []*body.Scan // by group
	plan  *place.Plan
	scour scour
	notes []string
}

// New plans a field. That takes no time to speak of, except that a group with scour is searched for
// its largest rocks. The scene must not change afterwards.
func New(ctx context.Context, s *scene.Scene, opts Options) (*Field, error) {
	f := &Field{scene: s, bed: opts.Bed, batch: opts.Batch, scans: make([]*body.Scan, len(s.Groups))}
	if f.bed == nil {
		if s.Bed.File != "" {
			return nil, input.Errorf("the scene's bed is the file %s; open it with bed.Open and pass it as Options.Bed", s.Bed.File)
		}
		f.bed = bed.Generate(s)
	}
	if generated, ok := f.bed.(*bed.Generated); ok {
		f.plane = generated.Plane()
	}
	var err error
	for i := range s.Groups {
		if opts.Shapes != nil {
			f.scans[i] = opts.Shapes.scans[i]
		} else if f.scans[i], err = f.loadScan(ctx, &s.Groups[i], s.Tolerance); err != nil {
			return nil, fmt.Errorf("shape_file of group %d: %w", i, err)
		}
	}
	if f.plan, err = place.NewPlan(s, f.scans); err != nil {
		return nil, err
	}
	if err := f.planScour(ctx); err != nil {
		return nil, err
	}
	return f, nil
}

// loadScan gives nil for a group without a shape file.
func (f *Field) loadScan(ctx context.Context, g *scene.Group, tolerance float64) (*body.Scan, error) {
	if g.ShapeFile == "" {
		return nil, nil
	}
	points, warnings, err := pointfile.LoadWithWarnings(ctx, g.ShapeFile)
	if err != nil {
		return nil, err
	}
	f.notes = append(f.notes, warnings...)
	longest := g.DMax
	if len(g.Listed) > 0 {
		longest = 0
		for i := range g.Listed {
			longest = max(longest, float64(g.Listed[i].Length))
		}
	}
	scan, err := hull.NewScan(ctx, points, longest, tolerance)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", g.ShapeFile, err)
	}
	return body.NewScan(scan), nil
}

// Notes are what planning found that a user should know.
func (f *Field) Notes() []string { return f.notes }

// Scene is the scene that the field was planned for.
func (f *Field) Scene() *scene.Scene { return f.scene }

// Bed is the ground before any scour.
func (f *Field) Bed() bed.Bed { return f.bed }

// Reach is the furthest that any rock extends from its centre.
func (f *Field) Reach() float64 { return f.plan.Reach() }

// Identify gives the group and lithology of the rock with an id. The group is −1 for 0, which marks
// the bed, and for a number past every id.
func (f *Field) Identify(id uint32) (group int, l core.Lithology) { return f.plan.Identify(id) }
