package simd

import "testing"

func TestSitesMatchTwin(t *testing.T) {
	table := make([]float32, SizeSteps+1)
	for i := range table {
		table[i] = 2 - float32(i*i)/1e5
	}
	matchesTwin(t, func(b *bench) {
		for _, sorting := range []float32{0, 0.8} {
			law := SizeLaw{Length: Range{0.1, 3}, Steps: 1e4, Share: Range{0, 1}, Sorting: sorting, Nearness: Range{1, 0}}
			TabledLengths(b.floats(0, 1), b.floats(0, 1), table, &law)
		}
		PatchFactors(b.floats(0, 1), b.floats(-50, 50), b.floats(-50, 50), &Patches{b.Uint32(), b.Uint32(), b.Uint32(), 1.4, -0.7, 2})
	})
}
