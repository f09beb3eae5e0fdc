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
	Finish(ctx context.Context, file *PartialFile) error
}

// Layout says what streams and counters a sink has, and what its file will cost.
type Layout struct {
	// Streams[0] lies in the file itself, so what a tile appends to it is written only once. The
	// others are spools: temporary files, for Finish to read.
	Streams  []Stream
	Counters int
	// Rasters asks for each tile's Height and ID, and Bed for its Bed.
	Rasters, Bed bool
	// Volumes asks for those of the rocks.
	Volumes bool

	// Bytes is the expected size of the file, LateBytes the part of it that Finish adds, and SpoolBytes
	// the size of the spools. Seconds is the time that one core will take to encode them.
	Bytes, LateBytes, SpoolBytes, Seconds float64
}

// Stream is a sequence of bytes to which tiles append, in tile order.
type Stream struct {
	// HeaderBytes is space at the start of the file, for a header that Finish writes.
	HeaderBytes int64
	// Matrix, if not nil, has the tiles' cells stored as the rows of a whole raster.
	Matrix *Matrix
}

// Encoder has a function for each thing that a sink takes from a tile; what no sink takes is not
// computed. What it adds to the chunk must depend on the tile alone.
type Encoder struct {
	Rocks      func(out *Chunk, r *core.Rocks)
	Mesh       func(out *Chunk, id uint32, m *mesh.Mesh)
	Scatterers func(out *Chunk, s []field.Scatterer)
	// Tile is called last, for every tile.
	Tile func(out *Chunk, t *field.Tile) error
}

// Chunk holds what one tile adds to a sink.
type Chunk struct {
	// Streams are there to be appended to. The run may write them out and empty them between any two
	// calls of an encoder, so an offset into one is good only during a call.
	Streams [][]byte

	counts  []int64
	touched []int // the counters that may not be zero
}

// NewChunk returns an empty chunk.
func (l Layout) NewChunk() *Chunk {
	return &Chunk{Streams: make([][]byte, len(l.Streams)), counts: make([]int64, l.Counters)}
}

// Count adds to a counter.
func (c *Chunk) Count(counter int, n int64) {
	if c.counts[counter] == 0 && n != 0 {
		c.touched = append(c.touched, counter)
	}
	c.counts[counter] += n
}

// MoveCounts adds the counters to totals, and clears them.
func (c *Chunk) MoveCounts(totals []int64) {
	for _, i := range c.touched {
		totals[i] += c.counts[i]
		c.counts[i] = 0
	}
	c.touched = c.touched[:0]
}
