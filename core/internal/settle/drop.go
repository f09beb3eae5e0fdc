package settle

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// dropper lays rocks on top of others.
type dropper struct {
	stones *stones
	seater *seat.Seater
	fall   *fall

	spots  simd.Spots
	others []simd.Ellipsoid
	one    body.Batch
}

// pen is where a rock may come to rest.
type pen struct {
	// within bounds its centre. The sides act as walls.
	within core.Box
	// A wall that is also a side of firm may hold it for good.
	firm core.Box
	// If it needs any other wall, it is passed on where its section may do so, and else dropped again.
	level   *level
	section key
}

const (
	// A rock is dropped at the lowest of so many spots within so many lengths. Dropped where it was
	// drawn, it would build towers.
	dropSpots, dropReach = 32, 1.2
	// maxDrops is how often a rock is dropped, each time from further afield, before it is left out.
	maxDrops = 6
	// maxTilt is the most by which a rock is tilted about each level axis before it falls, in about radians.
	maxTilt = 1
)

// drop lets stone i fall until it rests or is passed on, and moves r there.
func (d *dropper) drop(i int, r *place.Rock, g *group, p *pen, result *outcome) (ending, error) {
	st, draws := &d.stones.list[i], keyOf(r, forDrop).Stream()
	if seat.Rejected(st.batch, int(st.row)) { // it was passed on from a place where it may not lie
		return lost, nil
	}
	start := st.centre
	start.X, start.Y = min(max(start.X, p.within.XMin), p.within.XMax), min(max(start.Y, p.within.YMin), p.within.YMax)
	var avoid space.Vec
	allowed := usualFall
	for try := range maxDrops {
		if !d.chooseSpot(st, start, float64(dropReach*float64(r.Length)*(float64(2+try)/2)), draws.Float(), p.within, avoid) {
			continue
		}
		amongBoulders := slices.ContainsFunc(d.others, func(e simd.Ellipsoid) bool { return st.isDwarfedBy(&e) })
		if amongBoulders {
			d.liftClear(i)
		}
		d.stones.trimClouds()
		how := attitude{tilt: space.Vec{X: draws.Range(-maxTilt, maxTilt), Y: draws.Range(-maxTilt, maxTilt)}}
		if g.Imbrication != 0 {
			how = imbricated(st, how.tilt.Scale(float64(try)/maxDrops))
		}
		end, err := d.fall.run(st, how, allowed, p.within, p.firm)
		at, hasSifted := d.fall.boxCentre(), allowed == siftingFall
		if end == lost && amongBoulders && try > 0 {
			allowed = siftingFall
		}
		switch boulder := d.fall.boulderUnder(); {
		case err != nil:
			return lost, err
		case end == resting:
			if kept, err := d.keep(i, r, result); kept || err != nil {
				return resting, err
			}
		case end == passedOn && p.level.mayPassOn(p.section, at.X, at.Y):
			r.X, r.Y = precision.RoundLength(at.X), precision.RoundLength(at.Y)
			return passedOn, nil
		case boulder != nil: // it would roll off, and land a little way out
			outward := space.Vec{X: at.X - boulder.centre.X, Y: at.Y - boulder.centre.Y, Z: 1e-9}.Unit()
			foot := boulder.centre.Add(outward.Scale(float64(boulder.ellipsoid.Radius) * draws.Range(1, 1.5)))
			if p.within.Contains(foot.X, foot.Y) {
				start.X, start.Y = foot.X, foot.Y
			} else if allowed = siftingFall; hasSifted {
				return lost, nil
			}
			continue
		}
		// It may not lie that way, so the next drop is from further back.
		avoid = space.Vec{X: at.X - start.X, Y: at.Y - start.Y, Z: 1e-9}.Unit()
		start = start.Sub(avoid.Scale(float64(r.Length)))
	}
	return lost, nil
}

// chooseSpot puts a stone just above the lowest of some spots round a point, on the side away from a
// direction to avoid. Heights are measured from the plane that the stone was seated on, and every stone is
// taken for an ellipsoid.
func (d *dropper) chooseSpot(st *stone, round space.Vec, reach, turn float64, within core.Box, avoid space.Vec) (found bool) {
	b, row := st.batch, st.row
	slope := space.Vec{X: float64(b.SlopeX[row]), Y: float64(b.SlopeY[row])}
	round.Z = b.BedZ[row] + slope.Dot(space.Vec{X: round.X - b.X[row], Y: round.Y - b.Y[row]})
	d.spots.Resize(dropSpots)
	d.spots.Inner, d.spots.Outer, d.spots.Phase = 0, float32(reach), float32(turn)
	d.others = d.stones.ellipsoidsNear(d.others[:0], round, reach+float64(st.reach), math.Inf(1))
	simd.ScoreDrops(&d.spots, &st.ellipsoid, d.others)

	lowest := math.Inf(1)
	for k, height := range d.spots.Score {
		way := space.Vec{X: float64(d.spots.X[k]), Y: float64(d.spots.Y[k])}
		onBed := slope.Dot(way) + float64(st.ellipsoid.HalfHeight)
		if above := max(float64(height)-onBed, 0); above < lowest && way.Dot(avoid) <= 0 && within.Contains(round.X+way.X, round.Y+way.Y) {
			way.Z = onBed + above + float64(0.05*float64(st.length))
			st.centre, lowest, found = round.Add(way), above, true
		}
	}
	return found
}

// liftClear raises stone i out of any other, since a boulder differs from its ellipsoid by more than a
// pebble's size. A fall undoes what little overlap is left.
func (d *dropper) liftClear(i int) {
	const allowances = 50
	st := &d.stones.list[i]
	for lift := float64(float64(st.length) / 2); d.stones.overlapped(i, allowances) != nil; lift = float64(1.5 * lift) {
		st.centre.Z += lift
	}
}

// keep rounds the pose of a stone that has come to rest, and fixes it there unless it may not lie there.
func (d *dropper) keep(i int, r *place.Rock, result *outcome) (ok bool, err error) {
	st, centre := &d.stones.list[i], d.fall.boxCentre()
	one := st.alone(&d.one)
	one.Piled, one.X[0], one.Y[0], one.Z[0] = true, precision.RoundLength(centre.X), precision.RoundLength(centre.Y), precision.RoundLength(centre.Z)
	turn := d.fall.orientation.rounded()
	one.QX[0], one.QY[0], one.QZ[0], one.QW[0] = turn.X, turn.Y, turn.Z, turn.W
	if err := d.seater.Seat(one); err != nil || seat.Rejected(one, 0) {
		return false, err
	}
	r.X, r.Y, *result = one.X[0], one.Y[0], outcome{piled: true, z: one.Z[0], orientation: turn}
	st.centre = space.Vec{X: r.X, Y: r.Y, Z: result.z}
	one.Poses.Load(&st.pose, 0)
	st.measure()
	d.stones.fix(i)
	return true, nil
}
