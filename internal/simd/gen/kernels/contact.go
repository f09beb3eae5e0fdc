package kernels

// IndexBits is how many of the low bits of what Furthest returns are a vertex's index.
const IndexBits = 9

// Cloud is up to 2^IndexBits vertices, padded to whole vectors with copies of one, and a direction
// along which none lies 1 or more from the origin. Index counts from 0.
type Cloud struct {
	X, Y, Z   []float32
	Index     []uint32
	Direction Vec
}

// Furthest finds the vertex that lies furthest in the cloud's direction. Adding 3 gives every distance
// the same exponent, so its 23 other bits can stand above the index, and one maximum finds both.
func Furthest(c *Cloud) (ranked int) {
	direction := Vec{c.Direction.X, c.Direction.Y, c.Direction.Z}
	for i := range lanes(whole(len(c.X))) {
		along := (c.X[i]*direction.X + c.Y[i]*direction.Y) + (c.Z[i]*direction.Z + 3)
		ranked = max(ranked, int(bits(along)<<IndexBits|c.Index[i]))
	}
	return ranked
}

// Ellipsoid stands in for a rock while spots are compared. Seen from above, it reaches
// √(XX·x² + 2·XY·x·y + YY·y²) along the unit vector (x, y).
type Ellipsoid struct {
	Centre     Vec
	XX, XY, YY float32
	Radius     float32 // its mean reach, seen from above
	HalfHeight float32
}

func (e *Ellipsoid) reach(x, y float32) float32 { return sqrt(x*(e.XX*x+(e.XY+e.XY)*y) + e.YY*y*y) }

// Spots are points to try for a rock, on a sunflower's spiral between two radii.
type Spots struct {
	X, Y, Score  []float32
	Inner, Outer float32
	Phase        float32 // the bearing of the first spot, in whole turns
}

func (s *Spots) at(i float32, perSpot float32) (x, y float32) {
	const goldenTurn = 0.381966011
	sin, cos := sincosTurns(s.Phase + i*goldenTurn)
	radius := sqrt(Range{s.Inner * s.Inner, s.Outer * s.Outer}.at((i + 0.5) * perSpot))
	return radius * cos, radius * sin
}

// ScoreSeats lays out the spots, nearest first. A spot's score is positive if the rock, moved there, is
// clear of all the others when seen from above. Each pair is judged along the line between its centres.
func ScoreSeats(s *Spots, rock *Ellipsoid, others []Ellipsoid) {
	perSpot := 1 / float32(len(s.X))
	for i := range lanes(len(s.X)) {
		x, y := s.at(float32(i), perSpot)
		room := float32(Miss)
		for k := range others {
			dx, dy := others[k].Centre.X-x, others[k].Centre.Y-y
			room = min(room, dx*dx+dy*dy-(rock.reach(dx, dy)+others[k].reach(dx, dy)))
		}
		s.X[i], s.Y[i], s.Score[i] = x, y, room
	}
}

// ScoreDrops lays out the spots. A spot's score is the height at which the rock, lowered there, first
// meets one of the others, or −Miss.
func ScoreDrops(s *Spots, rock *Ellipsoid, others []Ellipsoid) {
	perSpot := 1 / float32(len(s.X))
	for i := range lanes(len(s.X)) {
		x, y := s.at(float32(i), perSpot)
		height := float32(-Miss)
		for k := range others {
			dx, dy, reach := others[k].Centre.X-x, others[k].Centre.Y-y, others[k].Radius+rock.Radius
			inside := 1 - (dx*dx+dy*dy)/(reach*reach)
			top := others[k].Centre.Z + (others[k].HalfHeight+rock.HalfHeight)*sqrt(max(inside, 0))
			height = choose(inside > 0, max(height, top), height)
		}
		s.X[i], s.Y[i], s.Score[i] = x, y, height
	}
}
