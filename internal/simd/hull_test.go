package simd

import "testing"

// Half the points lie in the plane of a facet, but for rounding. Float64 has each product exactly.
func TestOrphansAreAdoptedOnlyBeyondDoubt(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		normals := []Vec{b.vec(), b.vec().Scale(100), b.vec()}
		o := Orphans{b.vecs(), buffer(b, b.n, b.Int32), b.floats(0, 1)}
		for i := 0; i < b.n; i += 2 {
			o.Offset.Set(i, normals[i%3].Cross(b.vec()))
		}
		o.Offset.Set(0, Vec{})
		AdoptOrphans(&o, normals, 0)
		doubts := 0
		for i, facet := range o.Facet {
			for k, n := range normals {
				p := o.Offset.At(i)
				above := float64(n.X)*float64(p.X)+float64(n.Y)*float64(p.Y)+float64(n.Z)*float64(p.Z) > 0
				if int(facet) == k && !above || int(facet) == len(normals) && above {
					t.Fatalf("%v got facet %d of %v", p, facet, normals)
				}
			}
			if facet < 0 && i%2 == 1 {
				doubts++
			}
		}
		if int(o.Facet[0]) != len(normals) || doubts > b.n/100 {
			t.Fatalf("the apex got facet %d, and %d of %d clear points were left in doubt", o.Facet[0], doubts, b.n/2)
		}
	})
}
