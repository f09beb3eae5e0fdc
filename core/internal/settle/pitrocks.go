package settle

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/seat"
)

// pitRocks are the rocks with scour pits, which take their places before every level. The zero value has none.
type pitRocks struct {
	ids      []uint32 // ascending, which is how they are asked for
	shortest float32
	// They are kept in squares, so that a tile need not look at all of them.
	squares []section
	grounds []core.Box
}

// SeatPitRocks lets the rocks with pits take their places before all others but the listed ones. They never pile.
// It returns those that found room, where they found it. Call it at most once, before any settler is used.
func (l *Layout) SeatPitRocks(ctx context.Context, seater *seat.Seater, rocks []place.Rock) ([]place.Rock, error) {
	s, f := l.NewSettler(seater), &l.pitRocks
	s.interrupted, f.ids, f.shortest = ctx.Err, make([]uint32, 0, len(rocks)), math.MaxFloat32
	slices.SortFunc(rocks, func(a, b place.Rock) int { return cmp.Compare(a.ID, b.ID) })
	s.begin()
	s.queue.own, s.result.seated = make([]waitingRock, 0, len(rocks)), make([]place.Rock, 0, len(rocks))
	listed := map[uint32]bool{}
	for _, r := range rocks {
		f.ids, f.shortest = append(f.ids, r.ID), min(f.shortest, r.Length)
		s.queue.own = append(s.queue.own, waitingRock{Rock: r})
		g := &l.generated[r.Group]
		if err := s.addListed(core.Around(r.X, r.Y, g.furthestMove+g.reach(float64(r.Length))+roundingMargin), listed); err != nil {
			return nil, err
		}
	}
	if err := s.addOwn(l.scene.Extent); err != nil {
		return nil, err
	}
	// These may be too many for the caches, and rocks with near ids lie near each other.
	if err := s.findRoomOnBed(bySize, func(*waitingRock) core.Box { return l.scene.Extent }); err != nil {
		return nil, err
	}
	for _, i := range s.queue.crowdedOut {
		s.leaveOut(&s.queue.own[i])
	}
	all := s.finish()
	f.divide(l, all)
	return all.seated, nil
}

// divide sorts the rocks into a grid of squares, each of some hundreds if they lie evenly.
func (f *pitRocks) divide(l *Layout, all *section) {
	extent, n := l.scene.Extent, 1+int(math.Sqrt(float64(len(f.ids))/512))
	f.squares, f.grounds = make([]section, n*n), slices.Repeat([]core.Box{nowhere}, n*n)
	squareOf := func(x, y, reach float64) *section {
		i := min(int(float64(n)*(y-extent.YMin)/extent.Height()), n-1)*n + min(int(float64(n)*(x-extent.XMin)/extent.Width()), n-1)
		f.grounds[i] = f.grounds[i].Union(core.Around(x, y, reach+roundingMargin))
		return &f.squares[i]
	}
	for _, r := range all.seated {
		square := squareOf(r.X, r.Y, l.generated[r.Group].reach(float64(r.Length)))
		square.seated = append(square.seated, r)
	}
	for _, r := range all.leftOut {
		square := squareOf(r.X, r.Y, 0)
		square.leftOut = append(square.leftOut, r)
	}
}

func (f *pitRocks) has(r *place.Rock) bool {
	if r.Length < f.shortest {
		return false
	}
	_, found := slices.BinarySearch(f.ids, r.ID)
	return found
}

func (f *pitRocks) sectionsOn(area core.Box) iter.Seq[*section] {
	return func(yield func(*section) bool) {
		for i := range f.squares {
			if f.grounds[i].Touches(area) && !yield(&f.squares[i]) {
				return
			}
		}
	}
}
