// Package random makes draws that are functions of a seed, a place and a purpose, so that no result
// depends on the order in which work is done.
package random

import (
	"math"
	"math/bits"

	"github.com/clast-rocks/clast/internal/exact"
)

// Key is a hash of a seed and of everything that narrows it down to one use.
type Key uint64

const goldenGamma = 0x9e3779b97f4a7c15

// mix is the finaliser of SplitMix64: Steele, Lea and Flood (2014), "Fast splittable pseudorandom
// number generators".
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Seed is the key at the root of all draws from one seed.
func Seed(seed uint64) Key { return Key(mix(seed + goldenGamma)) }

// With narrows the key down to one place or purpose.
func (k Key) With(n uint64) Key { return Key(mix(uint64(k) + (n+1)*goldenGamma)) }

// Float is the key as a draw from the open interval (0, 1).
func (k Key) Float() float64 { return float64((float64(int64(k>>12)) + 0.5) * 0x1p-52) }

// Stream gives the draws of a key in turn, for one thing that needs several.
func (k Key) Stream() Stream { return Stream{key: k} }

// Stream is the sequence key.With(0), key.With(1), and so on.
type Stream struct {
	key  Key
	next uint64
}

// Key takes the next key.
func (s *Stream) Key() Key {
	s.next++
	return s.key.With(s.next - 1)
}

// Float draws from the open interval (0, 1).
func (s *Stream) Float() float64 { return s.Key().Float() }

// Range draws uniformly between lo and hi.
func (s *Stream) Range(lo, hi float64) float64 { return lo + float64((hi-lo)*s.Float()) }

// Int draws a whole number from 0 to n − 1.
func (s *Stream) Int(n int) int {
	high, _ := bits.Mul64(uint64(s.Key()), uint64(n))
	return int(high)
}

// Normal draws from the standard normal law, by Marsaglia's polar method.
func (s *Stream) Normal() float64 {
	for {
		x, y := s.Range(-1, 1), s.Range(-1, 1)
		if r := float64(x*x) + float64(y*y); r < 1 {
			return float64(x * math.Sqrt(-2*exact.Log(r)/r))
		}
	}
}
