// Package plan does the part of a field that every tile shares: it loads the files of bodies, counts the
// rocks of each group, and finds the rocks that get a scour pit.
package plan

import (
	"context"
	"fmt"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/core/internal/settle"
	"github.com/clast-rocks/clast/core/scene"
)

// Plan is a scene made ready for drawing. It is safe for concurrent use. Its fields are hidden because
// the public field.Field is this same struct.
type Plan struct {
	scene  *scene.Scene
	bed    bed.Bed
	models []body.Models // by group
	groups *place.Groups
	pits   scour.Pits
	layout *settle.Layout // nil if rocks overlap
	notes  []string
}

// New plans a scene on a bed. shapes, if not nil, lends the bodies of its files, which are slow
// to make. Its groups must have the same files and sizes as the scene's. near is as in field.Options.
func New(ctx context.Context, s *scene.Scene, b bed.Bed, shapes *Plan, near *core.Box) (*Plan, error) {
	p := &Plan{scene: s, bed: b, models: make([]body.Models, len(s.Groups))}
	err := p.loadModels(ctx, shapes)
	if err != nil {
		return nil, err
	}
	if p.groups, err = place.NewGroups(ctx, s, p.models, p.newUnscouredSeater); err != nil {
		return nil, err
	}
	if s.Contact == scene.Solid {
		p.layout = settle.NewLayout(s, p.groups, p.models)
	}
	if err := p.digPits(ctx, near); err != nil {
		return nil, err
	}
	if p.layout != nil && shapes == nil { // the lender has had the note
		if err := p.noteListedOverlap(ctx); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *Plan) noteListedOverlap(ctx context.Context) error {
	first, second, err := p.layout.ListedOverlap(ctx, p.NewSeater())
	if first != 0 {
		p.notes = append(p.notes, fmt.Sprintf("some listed rocks overlap, such as those with ids %d and %d; they are measurements, so they stay as they are", first, second))
	}
	return err
}

// Scene is the one that was planned.
func (p *Plan) Scene() *scene.Scene { return p.scene }

// Bed is the ground before any scour.
func (p *Plan) Bed() bed.Bed { return p.bed }

// Groups has the counts and ids of the rocks.
func (p *Plan) Groups() *place.Groups { return p.groups }

// Models says how the bodies of a group are made.
func (p *Plan) Models(group int) body.Models { return p.models[group] }

// Layout says how solid rocks settle. It is nil if rocks overlap.
func (p *Plan) Layout() *settle.Layout { return p.layout }

// SettleAhead settles the solid rocks of some ground for the tiles that will need them, beside any other
// goroutines that do. It leaves errors to those tiles.
func (p *Plan) SettleAhead(ctx context.Context, ground core.Box) {
	if p.layout != nil {
		_ = p.layout.NewSettler(p.NewSeater()).EachLeftOut(ground, ctx.Err, func(*settle.LeftOut) {})
	}
}

// Notes are what planning found that a user should know.
func (p *Plan) Notes() []string { return p.notes }

func (p *Plan) newUnscouredSeater() *seat.Seater { return seat.New(p.scene, p.bed, new(scour.Pits)) }

// NewSeater gives a seater for the scoured bed.
func (p *Plan) NewSeater() *seat.Seater { return seat.New(p.scene, p.bed, &p.pits) }
