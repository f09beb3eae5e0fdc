package sonar

import (
	"math"
	"sync"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// Speckle is read from two tables of normal draws, which is several times quicker than drawing it. Each row
// starts at random places in both, and takes its sizes from one and its signs from the other. So no two pixels
// are correlated, and since the tables' periods are different primes, no row repeats itself.
const sizePeriod, signPeriod = 8191, 4093

// overrun is more than a block's echoes with their margins.
const overrun = 2 * block

var normals = sync.OnceValues(func() (sizes, signs []float32) { return shuffledNormals(sizePeriod), shuffledNormals(signPeriod) })

// shuffledNormals spreads n values evenly over the normal distribution of variance ½, and then begins to repeat them.
func shuffledNormals(n int) []float32 {
	table, rng := make([]float32, n, n+overrun), random.Seed(uint64(n)).Stream()
	for i := range table {
		sin, _ := exact.SincosDeg(float64((float64(i) + 0.5) * (360 / math.Phi)))
		other := rng.Int(i + 1)
		table[i] = table[other]
		table[other] = float32(sin * math.Sqrt(-exact.Log((float64(i)+0.5)/float64(n))))
	}
	return append(table, table[:overrun]...)
}

// readTwice gives a table from two different random places, both moved on by some columns.
func readTwice(table []float32, period uint64, col int, key random.Key) simd.Signal {
	re := uint64(col) + uint64(key>>32)
	return simd.Signal{Re: table[re%period:], Im: table[(re+1+uint64(uint32(key))%(period-1))%period:]}
}

// drawEchoes gives a row's random echoes, of some mean power, from a column on.
func drawEchoes(dst *simd.Signal, power []float32, row random.Key, col int) {
	sizes, signs := normals()
	draws, flips := readTwice(sizes, sizePeriod, col, row.With(0)), readTwice(signs, signPeriod, col, row.With(1))
	simd.RandomEchoes(dst, power, &draws, &flips)
}
