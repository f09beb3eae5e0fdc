package sonar

import (
	"math"
	"slices"
	"sync"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// Speckle is read from a table of normal draws, which is several times quicker than drawing it. Each segment of
// a row reads from four random places: two give its sizes, and two its signs. So no two pixels are correlated.
const (
	tableSize = 8192
	segment   = 2048
)

// normals are spread evenly over the normal distribution of variance ½, and shuffled. The first ones follow again.
var normals = sync.OnceValue(func() []float32 {
	table, rng := make([]float32, tableSize), random.Seed(0).Stream()
	for i := range table {
		sin, _ := exact.SincosDeg(float64((float64(i) + 0.5) * (360 / math.Phi)))
		other := rng.Int(i + 1)
		table[i] = table[other]
		table[other] = float32(sin * math.Sqrt(-exact.Log(float64((float64(i)+0.5)/tableSize))))
	}
	return slices.Concat(table, table[:segment+simd.Lanes])
})

// drawEchoes gives a row's random echoes, of some mean power, from a column on.
func drawEchoes(dst *simd.Signal, power []float32, row random.Key, col int) {
	const quarter = tableSize / 4 // each place lies in its own, counted from a random start, so no two are the same
	table := normals()
	for from := 0; from < len(power); {
		key, into := row.With(uint64((col+from)/segment)), (col+from)%segment
		to := min(from+segment-into, len(power))
		read := func(i uint) []float32 {
			place := uint(key>>48) + i*quarter + uint(key>>(12*i))%quarter
			return table[int(place%tableSize)+into:]
		}
		simd.RandomEchoes(&simd.Signal{Re: dst.Re[from:], Im: dst.Im[from:]}, power[from:to], &simd.Signal{Re: read(0), Im: read(1)}, &simd.Signal{Re: read(2), Im: read(3)})
		from = to
	}
}
