package random

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// BenchmarkBesideGonum times the counts, which gonum draws with functions whose bits differ between machines.
func BenchmarkBesideGonum(b *testing.B) {
	stream, source := Seed(1).Stream(), rand.NewPCG(1, 2)
	for _, n := range []float64{10, 1000, 1e6} {
		run := func(name string, draw func()) {
			b.Run(fmt.Sprintf(name, n), func(b *testing.B) {
				for b.Loop() {
					draw()
				}
			})
		}
		run("Poisson/%g/random", func() { stream.Poisson(n) })
		run("Poisson/%g/gonum", func() { distuv.Poisson{Lambda: n, Src: source}.Rand() })
		run("Binomial/%g/random", func() { stream.Binomial(int64(n), 0.4) })
		run("Binomial/%g/gonum", func() { distuv.Binomial{N: n, P: 0.4, Src: source}.Rand() })
	}
}
