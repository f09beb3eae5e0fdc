package simd

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"
)

// bench lays out one call of a kernel. The same seed gives the same inputs on every back end.
type bench struct {
	*rand.Rand
	t       testing.TB
	n       int      // the number of elements to work on
	buffers [][]byte // compared after the call
	results []int
}

// buffer has the least capacity that a kernel may need for n elements, and ends at a guard page.
func buffer[T float32 | uint32 | int32 | uint8](b *bench, n int, fill func() T) []T {
	size := int(unsafe.Sizeof(T(0)))
	raw := guarded(b.t, Padded(n)*size)
	s := unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(raw))), Padded(n))
	for i := range s {
		s[i] = fill()
	}
	b.buffers = append(b.buffers, raw[:n*size])
	return s[:n]
}

func (b *bench) float(lo, hi float32) float32 { return lo + float32((hi-lo)*b.Float32()) }

func (b *bench) floatsN(n int, lo, hi float32) []float32 {
	return buffer(b, n, func() float32 { return b.float(lo, hi) })
}

func (b *bench) floats(lo, hi float32) []float32 { return b.floatsN(b.n, lo, hi) }

// holed has NaN in some places.
func (b *bench) holed(lo, hi float32) []float32 {
	return buffer(b, b.n, func() float32 { return choose(b.IntN(5) == 0, float32(math.NaN()), b.float(lo, hi)) })
}

func (b *bench) words() []uint32 { return buffer(b, b.n, b.Uint32) }

func (b *bench) below(limit int) []uint32 {
	return buffer(b, b.n, func() uint32 { return b.Uint32N(uint32(limit)) })
}

func (b *bench) vec() Vec { return Vec{b.float(-1, 1), b.float(-1, 1), b.float(-1, 1)} }

func (b *bench) vecsN(n int) Vecs {
	return Vecs{b.floatsN(n, -1, 1), b.floatsN(n, -1, 1), b.floatsN(n, -1, 1)}
}

// table has the least capacity that a kernel may look up in.
func table[T float32 | uint32](b *bench, n int, fill func() T) []T {
	return buffer(b, max(n, ShortTable), fill)[:n]
}

func (b *bench) vecTable(n int) Vecs {
	fill := func() float32 { return b.float(-1, 1) }
	return Vecs{table(b, n, fill), table(b, n, fill), table(b, n, fill)}
}

func (b *bench) vecs() Vecs { return b.vecsN(b.n) }

// count records what a kernel returned.
func (b *bench) count(n int) { b.results = append(b.results, n) }

func (b *bench) counted(n int) int {
	b.count(n)
	return n
}

// packed records how many values a kernel packed, and clears those after them, which only a vector overwrites.
func (b *bench) packed(n int, lists ...[]float32) {
	for _, list := range lists {
		clear(list[n:])
	}
	b.count(n)
}

// matchesTwin runs a call on every back end at many sizes, and compares all its buffers, bit for
// bit, with what the pure-Go twin left in them.
func matchesTwin(t *testing.T, call func(b *bench)) {
	t.Helper()
	defer func(was backEnd) { active = was }(active)
	for _, n := range []int{1, 3, 8, 16, 17, 47, 64, 128, 129, 193, 256, 257, 1000} {
		var twin *bench
		for _, name := range Available() {
			if err := Use(name); err != nil {
				t.Fatal(err)
			}
			b := &bench{Rand: rand.New(rand.NewPCG(1, uint64(n))), t: t, n: n}
			call(b)
			if twin == nil {
				twin = b
			}
			if !slices.Equal(b.results, twin.results) {
				t.Fatalf("%s, n = %d: counted %v, but the twin %v", name, n, b.results, twin.results)
			}
			for i := range b.buffers {
				if !slices.Equal(b.buffers[i], twin.buffers[i]) {
					t.Fatalf("%s, n = %d: buffer %d differs from the twin's", name, n, i)
				}
			}
		}
	}
}
