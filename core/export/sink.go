package export

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/mesh"
)

// Sink makes one file. It keeps no state of its own: Finish may run in another process, on another
// machine, than the encoders did.
type Sink interface {
	// Layout is a function of the job alone.
	Layout() Layout
	// NewEncoder returns the encoder of one worker.
	NewEncoder(ctx context.Context) Encoder
	// Finish completes the file once every tile is in. A run that is stopped calls it again.
	Finish(ctx context.Context, g *Gathered) error
}

// Layout says what a sink gathers, and what that will cost.
type Layout struct {
	// Streams[0] lies in the file itself, so what a tile appends to it is written only once. The
	// others are spools, for Finish to read.
	Streams  []Stream
	Counters int
	// Rasters asks for each tile's Height and ID, and Bed for its Bed.
	Rasters, Bed bool

	// Bytes is the expected size of the file, LateBytes the part of it that Finish adds, and SpoolBytes
	// the size of the spools. Seconds is the time that one core will take to encode them.
	Bytes, LateBytes, SpoolBytes, Seconds float64
}

// Stream is a sequence of bytes to which tiles append, in tile order.
type Stream struct {
	// Lead is room at the start of the file, for a header that Finish writes.
	Lead int64
	// Matrix, if not nil, has the tiles' cells stored as the rows of a whole raster.
	Matrix *Matrix
}

// Encoder has a function for each thing that a sink takes from a tile; what no sink takes is not
// computed. What it adds to the output must depend on the tile alone.
type Encoder struct {
	Rocks      func(out *Output, r *core.Rocks)
	Mesh       func(out *Output, id uint32, m *mesh.Mesh)
	Scatterers func(out *Output, s []field.Scatterer)
	// Tile is called last, for every tile.
	Tile func(out *Output, t *field.Tile) error
}

// Output takes what one tile adds to a sink.
type Output struct {
	// Streams are there to be appended to. Between two calls they may be written out and emptied.
	Streams [][]byte

	counts  []int64
	touched []int // the counters that may not be zero
}

// NewOutput returns an empty output.
func (l Layout) NewOutput() *Output {
	return &Output{Streams: make([][]byte, len(l.Streams)), counts: make([]int64, l.Counters)}
}

// Count adds to a counter.
func (o *Output) Count(counter int, n int64) {
	if o.counts[counter] == 0 && n != 0 {
		o.touched = append(o.touched, counter)
	}
	o.counts[counter] += n
}

// MoveCounts adds the counters to totals, and clears them.
func (o *Output) MoveCounts(totals []int64) {
	for _, i := range o.touched {
		totals[i] += o.counts[i]
		o.counts[i] = 0
	}
	o.touched = o.touched[:0]
}
