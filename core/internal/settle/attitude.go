package settle

import "github.com/clast-rocks/clast/internal/space"

// attitude is how a stone is held as it falls.
//
// Left to gravity, a stone soon forgets how it was let go, and a pile has no fabric. A current imbricates
// gravel by pressing on each stone until that lodges. So does a torque here, but only until the stone first
// slows: it must then stand without it, and slips on if it cannot.
type attitude struct {
	// tilt is the axis about which it is tilted from lying flat, as [rotation.turned] takes it.
	tilt space.Vec
	// facing, unless it is zero, is the direction that its top is pressed toward.
	facing space.Vec
}

// These were tuned so that the surface of a bed of worn stones has the mean dip that is asked for. A
// stiffer press would give that too, but fewer stones would stay when the pile is let go.
const (
	// stiffness is the turn of a step, over its descent, for each radian that the stone is out.
	stiffness = 1.2
	// Gravity flattens a stone against the press, which therefore aims at a dip so many times as steep.
	steeper = 1.6
)

// imbricated presses a stone toward the dip that it was seated with. It starts so far from there.
func imbricated(st *stone, off space.Vec) attitude {
	top := space.Widen(st.pose.Z)
	top = space.Vec{X: top.X, Y: top.Y, Z: top.Z / steeper}.Unit()
	return attitude{tilt: space.Vec{X: -top.Y, Y: top.X}.Scale(2 / (1 + top.Z)).Add(off), facing: top}
}

func (a *attitude) isPressed() bool { return a.facing != space.Vec{} }

// turn is what the press adds to a step, for a stone whose top faces some way.
func (a *attitude) turn(top space.Vec, descent float64) space.Vec {
	return top.Unit().Cross(a.facing).Scale(stiffness * descent)
}
