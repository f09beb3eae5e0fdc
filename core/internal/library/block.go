package library

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// wear is how far a freshly broken block has been worn down. Lengths are shares of half the block's.
// Changing any number of this file changes every such rock, also of tables that users have kept.
type wear struct {
	rounding core.Range // of its edges
	ledges   float64    // the depth of its steps and hollows, as a share of a fresh block's
	warp     float32
	chips    float32   // the depth of the bites in its edges
	relief   []float64 // the height of each octave, from the coarsest
}

var (
	broken    = wear{core.Range{Min: 0.021, Max: 0.033}, 1, 0.04, 0.045, []float64{0.028, 0.03, 0.018, 0.009, 0.002}}
	weathered = wear{core.Range{Min: 0.045, Max: 0.07}, 0.5, 0.04, 0.03, []float64{0.028, 0.018, 0.009, 0.004, 0.002}}
	worn      = wear{core.Range{Min: 0.085, Max: 0.115}, 0.1, 0.06, 0, []float64{0.012, 0.002}}
)

// typical are the half extents of an average stone. A block is made at about these, so that stretching it to
// a rock's own does not draw its relief out into streaks.
var typical = space.Vec{X: 1, Y: 0.72, Z: 0.44}

// quarry breaks a block out. It lays the planes round a ball, and stretches them to the typical extents.
type quarry struct {
	random.Stream
	faces  []face
	breaks []simd.Break
}

type face struct {
	normal   space.Vec // of unit length
	distance float64
}

// block is the same for an index at every stage of wear, but for that wear.
func (w wear) block(index int) *simd.Block {
	q := quarry{Stream: random.Seed(uint64(index)).Stream()}
	q.split()
	q.cutLedges(w.ledges)
	q.chipCorners()
	b := &simd.Block{Breaks: q.breaks, Rounding: float32(q.Range(w.rounding.Min, w.rounding.Max)), Warp: w.warp, Shift: q.direction().Scale(100).Narrow()}
	b.Furthest = float32(q.Range(1.2, 1.45) + float64(5*float64(b.Rounding))) // rounding takes its own share of a tip
	b.Dish = float32(w.ledges * q.Range(0.13, 0.29))
	roughness := q.Range(0.75, 1.2)
	for k, height := range w.relief {
		// Each octave is turned its own way, so that no lattice shows.
		x := q.direction()
		y, frequency := x.Cross(q.direction()).Unit(), float64(int(2)<<k)
		b.Relief = append(b.Relief, simd.Octave{
			Frequency: simd.Pose{X: x.Scale(frequency).Narrow(), Y: y.Scale(frequency).Narrow(), Z: x.Cross(y).Scale(frequency).Narrow()},
			Height:    float32(height * roughness), Crease: float32(float64(min(k, 2)) * 0.2 * w.ledges),
		})
	}
	b.Chips = simd.Octave{Frequency: b.Relief[1].Frequency, Height: w.chips}
	return b
}

// split makes a slab between two beds that are not quite parallel, with three to five sides.
func (q *quarry) split() {
	for _, z := range [...]float64{1, -1} {
		q.addFace(space.Vec{Z: z}.Add(q.direction().Scale(q.Range(0.1, 0.45))), q.Range(0.66, 0.84), q.Range(0.5, 1.1))
	}
	sides, first := 3+q.Int(3), q.Float()
	for k := range sides {
		sin, cos := exact.SincosDeg(360 * (first + float64(k) + q.Range(-0.2, 0.2)) / float64(sides))
		q.addFace(space.Vec{X: cos, Y: sin, Z: q.Range(-0.5, 0.5)}, q.Range(0.65, 0.9), q.Range(0.7, 1.3))
	}
}

// cutLedges takes flakes off the faces, each of which ends in a step.
func (q *quarry) cutLedges(depth float64) {
	for range 1 + q.Int(3) {
		on := q.faces[q.Int(len(q.faces))]
		across := on.normal.Cross(q.direction()).Unit()
		floor := face{on.normal.Add(q.direction().Scale(0.15)).Unit(), on.distance * (1 - float64(depth*q.Range(0.08, 0.26)))}
		riser := face{across.Add(on.normal.Scale(q.Range(0.7, 1.4))).Unit(), q.Range(0.5, 0.8)}
		q.breaks = append(q.breaks, simd.Break{Face: floor.stretched(), Riser: riser.stretched(), Roughness: float32(q.Range(0.5, 1.5))})
	}
}

// chipCorners knocks off those that stand out furthest.
func (q *quarry) chipCorners() {
	for range 5 {
		var corner face
		for range 25 {
			if d := q.direction(); q.reach(d) > corner.distance {
				corner = face{d, q.reach(d)}
			}
		}
		q.addFace(corner.normal, max(corner.distance*q.Range(0.77, 0.9), 0.8), q.Range(0.6, 1.2))
	}
}

// reach is how far the faces so far lie in a direction, up to 2.
func (q *quarry) reach(direction space.Vec) float64 {
	nearness := 0.5
	for _, f := range q.faces {
		nearness = max(nearness, f.normal.Dot(direction)/f.distance)
	}
	return 1 / nearness
}

func (q *quarry) addFace(normal space.Vec, distance, roughness float64) {
	f := face{normal.Unit(), distance}
	q.faces, q.breaks = append(q.faces, f), append(q.breaks, simd.Break{Face: f.stretched(), Riser: f.stretched(), Roughness: float32(roughness)})
}

// direction is uniform on the sphere.
func (q *quarry) direction() space.Vec {
	for {
		v := space.Vec{X: q.Range(-1, 1), Y: q.Range(-1, 1), Z: q.Range(-1, 1)}
		if square := v.Dot(v); square < 1 && square > 1e-4 {
			return v.Unit()
		}
	}
}

func (f face) stretched() simd.Plane {
	n := space.Vec{X: f.normal.X / typical.X, Y: f.normal.Y / typical.Y, Z: f.normal.Z / typical.Z}
	return simd.Plane{Normal: n.Unit().Narrow(), Offset: float32(f.distance / n.Length())}
}
