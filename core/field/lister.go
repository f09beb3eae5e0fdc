package field

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/nearby"
)

// lister hands on the rocks that a tile lists.
type lister struct {
	chosen []int
	listed body.Batch
}

func (l *lister) list(b *nearby.Batch, use func(*core.Rocks) error) error {
	l.chosen = l.chosen[:0]
	for i := range b.Near {
		if b.Near[i].Listed {
			l.chosen = append(l.chosen, b.Near[i].Index)
		}
	}
	if len(l.chosen) == 0 {
		return nil
	}
	l.listed.Select(b.Batch, l.chosen) // a copy, so that the caller cannot change what the meshes are made from
	return use(&l.listed.Rocks)
}
