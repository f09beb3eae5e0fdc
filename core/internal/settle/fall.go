package settle

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/internal/contact"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// fall is one stone on its way down among fixed ones.
//
// It has no time and no bounce. Each step is the nearest one to a short descent that the present contacts
// allow without friction, so the stone slides and turns deep into a hollow. Friction only decides whether
// it may stop there. A stone that stopped as soon as friction could hold it would bear no load.
type fall struct {
	stones *stones
	ground *scour.Ground

	stone       *stone
	solid       contact.Convex
	orientation rotation
	half        space.Vec // of its extents
	// length is the stone's, and radius bounds it about the solid's centre.
	length, radius float64
	// aim is the gap that contacts are to have.
	aim float64
	// An upright stone slides on the bed, and turns about the vertical if it may turn.
	upright, mayTurn bool

	neighbours []neighbour
	searchedAt space.Vec
	bed        bedContact

	constraints []contact.Constraint
	points      []*point // of each constraint but those of walls, which come last
	solver      contact.Solver
}

// ending is how a fall has ended.
type ending uint8

const (
	resting  ending = iota
	passedOn        // a later section must take it: it needs a wall that is not firm, or lies in the margin
	lost            // it has not come to rest, or has left the bed's data
)

// These were tuned on piles of rounded and of angular rocks, three layers deep, for the fewest steps at
// which nine rocks in ten stay when the pile is let go in Bullet.
const (
	// The descent that a step tries, in the stone's lengths: at first, and at the least.
	firstDescent, leastDescent = 0.12, 0.12 / 16
	// carry is the share of a step that is added to the next, which hurries a stone off gentle slopes.
	carry = 0.7
	// lever, in lengths, turns angles into distances. A longer one makes a stone slide rather than roll.
	lever = 0.4
	// A stone is tried for rest after two steps under slowStep of its lengths. Less gives denser piles
	// that stand better, for more steps.
	slowStep = 0.018
)

// budget is how far a stone may go sideways, in its lengths, and how many steps it may take.
type budget struct {
	run   float64
	steps int
}

var (
	// A stone that needs more than the usual is on its way down a boulder or a bare slope. It is quicker
	// to drop it again at the foot.
	usualFall = budget{6, 120}
	// Where boulders lie on boulders, each foot is another flank, and the stone must sift down between them.
	siftingFall = budget{36, 720}
)

// isDwarfedBy reports whether another stone is too large for this one to run all the way down, in a usual fall.
func (st *stone) isDwarfedBy(other *simd.Ellipsoid) bool {
	return other.Radius > float32(usualFall.run/2)*st.length
}

// run lets a stone fall from where it is. Walls keep its centre within a box, and those that lie on the
// sides of a firm box may hold it for good.
func (f *fall) run(st *stone, how attitude, allowed budget, within, firm core.Box) (ending, error) {
	f.begin(st, how.tilt, false)
	var step contact.Motion
	pace := pace{length: f.length, descent: firstDescent * f.length, lowest: math.Inf(1)}
	start, onWall, slips := f.solid.Centre, false, 0
	for range allowed.steps {
		apart, err := f.findContacts(pace.descent / 2)
		run := space.Vec{X: f.solid.Centre.X - start.X, Y: f.solid.Centre.Y - start.Y}
		if err != nil || f.bed.missing || run.Dot(run) > allowed.run*allowed.run*f.length*f.length {
			return lost, err
		}
		if centre := f.boxCentre(); pace.slow() && apart && within.Grow(-roundingMargin).Contains(centre.X, centre.Y) {
			if f.holds(firm) {
				return resting, nil
			}
			if slips++; onWall && slips > 1 {
				return passedOn, nil
			}
			pace.restart()
		}
		up, wish := space.Vec{Z: 1}, step.Scale(carry)
		if slips == 0 && f.onBedAlone() { // without friction it would never stop on a slope
			up = f.bed.manifold.normal
		}
		if wish.Shift = wish.Shift.Sub(up.Scale(pace.descent)); pace.slow() && !apart { // all that it lacks is to come clear
			wish = contact.Motion{Shift: up.Scale(-pace.descent / 10)}
		} else if slips == 0 && how.isPressed() {
			wish.Turn = wish.Turn.Add(how.turn(f.solid.Z, pace.descent))
		}
		f.constrain(within, float64(1.5*pace.descent))
		step = f.solve(&wish)
		onWall = slices.ContainsFunc(f.constraints[len(f.points):], func(c contact.Constraint) bool { return c.Active })
		pace.follow(&step, f.solid.Centre.Z)
		f.move(&step)
	}
	return lost, nil
}

