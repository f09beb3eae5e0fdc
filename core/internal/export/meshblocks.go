package export

import (
	"bufio"
	"fmt"
	"io"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// block sums up a run of meshes in the spool of records, so that Finish can divide that spool among
// threads without reading it.
type block struct {
	meshfile.Summary
	recordBytes int64
}

// blockVertices is the size at which a block ends. Encoded, a block still fits in a core's cache.
const blockVertices = 4096

// moveTo appends the block to its spool, unless it is empty, and begins the next.
func (l *block) moveTo(spool *[]byte) {
	if l.Vertices > 0 {
		*spool, *l = append(*spool, mem.View[byte]([]block{*l})...), block{}
	}
}

// boundary is an offset between two records, and the index of the first vertex after it.
type boundary struct{ at, vertex int64 }

// divideIntoSteps adds up the blocks, and joins the small ones into steps, each from one boundary to the next.
func divideIntoSteps(blocks *io.SectionReader) (summary meshfile.Summary, bounds []boundary, err error) {
	r, next := bufio.NewReader(blocks), make([]block, 1)
	raw, at := mem.View[byte](next), int64(0)
	bounds = []boundary{{}}
	for left := blocks.Size() / int64(len(raw)); left > 0; left-- {
		if _, err := io.ReadFull(r, raw); err != nil {
			return summary, nil, fmt.Errorf("cannot read the spooled meshes: %w", err)
		}
		summary.Add(next[0].Summary)
		at += next[0].recordBytes
		if last := bounds[len(bounds)-1]; at > last.at && (left == 1 || summary.Vertices-last.vertex >= blockVertices) {
			bounds = append(bounds, boundary{at, summary.Vertices})
		}
	}
	return summary, bounds, nil
}
