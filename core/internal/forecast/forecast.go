// Package forecast says what to expect of a run before it starts, and how many threads it may use.
// Each kind of run describes its [Work], and the rules here are the same for all.
package forecast

import (
	"maps"
	"math"
	"runtime"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/settle"
	"github.com/clast-rocks/clast/core/scene"
)

// Work is the size of a run.
type Work struct {
	Rocks, Cells float64
	Cols, Rows   int
	Pieces       int                // the tiles, rows or chips that threads share out
	Files        map[string]float64 // the bytes of each file
	SpoolBytes   float64            // of the files that it needs only on the way
	Seconds      float64            // on one core
	SharedBytes  float64            // the memory that settled rocks take, whatever the threads
	ThreadBytes  float64            // the memory that each thread adds
	// ThreadsThatFit is a number of threads that is known to fit, whatever those two say.
	ThreadsThatFit int
}

// Settling adds what solid rocks cost, if so many times the ground of a box is settled.
func (w Work) Settling(s *scene.Scene, ground core.Box, times float64) Work {
	c := settle.Expect(s, ground)
	w.Seconds, w.ThreadBytes, w.SharedBytes = w.Seconds+float64(c.Seconds*times), w.ThreadBytes+c.ThreadBytes, c.SharedBytes
	return w
}

// Threads is the number that was asked for, or else one for each core as far as 256 MB of memory
// allow. More than 16 would gain little, since from about a dozen the one writer is the limit.
func (w Work) Threads(asked int) int {
	const most, allThreadBytes = 16, 200e6 // the rest is for results that wait to be written
	if asked > 0 {
		return asked
	}
	return max(min(runtime.GOMAXPROCS(0), max(int(min((allThreadBytes-w.SharedBytes)/w.ThreadBytes, most)), w.ThreadsThatFit)), 1)
}

// Forecast has the fields of run.Forecast, which documents them.
type Forecast struct {
	Rocks, Cells                  int64
	Cols, Rows, Tiles             int
	Files                         map[string]float64
	Bytes, DiskBytes, CoreSeconds float64
	Threads                       int
}

// usualCore is how much longer a usual core takes than the Zen 5 that Seconds are measured on. The first Zen takes 2.5 times as long.
const usualCore = 1.4

// Forecast rounds and totals the work.
func (w Work) Forecast(askedThreads int) *Forecast {
	f := &Forecast{
		Rocks: int64(math.Round(w.Rocks)), Cells: int64(w.Cells), Cols: w.Cols, Rows: w.Rows, Tiles: w.Pieces,
		Files: map[string]float64{}, CoreSeconds: usualCore * w.Seconds, Threads: max(min(w.Threads(askedThreads), w.Pieces), 1),
	}
	for _, name := range slices.Sorted(maps.Keys(w.Files)) {
		f.Files[name] = math.Round(w.Files[name])
		f.Bytes += f.Files[name]
	}
	f.DiskBytes = f.Bytes + math.Round(w.SpoolBytes)
	return f
}

// RocksIn is the number of rocks to expect in an area of so many square metres, somewhere on some
// ground of a scene.
func RocksIn(s *scene.Scene, ground core.Box, area float64) (rocks float64) {
	for i := range s.Groups {
		rocks += place.Expect(&s.Groups[i], ground).Rocks
	}
	return float64(rocks * (area / max(ground.Area(), area)))
}
