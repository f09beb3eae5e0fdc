package settle

import (
	"iter"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/contact"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// What the contacts of a falling stone, and the walls round it, allow it to do.

// constrain lists the constraints of the contacts and of the sides of a box that are within reach of a step.
func (f *fall) constrain(within core.Box, reach float64) {
	f.constraints, f.points = f.constraints[:0], f.points[:0]
	for m := range f.manifolds {
		for k := range m.n {
			p := &m.points[k]
			arm := f.solid.Offset(p.onStone)
			if gap := m.normal.Dot(f.solid.Centre.Add(arm).Sub(p.onOther)); gap < reach {
				f.addConstraint(m.normal, arm, f.aim-gap, p.active)
				f.points = append(f.points, p)
			}
		}
	}
	for inward, room := range f.walls(within) {
		if room < reach {
			f.addConstraint(inward, space.Vec{}, -room, false)
		}
	}
}

// walls yields each side of a box, and how far the stone's centre may still go toward it. It stops a little
// short, since a step is not exact.
func (f *fall) walls(box core.Box) iter.Seq2[space.Vec, float64] {
	return func(yield func(inward space.Vec, room float64) bool) {
		centre, short := f.boxCentre(), float64(0.004*f.length)+roundingMargin
		_ = yield(space.Vec{X: 1}, centre.X-box.XMin-short) && yield(space.Vec{X: -1}, box.XMax-centre.X-short) &&
			yield(space.Vec{Y: 1}, centre.Y-box.YMin-short) && yield(space.Vec{Y: -1}, box.YMax-centre.Y-short)
	}
}

// addConstraint asks that the point at the end of an arm move at least so far along a direction.
func (f *fall) addConstraint(direction, arm space.Vec, least float64, active bool) {
	f.constraints = simd.Resize(f.constraints, len(f.constraints)+1)
	c := &f.constraints[len(f.constraints)-1]
	c.Push.Shift, c.Push.Turn, c.Least, c.Active = direction, arm.Cross(direction).Scale(1/(lever*f.length)), least, active
	if f.upright {
		if c.Push.Shift.Z, c.Push.Turn.X, c.Push.Turn.Y = 0, 0, 0; !f.mayTurn {
			c.Push.Turn.Z = 0
		}
	}
}

// solve gives the step nearest to a wish that the constraints allow.
func (f *fall) solve(wish *contact.Motion) contact.Motion {
	step := f.solver.Solve(wish, f.constraints, 2e-4*f.length)
	for k, p := range f.points {
		p.active = f.constraints[k].Active
	}
	return step
}

// holds reports whether the contacts that touch, with their friction, and the sides of a box can hold the
// stone still. Each cone of friction is taken as four pushes.
func (f *fall) holds(firm core.Box) bool {
	// Stone on stone has a friction of about 0.7, and less leaves a margin for the load of later stones.
	const stoneFriction, bedFriction, unopposedShare = 0.4, 0.68, 0.003
	touching := f.aim + float64(0.005*f.length)
	f.constraints = f.constraints[:0]
	for m := range f.manifolds {
		across := m.normal.Perpendicular().Scale(stoneFriction)
		if m == &f.bed.manifold {
			across = m.normal.Perpendicular().Scale(bedFriction)
		}
		along := m.normal.Cross(across)
		for _, p := range m.points[:m.n] {
			arm := f.solid.Offset(p.onStone)
			apart := f.solid.Centre.Add(arm).Sub(p.onOther)
			if m.normal.Dot(apart) < touching && (m == &f.bed.manifold || !f.mayHaveLeftCorner(apart.Cross(m.normal))) {
				for _, grip := range [...]space.Vec{across, along, across.Scale(-1), along.Scale(-1)} {
					f.addConstraint(m.normal.Add(grip), arm, 0, false)
				}
			}
		}
	}
	for inward, room := range f.walls(firm) {
		if room < 0.003*f.length {
			f.addConstraint(inward, space.Vec{}, 0, false)
		}
	}
	slip := f.solver.Solve(&contact.Motion{Shift: space.Vec{Z: -1}}, f.constraints, unopposedShare/10)
	return slip.Size() < unopposedShare
}

// mayHaveLeftCorner reports whether a faceted stone has slid so far since a contact was measured that it may touch there no more.
func (f *fall) mayHaveLeftCorner(slide space.Vec) bool {
	const furthest = 0.04 // of its length
	return f.solid.Cloud != nil && slide.Dot(slide) > furthest*furthest*f.length*f.length
}