// pace sets the size of a fall's steps. Contacts are taken as planes, so long steps end in rattling.
type pace struct {
	length, descent float64
	lowest          float64 // height so far
	// These count the last steps that have brought the stone no lower, and that were slow.
	idleSteps, slowSteps int
}

func (p *pace) slow() bool { return p.slowSteps >= 2 }

// restart is for a stone that has slowed down where it cannot stay.
func (p *pace) restart() { p.slowSteps, p.descent = 0, max(p.descent, firstDescent/2*p.length) }

// follow takes note of a step from some height, and shortens it if it is too long to trust.
func (p *pace) follow(step *contact.Motion, height float64) {
	size, first := step.Size(), float64(firstDescent*p.length)
	if p.slowSteps++; size > slowStep*p.length {
		p.slowSteps = 0
	}
	if height < p.lowest-float64(0.03*p.descent) {
		if p.lowest, p.idleSteps = height, 0; -step.Shift.Z > p.descent/2 {
			p.descent = min(2*p.descent, first)
		}
	} else if p.idleSteps++; p.idleSteps == 2 {
		p.descent, p.idleSteps, p.lowest = max(p.descent/2, leastDescent*p.length), 0, height
	}
	if limit := max(1.5*p.descent, first/2); size > limit {
		*step = step.Scale(limit / size)
	}
}

func (f *fall) begin(st *stone, tilt space.Vec, upright bool) {
	f.stone, f.upright, f.length = st, upright, float64(st.length)
	f.half = space.Vec{X: f.length, Y: float64(st.batch.Width[st.row]), Z: float64(st.batch.Height[st.row])}.Scale(0.5)
	f.stones.bound(&f.solid, st)
	f.stones.refine(&f.solid, st)
	f.orientation, f.radius = flatAlong(st.pose.X).turned(tilt), float64(st.radius)+f.solid.Centre.Sub(st.centre).Length()
	f.pose()
	// Rounding must leave a gap under 1% of the length, so for the smallest stones the aim is negative.
	f.aim = min(0.001*f.length, float64(0.006*f.length)-roundingError)
	f.neighbours, f.searchedAt = f.neighbours[:0], space.Vec{Z: math.Inf(1)}
	f.bed.begin(st)
}

func (f *fall) pose() {
	f.solid.X, f.solid.Y = f.orientation.apply(space.Vec{X: f.half.X}), f.orientation.apply(space.Vec{Y: f.half.Y})
	f.solid.Z = f.orientation.apply(space.Vec{Z: f.half.Z})
}

// onBedAlone reports whether the bed bore on the last step, and no stone did.
func (f *fall) onBedAlone() bool {
	if !f.bed.manifold.bears() {
		return false
	}
	for i := range f.neighbours {
		if f.neighbours[i].manifold.bears() {
			return false
		}
	}
	return true
}

// boulderUnder gives a stone that this one touches, and is dwarfed by.
func (f *fall) boulderUnder() *stone {
	for i := range f.neighbours {
		if n := &f.neighbours[i]; n.manifold.n > 0 && f.stone.isDwarfedBy(&n.stone.ellipsoid) {
			return n.stone
		}
	}
	return nil
}

// boxCentre is the stone's position, which for a scanned one is not its centre of mass.
func (f *fall) boxCentre() space.Vec {
	return f.solid.Centre.Sub(f.solid.Offset(space.Widen(f.stone.middle)))
}

// move takes a step, and lowers the bounds on the gaps by the most that it can have closed them.
func (f *fall) move(step *contact.Motion) {
	angle := step.Turn.Scale(1 / (lever * f.length))
	f.solid.Centre, f.orientation = f.solid.Centre.Add(step.Shift), f.orientation.turned(angle)
	f.pose()
	sweep := float64(angle.Length() * f.radius)
	for i := range f.neighbours {
		n := &f.neighbours[i]
		n.gap -= n.pair.Normal.Dot(step.Shift) + sweep
	}
	f.bed.gap -= float64(3*step.Shift.Length()) + sweep // the bed may be steep
}
