package settle

import (
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/core/internal/site"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// shifter moves rocks aside on the bed.
type shifter struct {
	stones *stones
	seater *seat.Seater
	fall   *fall

	spots  simd.Spots
	others []simd.Ellipsoid
	one    body.Batch
}

const (
	// Spots are tried in rings. The first ends firstRing lengths from where a rock was drawn, and each
	// further one twice as far out.
	firstRing, spotsPerRing = 1.5, 16
	// The search ends at a ring that has so many rocks in it: the bed is full.
	fullCrowd = 48
)

// moveAside seats a stone at the nearest of some spots that has room, if one has. Its centre stays within
// some bounds and within its group's region.
func (m *shifter) moveAside(i int, r *place.Rock, g *group, bounds core.Box) (moved bool, err error) {
	st := &m.stones.list[i]
	origin, originPose := st.centre, st.pose
	spots, crowd := spotsPerRing, fullCrowd
	if g.staysUpright() { // it cannot pile, so it looks harder
		spots, crowd = 4*spots, 16*crowd
	}
	m.spots.Resize(spots)
	m.spots.Outer, m.spots.Phase = 0, float32(keyOf(r, forSeat).Float())
	furthest, outer := g.furthestMove-roundingMargin, float64(firstRing*float64(r.Length))
	for m.others = m.others[:0]; len(m.others) < crowd && m.spots.Outer < float32(furthest); outer *= 2 {
		outer = min(outer, furthest)
		m.spots.Inner, m.spots.Outer = m.spots.Outer, float32(outer)
		m.others = m.stones.ellipsoidsNear(m.others[:0], origin, outer+float64(st.reach), origin.Z+outer+float64(st.ellipsoid.HalfHeight))
		simd.ScoreSeats(&m.spots, &st.ellipsoid, m.others)
		for k, room := range m.spots.Score {
			if !(room > 0) {
				continue
			}
			moved := *r
			moved.X, moved.Y = precision.RoundLength(origin.X+float64(m.spots.X[k])), precision.RoundLength(origin.Y+float64(m.spots.Y[k]))
			heading := st.batch.Heading[st.row]
			if g.columns {
				st.centre, st.pose = space.Vec{X: moved.X, Y: moved.Y, Z: origin.Z}, originPose
				heading = m.closeRanks(st, &moved, origin, g, bounds)
			}
			if !bounds.Contains(moved.X, moved.Y) || !g.allows(moved.X, moved.Y, origin) {
				continue
			}
			if ok, err := m.seatAt(st, moved.X, moved.Y, heading); err != nil {
				return false, err
			} else if ok && m.stones.hasRoom(i) {
				*r = moved
				st.measure()
				m.stones.fix(i)
				return true, nil
			}
		}
	}
	st.centre, st.pose = origin, originPose
	return false, nil
}

// allows reports whether a rock of the group may move to a point from where it was drawn.
func (g *group) allows(x, y float64, origin space.Vec) bool {
	way := space.Vec{X: x - origin.X, Y: y - origin.Y}
	return way.Dot(way) <= g.furthestMove*g.furthestMove && slices.ContainsFunc(g.Region, func(b core.Box) bool { return b.Contains(x, y) }) &&
		(g.Site == nil || (*site.Site)(g.Site).Weight(x, y) > 0)
}

// closeRanks slides a column from where it stands toward the middle of the columns round it, until it
// is shoulder to shoulder with them. It moves r there, and returns its heading.
func (m *shifter) closeRanks(st *stone, r *place.Rock, origin space.Vec, g *group, bounds core.Box) (heading float32) {
	var middle simd.Vec
	for i := range m.others {
		middle = middle.Add(m.others[i].Centre)
	}
	centre, long := m.fall.slide(st, origin.Add(space.Widen(middle).Scale(1/float64(max(len(m.others), 1)))), !g.Heading.Aligned, bounds.Intersect(g.Bounds()))
	if r.X, r.Y = precision.RoundLength(centre.X), precision.RoundLength(centre.Y); g.Heading.Aligned {
		return st.batch.Heading[st.row]
	}
	one := st.alone(&m.one)
	one.Poses.X.Set(0, long.Narrow())
	simd.Headings(one.Heading, one.Poses.X.X[:1], one.Poses.X.Y[:1], precision.HeadingSteps)
	r.SetHeading(one.Heading[0])
	return one.Heading[0]
}

// seatAt seats a stone at a point, unless it may not lie there.
func (m *shifter) seatAt(st *stone, x, y float64, heading float32) (ok bool, err error) {
	one := st.alone(&m.one)
	one.X[0], one.Y[0], one.Heading[0] = x, y, heading
	if err := m.seater.Seat(one); err != nil || seat.Rejected(one, 0) {
		return false, err
	}
	st.centre.X, st.centre.Y, st.centre.Z = x, y, one.Z[0]
	one.Poses.Load(&st.pose, 0)
	return true, nil
}

// alone makes a batch of the stone's rock alone, with the columns that seating reads but for its position.
func (st *stone) alone(one *body.Batch) *body.Batch {
	from, i := st.batch, st.row
	if one.Len() == 0 {
		one.Resize(1)
	}
	one.CopyKind(from)
	one.ID[0], one.Length[0], one.Width[0], one.Height[0] = from.ID[i], from.Length[i], from.Width[i], from.Height[i]
	one.Heading[0], one.Burial[0], one.Exponent[0] = from.Heading[i], from.Burial[i], from.Exponent[i]
	one.TiltAlong[0], one.TiltAcross[0], one.BodySeed[0], one.PlaneCount[0] = from.TiltAlong[i], from.TiltAcross[i], from.BodySeed[i], from.PlaneCount[i]
	return one
}
