package settle

import (
	"context"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/seat"
)

// ListedOverlap finds two listed rocks that overlap by clearly more than solid rocks may, if there are
// any, and gives their ids.
func (l *Layout) ListedOverlap(ctx context.Context, seater *seat.Seater) (first, second uint32, err error) {
	// They are taken in squares of some thousands, so that a long list is never all in memory.
	const perSquare, allowances = 4096, 2.5
	rocks, ground := 0, nowhere
	for _, group := range l.listed {
		for _, r := range l.scene.Groups[group].Listed {
			rocks, ground = rocks+1, ground.Union(core.Around(r.X, r.Y, roundingMargin))
		}
	}
	s, n := l.NewSettler(seater), 1+int(math.Sqrt(float64(rocks/perSquare)))
	s.interrupted = ctx.Err
	for i := 0; i < n*n && rocks > 1; i++ {
		width, height := ground.Width()/float64(n), ground.Height()/float64(n)
		x, y := ground.XMin+float64(float64(i%n)*width), ground.YMin+float64(float64(i/n)*height)
		square := core.Box{XMin: x, YMin: y, XMax: x + width, YMax: y + height}
		s.stones.reset()
		if err := s.addListed(square, nil); err != nil {
			return 0, 0, err
		}
		s.stones.index(square, 0)
		for k := range s.stones.list {
			st := &s.stones.list[k]
			if seat.Rejected(st.batch, int(st.row)) {
				continue
			}
			if other := s.stones.overlapped(k, allowances); other != nil {
				return other.batch.ID[other.row], st.batch.ID[st.row], nil
			}
			s.stones.fix(k)
		}
	}
	return 0, 0, nil
}
