package polytope

import (
	"math"
	"sync"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

// A shell has a multiple of 4 meridians, which makes its six axis tips vertices, within these bounds.
const (
	minMeridians = 8
	maxMeridians = 256
)

// Meridians is how many a shell of the given size needs to lie within tolerance of its
// superellipsoid: a multiple of 4, from 8 to 256. A chord's sag falls with the square of their number.
func Meridians(size, tolerance float32) int {
	quarters := math.Ceil(2.26 / 4 * math.Sqrt(float64(size/tolerance)))
	return max(minMeridians, 4*int(min(quarters, maxMeridians/4)))
}

// ShellVertices is the number of vertices of a shell with so many meridians.
func ShellVertices(meridians int) int { return globe(meridians).vertices() }

// Shells makes the profiles of a batch of superellipsoids: Barr (1981), "Superquadrics and
// angle-preserving transformations". Add each, Build, and then take their Profiles.
type Shells struct {
	values []float32 // all profiles, end to end
	ends   []int
}

// Reset empties the batch, and with it every Profile that it gave.
func (s *Shells) Reset() { s.values, s.ends = s.values[:0], append(s.ends[:0], 0) }

// Add appends a shell. The exponent is at least 2, and meridians is rounded down to a valid number.
func (s *Shells) Add(exponent float32, meridians int) {
	if s.ends == nil {
		s.Reset()
	}
	logs := logCosines[min(max(meridians, minMeridians), maxMeridians)/4]()
	first := len(s.values)
	s.values = simd.Resize(s.values, first+len(logs))
	power, values := 2/exponent, s.values[first:]
	for k, log := range logs {
		values[k] = log * power
	}
	s.ends = append(s.ends, len(s.values))
}

// logCosines has log₂ cos at equal steps of a quarter turn, by the number of steps.
var logCosines = func() (all [maxMeridians/4 + 1]func() []float32) {
	for steps := range all {
		all[steps] = sync.OnceValue(func() (logs []float32) {
			for k := range steps + 1 {
				_, cos := exact.SincosDeg(90 * float64(k) / float64(steps))
				logs = append(logs, float32(exact.Log(cos)*math.Log2E))
			}
			return logs
		})
	}
	return all
}()

// Build finishes the shells added since Reset. Call it once.
func (s *Shells) Build() {
	s.values = simd.Resize(s.values, len(s.values)+simd.ShortTable)[:len(s.values)] // so that every profile is a [simd.Table]
	simd.Exp2(s.values)
}

// Profile is that of the ith shell added.
func (s *Shells) Profile(i int) Profile { return s.values[s.ends[i]:s.ends[i+1]] }
