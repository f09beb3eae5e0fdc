// Package job holds the inputs that clast and its peers are timed on.
package job

import (
	"fmt"
	"math"
	"math/rand/v2"
)

// Hulls is some clouds of one kind. There are many of the small ones, since a branch predictor
// would memorise a single one.
type Hulls struct {
	Ball           bool // the points fill the unit ball, or else lie on its surface
	Points, Clouds int
}

// AllHulls lists the clouds of the hull workloads. The first is also the yardstick for a whole rock.
func AllHulls() []Hulls {
	return []Hulls{{false, 100, 256}, {false, 1e4, 2}, {true, 1e4, 16}, {true, 1e6, 1}}
}

// Name is the last part of a benchmark's name.
func (s Hulls) Name() string {
	if s.Ball {
		return fmt.Sprintf("ball/points=%d", s.Points)
	}
	return fmt.Sprintf("sphere/points=%d", s.Points)
}

// Generate gives the same clouds each time.
func (s Hulls) Generate() [][][3]float64 {
	rng := rand.New(rand.NewPCG(uint64(s.Points), 1))
	clouds := make([][][3]float64, s.Clouds)
	for c := range clouds {
		clouds[c] = make([][3]float64, s.Points)
		for i := range clouds[c] {
			clouds[c][i] = s.point(rng)
		}
	}
	return clouds
}

// HullText is the name of the workload that starts from [Hulls.Text] of [TextHulls].
const HullText = "Hull/text/points=1000000"

// TextHulls is the cloud that is timed as a file.
func TextHulls() Hulls { return Hulls{true, 1e6, 1} }

// Text prints the first cloud in full, under the dimension and count that qconvex wants and clast passes over.
func (s Hulls) Text() []byte {
	text := fmt.Appendf(nil, "3\n%d\n", s.Points)
	for _, p := range s.Generate()[0] {
		text = fmt.Appendln(text, p[0], p[1], p[2])
	}
	return text
}

// point samples the cube until it hits the ball.
func (s Hulls) point(rng *rand.Rand) [3]float64 {
	for {
		var p [3]float64
		square := 0.0
		for i := range p {
			p[i] = float64(rng.Int64()-1<<62) / (1 << 62)
			square += float64(p[i] * p[i])
		}
		if square > 1 {
			continue
		}
		if s.Ball {
			return p
		}
		length := math.Sqrt(square)
		return [3]float64{p[0] / length, p[1] / length, p[2] / length}
	}
}
