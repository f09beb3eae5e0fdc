package pngstrip

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

// BenchmarkPatches packs labels by runs, and by the library's quickest search, which Smooth uses.
func BenchmarkPatches(b *testing.B) {
	const width, rows = 4096, 256
	random, pixels := rand.New(rand.NewPCG(1, 2)), make([]byte, width*rows)
	for range 3000 {
		size := 2 + random.IntN(20)
		at, run := random.IntN(len(pixels)-size*width), bytes.Repeat([]byte{1 + byte(random.IntN(3))}, size)
		for row := range size {
			copy(pixels[at+row*width:], run[random.IntN(2):])
		}
	}
	for i, content := range []Content{Patches, Smooth} {
		b.Run([...]string{"runs", "klauspost-flate"}[i], func(b *testing.B) {
			encoder, strip := NewEncoder(Image{Gray8, width, rows, rows, content}), new(Strip)
			b.SetBytes(width * rows)
			for b.Loop() {
				if err := encoder.Encode(strip, pixels, 0); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(strip.deflated.Len()), "bytes/strip")
		})
	}
}
