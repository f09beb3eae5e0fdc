package simd

import (
	"fmt"
	"slices"
	"testing"

	"github.com/viterin/vek/vek32"
)

// BenchmarkBesideVek times each kernel that vek's exact operations could stand in for, beside them. The
// rows are a short run of cells, a tile's row and a sonar's line.
func BenchmarkBesideVek(b *testing.B) {
	defer func(was backEnd) { active = was }(active)
	for _, n := range []int{32, 256, 4096} {
		row := func(v float32) []float32 { return slices.Repeat([]float32{v}, n+Lanes)[:n] }
		dst, x, y, s, t := row(0), row(1), row(2), row(0), row(0)
		signal, plane := &Signal{Re: x, Im: y}, &Linear{PerX: 2, PerY: 3}
		for _, c := range []struct {
			name        string
			kernel, vek func()
		}{
			{"AddScaled", func() { AddScaled(dst, x, 2) }, func() { vek32.Add_Inplace(dst, vek32.MulNumber_Into(s, x, 2)) }},
			{"AddNoise", func() { AddNoise(dst, x, y) }, func() { vek32.Mul_Inplace(dst, x); vek32.Add_Inplace(dst, y) }},
			{"AddPower", func() { AddPower(dst, signal, 2) }, func() {
				vek32.Add_Inplace(vek32.Mul_Into(s, x, x), vek32.Mul_Into(t, y, y))
				vek32.MulNumber_Inplace(s, 2)
				vek32.Add_Inplace(dst, s)
			}},
			{"Blend", func() { Blend(dst, x, y, 0.5) }, func() {
				vek32.MulNumber_Inplace(vek32.Sub_Into(dst, y, x), 0.5)
				vek32.Add_Inplace(dst, x)
			}},
			{"PlaneHeights", func() { PlaneHeights(dst, x, y, plane) }, func() {
				vek32.Add_Inplace(vek32.MulNumber_Into(dst, x, 2), vek32.MulNumber_Into(s, y, 3))
			}},
		} {
			time := func(name string, run func()) {
				b.Run(fmt.Sprintf("%s/n=%d/%s", c.name, n, name), func(b *testing.B) {
					for b.Loop() {
						run()
					}
				})
			}
			time("vek", c.vek)
			for _, name := range Available() {
				if err := Use(name); err != nil {
					b.Fatal(err)
				}
				time(name, c.kernel)
			}
		}
	}
}
