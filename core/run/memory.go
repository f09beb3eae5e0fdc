package run

import (
	"runtime"

	"github.com/clast-rocks/clast/internal/pipeline"
)

// A run's memory is the buffers of its threads, and the results that wait to be written. The limits
// here keep the two, and their garbage, under 256 MB on any machine.

// defaultThreads is one for each core, up to the number that can have an encoder for each file. Little
// is lost by that, since the one writer is the limit from about a dozen.
func defaultThreads(files int) int {
	const most, encoders = 16, 64
	return min(runtime.GOMAXPROCS(0), most, encoders/max(files, 1))
}

// resultBytes is how much of its output a tile may hold in memory: it can list millions of rocks.
func resultBytes(threads int) int {
	const all, least, most = 48 << 20, 1 << 20, 4 << 20
	return min(max(all/pipeline.Results(threads), least), most)
}
