package gravel

import (
	"image"
	"testing"

	"github.com/clast-rocks/clast/core/sprite"
)

// BenchmarkBar draws the default bar on one thread, with a new seed each time.
func BenchmarkBar(b *testing.B) {
	warm := sprite.NewCache(32 << 20)
	b.Run("unique", func(b *testing.B) { benchmark(b, func() Options { return Options{Threads: 1, Variants: Unique} }) })
	b.Run("cold", func(b *testing.B) {
		benchmark(b, func() Options { return Options{Threads: 1, Cache: sprite.NewCache(32 << 20)} })
	})
	b.Run("warm", func(b *testing.B) { benchmark(b, func() Options { return Options{Threads: 1, Cache: warm} }) })
}

// BenchmarkScreen draws a 1920×1080 bar from a warm cache on all cores.
func BenchmarkScreen(b *testing.B) {
	benchmark(b, func() Options { return Options{Size: image.Pt(1920, 1080)} })
}

func benchmark(b *testing.B, options func() Options) {
	var seed uint64
	next := func() *Picture {
		o := options()
		seed++
		o.Seed = seed
		return mustDraw(b, Bar, o)
	}
	for range 10 {
		next()
	}
	b.ReportAllocs()
	packed, drawn := 0, 0
	for b.Loop() {
		p := next()
		packed, drawn = packed+p.Packed, drawn+p.Drawn
	}
	b.ReportMetric(float64(packed)/float64(b.N), "packed")
	b.ReportMetric(float64(drawn)/float64(b.N), "drawn")
}
