// Code generated from gen/kernels/contact.go. DO NOT EDIT.

package simd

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
	needLanes(c.X, whole(len(c.X)))
	needLanes(c.Y, whole(len(c.X)))
	needLanes(c.Z, whole(len(c.X)))
	needLanes(c.Index, whole(len(c.X)))
	if builtForX86 && active == useAVX2 {
		return furthestAVX2(c)
	} else if builtForX86 && active == useAVX512 {
		return furthestAVX512(c)
	} else if builtForArm && active == useNEON {
		return furthestNEON(c)
	} else {
		return furthestGeneric(c)
	}
}

//go:noescape
func furthestAVX2(c *Cloud) (ranked int)

//go:noescape
func furthestAVX512(c *Cloud) (ranked int)

//go:noescape
func furthestNEON(c *Cloud) (ranked int)

func furthestGeneric(c *Cloud) (ranked int) {
	direction := Vec{c.Direction.X, c.Direction.Y, c.Direction.Z}
	for i := range lanes(whole(len(c.X))) {
		along := (float32(c.X[i]*direction.X) + float32(c.Y[i]*direction.Y)) + (float32(c.Z[i]*direction.Z) + 3)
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

func (e *Ellipsoid) reach(x, y float32) float32 {
	return sqrt(float32(x*(float32(e.XX*x)+float32((e.XY+e.XY)*y))) + float32(float32(e.YY*y)*y))
}

// Spots are points to try for a rock, on a sunflower's spiral between two radii.
type Spots struct {
	X, Y, Score  []float32
	Inner, Outer float32
	Phase        float32 // the bearing of the first spot, in whole turns
}

func (s *Spots) at(i float32, perSpot float32) (x, y float32) {
	const goldenTurn = 0.381966011
	sin, cos := sincosTurns(s.Phase + float32(i*goldenTurn))
	radius := sqrt(Range{float32(s.Inner * s.Inner), float32(s.Outer * s.Outer)}.at(float32((i + 0.5) * perSpot)))
	return float32(radius * cos), float32(radius * sin)
}

// ScoreSeats lays out the spots, nearest first. A spot's score is positive if the rock, moved there, is
// clear of all the others when seen from above. Each pair is judged along the line between its centres.
func ScoreSeats(s *Spots, rock *Ellipsoid, others []Ellipsoid) {
	needLanes(s.X, len(s.X))
	needLanes(s.Y, len(s.X))
	needLanes(s.Score, len(s.X))
	if builtForX86 && active == useAVX2 {
		scoreSeatsAVX2(s, rock, others)
	} else if builtForX86 && active == useAVX512 {
		scoreSeatsAVX512(s, rock, others)
	} else if builtForArm && active == useNEON {
		scoreSeatsNEON(s, rock, others)
	} else {
		scoreSeatsGeneric(s, rock, others)
	}
}

//go:noescape
func scoreSeatsAVX2(s *Spots, rock *Ellipsoid, others []Ellipsoid)

//go:noescape
func scoreSeatsAVX512(s *Spots, rock *Ellipsoid, others []Ellipsoid)

//go:noescape
func scoreSeatsNEON(s *Spots, rock *Ellipsoid, others []Ellipsoid)

func scoreSeatsGeneric(s *Spots, rock *Ellipsoid, others []Ellipsoid) {
	perSpot := float32(1 / float32(len(s.X)))
	for i := range lanes(len(s.X)) {
		x, y := s.at(float32(i), perSpot)
		room := float32(Miss)
		for k := range others {
			dx, dy := others[k].Centre.X-x, others[k].Centre.Y-y
			room = minFloat(room, float32(dx*dx)+float32(dy*dy)-(rock.reach(dx, dy)+others[k].reach(dx, dy)))
		}
		s.X[i], s.Y[i], s.Score[i] = x, y, room
	}
}

// ScoreDrops lays out the spots. A spot's score is the height at which the rock, lowered there, first
// meets one of the others, or −Miss.
func ScoreDrops(s *Spots, rock *Ellipsoid, others []Ellipsoid) {
	needLanes(s.X, len(s.X))
	needLanes(s.Y, len(s.X))
	needLanes(s.Score, len(s.X))
	if builtForX86 && active == useAVX2 {
		scoreDropsAVX2(s, rock, others)
	} else if builtForX86 && active == useAVX512 {
		scoreDropsAVX512(s, rock, others)
	} else if builtForArm && active == useNEON {
		scoreDropsNEON(s, rock, others)
	} else {
		scoreDropsGeneric(s, rock, others)
	}
}

//go:noescape
func scoreDropsAVX2(s *Spots, rock *Ellipsoid, others []Ellipsoid)

//go:noescape
func scoreDropsAVX512(s *Spots, rock *Ellipsoid, others []Ellipsoid)

//go:noescape
func scoreDropsNEON(s *Spots, rock *Ellipsoid, others []Ellipsoid)

func scoreDropsGeneric(s *Spots, rock *Ellipsoid, others []Ellipsoid) {
	perSpot := float32(1 / float32(len(s.X)))
	for i := range lanes(len(s.X)) {
		x, y := s.at(float32(i), perSpot)
		height := float32(-Miss)
		for k := range others {
			dx, dy, reach := others[k].Centre.X-x, others[k].Centre.Y-y, others[k].Radius+rock.Radius
			inside := 1 - float32((float32(dx*dx)+float32(dy*dy))/(float32(reach*reach)))
			top := others[k].Centre.Z + float32((others[k].HalfHeight+rock.HalfHeight)*sqrt(maxFloat(inside, 0)))
			height = choose(inside > 0, maxFloat(height, top), height)
		}
		s.X[i], s.Y[i], s.Score[i] = x, y, height
	}
}
