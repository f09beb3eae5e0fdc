package field

import (
	"context"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
)

// Options tunes a field. The zero value serves a scene with a generated bed.
type Options struct {
	// Bed is the ground, which a scene with a bed file needs: see bed.Open. The scene's patches are
	// laid on it, and so are its relief and ripples if it names a bed file.
	Bed bed.Bed
	// Shapes, if not nil, lends the bodies of its shape files and mesh files, which are slow to make. Its groups
	// must have the same files and sizes as the scene's, as when only the seed differs.
	Shapes *Field
	// Near, if not nil, is all the ground that will be drawn. A large group with scour is then searched only there, and
	// its pits go to the rocks over the length that scour_max_rocks of them exceed on average.
	Near *core.Box
	// Scratch, if not empty, is a folder for the solid rocks that have settled and do not fit in memory. Without it, each
	// row of tiles of a very wide field settles them again. Remove the folder when you have done with the field.
	Scratch string
}

// Field is a scene made ready for drawing. It is safe for concurrent use.
type Field plan.Plan

func (f *Field) plan() *plan.Plan { return (*plan.Plan)(f) }

// New plans a field. That takes no time to speak of, except that a group with scour is searched for
// its largest rocks. The scene must not change afterwards.
func New(ctx context.Context, s *scene.Scene, opts Options) (*Field, error) {
	if s == nil {
		return nil, input.Errorf("there is no scene: make one with scene.Parse or scene.Resolve")
	}
	if opts.Bed == nil && s.Bed.File != "" {
		return nil, input.Errorf("the scene's bed is the file %s; open it with bed.Open and pass it as Options.Bed", s.Bed.File)
	}
	if _, whole := opts.Bed.(*generated.Bed); !whole { // another field's bed has its ripples and patches already
		opts.Bed = generated.New(s, opts.Bed)
	}
	sameFile := func(a, b scene.Group) bool {
		return a.ShapeFile == b.ShapeFile && slices.Equal(a.MeshFiles, b.MeshFiles) && a.Upright == b.Upright && a.YUp == b.YUp
	}
	if opts.Shapes != nil && !slices.EqualFunc(opts.Shapes.plan().Scene().Groups, s.Groups, sameFile) {
		return nil, input.Errorf("the field in Options.Shapes has other groups or shape files than the scene: leave it nil")
	}
	p, err := plan.New(ctx, s, opts.Bed, opts.Shapes.plan(), opts.Near)
	if err == nil && p.Layout() != nil {
		p.Layout().SpillTo(opts.Scratch)
	}
	return (*Field)(p), err
}

// Notes are what planning found that a user should know.
func (f *Field) Notes() []string { return f.plan().Notes() }

// Identify gives the group and lithology of the rock with an id. The group is −1 for 0, which marks
// the bed, and for a number past every id.
func (f *Field) Identify(id uint32) (group int, l core.Lithology) {
	return f.plan().Groups().Identify(id)
}

// Reach is the furthest that any rock extends from its centre.
func (f *Field) Reach() float64 { return f.plan().Groups().Reach() }

// Bed is the ground before any scour.
func (f *Field) Bed() bed.Bed { return f.plan().Bed() }
