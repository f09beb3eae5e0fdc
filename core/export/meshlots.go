package export

import (
	"bufio"
	"fmt"
	"io"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// lot describes a run of spooled meshes.
type lot struct {
	meshfile.Summary
	recordBytes int64
}

// lotVertices is the size from which a lot is closed. Encoded, it still fits in a core's cache.
const lotVertices = 4096

// moveTo appends the lot to its spool, unless it is empty, and begins the next.
func (l *lot) moveTo(spool *[]byte) {
	if l.Vertices > 0 {
		*spool, *l = append(*spool, mem.View[byte]([]lot{*l})...), lot{}
	}
}

// cut is a place between two records, and the index of the next vertex.
type cut struct{ at, vertex int64 }

// cutSteps adds up the lots, and joins the small ones into steps, each from one cut to the next.
func cutSteps(lots *io.SectionReader) (summary meshfile.Summary, cuts []cut, err error) {
	r, next := bufio.NewReader(lots), make([]lot, 1)
	raw, at := mem.View[byte](next), int64(0)
	cuts = []cut{{}}
	for left := lots.Size() / int64(len(raw)); left > 0; left-- {
		if _, err := io.ReadFull(r, raw); err != nil {
			return summary, nil, fmt.Errorf("cannot read the spooled meshes: %w", err)
		}
		summary.Add(next[0].Summary)
		at += next[0].recordBytes
		if last := cuts[len(cuts)-1]; at > last.at && (left == 1 || summary.Vertices-last.vertex >= lotVertices) {
			cuts = append(cuts, cut{at, summary.Vertices})
		}
	}
	return summary, cuts, nil
}
