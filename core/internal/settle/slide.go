package settle

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/contact"
	"github.com/clast-rocks/clast/internal/space"
)

// slide is a fall on its side: it pushes an upright stone over the bed toward a point, and returns its
// centre and its long axis. The stone may still overlap another, if there is no room.
func (f *fall) slide(st *stone, toward space.Vec, mayTurn bool, bounds core.Box) (centre, long space.Vec) {
	f.begin(st, space.Vec{}, true)
	f.mayTurn = mayTurn
	// The push halves whenever it gains little, and the last steps only move the stone clear.
	const maxSlideSteps, firstPush, lastPush = 24, 0.25, 0.02
	push, reach := float64(firstPush*f.length), float64(firstPush*f.length)
	for range maxSlideSteps {
		if apart := f.findNeighbourContacts(max(push, 0.01*f.length)); push == 0 && apart {
			break
		}
		f.constrain(bounds, reach)
		way := space.Vec{X: toward.X - f.solid.Centre.X, Y: toward.Y - f.solid.Centre.Y}
		way = way.Scale(1 / max(way.Length(), f.length))
		step := f.solve(&contact.Motion{Shift: way.Scale(push)})
		if step.Size() > 2*reach {
			break // it is wedged where it does not fit
		}
		f.move(&step)
		if step.Shift.Dot(way) < push/4 {
			if push = float64(push / 2); push < lastPush*f.length {
				push = 0
			}
		}
	}
	return f.solid.Centre, f.solid.X
}
