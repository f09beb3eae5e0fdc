package nearby

import (
	"errors"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/boxgrid"
)

// Whether a set overflows decides the order of what is made from it. So its size is counted in rocks,
// never in the finder's batches, whose length depends on the processor.
const (
	// maxSize holds a set to about 6 MB, which is room for a tile of cobble_bed at the default cell.
	maxSize = 1 << 14
	// batchRocks is the most rocks in one of a set's batches, and batchOverhead is the number of rocks
	// that take as much memory as an empty one.
	batchRocks, batchOverhead = 256, 16
)

// ErrTooMany says that the rocks near some ground do not fit a Set, and that those near less would.
var ErrTooMany = errors.New("too many rocks to hold at once")

// Set is all the rocks near some ground, with an index of their bounds. The zero value is ready for
// one goroutine, and allocates only while its buffers grow.
type Set struct {
	// Batches are in id order. Members has all their rocks, in the same order.
	Batches []Batch
	Members []Member

	bounds      boxgrid.Grid
	size        int
	lengths     float64 // of all members together
	indices     []int
	east, north []float32
}

// Member is rock Index of a batch.
type Member struct {
	*body.Batch
	Index int
}

// Gather fills a set with the rocks near a tile that are also near a part of its ground.
func (f *Finder) Gather(s *Set, q *Query, part core.Box) error {
	s.Batches, s.Members, s.size, s.lengths = s.Batches[:0], s.Members[:0], 0, 0
	// Once a part is no larger than its rocks and its margin, a smaller one has about as many.
	halvable := func() bool { return max(part.Width(), part.Height()) > s.meanLength()+q.Margin }
	err := f.each(q, part, func(b *Batch) error {
		for near := b.Near; len(near) > 0; {
			if n := len(s.Batches); n == 0 || len(s.Batches[n-1].Near) == batchRocks || !s.Batches[n-1].Alike(b.Batch) {
				if s.size >= maxSize && halvable() {
					return ErrTooMany
				}
				s.addBatch()
			}
			near = s.fill(b.Batch, near)
		}
		return nil
	})
	if err == nil {
		s.index(part.Grow(q.Margin))
	}
	return err
}

func (s *Set) meanLength() float64 { return s.lengths / float64(max(len(s.Members), 1)) }

// addBatch appends an empty batch, with the buffers that an earlier set left in its place.
func (s *Set) addBatch() {
	n := len(s.Batches)
	s.Batches, s.size = slices.Grow(s.Batches, 1)[:n+1], s.size+batchOverhead
	b := &s.Batches[n]
	if b.Near = b.Near[:0]; b.Batch == nil {
		b.Batch = new(body.Batch)
	}
	b.Resize(0)
}

// fill copies rocks into the last batch, and returns those for which it has no room.
func (s *Set) fill(from *body.Batch, near []Rock) (rest []Rock) {
	b := &s.Batches[len(s.Batches)-1]
	n := min(len(near), batchRocks-len(b.Near))
	s.indices, s.size = s.indices[:0], s.size+n
	for _, rock := range near[:n] {
		s.indices, s.lengths = append(s.indices, rock.Index), s.lengths+float64(from.Length[rock.Index])
		rock.Index = len(b.Near)
		b.Near, s.Members = append(b.Near, rock), append(s.Members, Member{b.Batch, rock.Index})
	}
	b.Append(from, s.indices)
	return near[n:]
}

func (s *Set) index(area core.Box) {
	s.bounds.Reset(area, len(s.Members), s.meanLength())
	for _, b := range s.Batches {
		s.east, s.north = b.Bounds(s.east, 1, 0), b.Bounds(s.north, 0, 1)
		for i := range b.Len() {
			x, y, east, north := b.X[i], b.Y[i], float64(s.east[i]), float64(s.north[i])
			s.bounds.Add(core.Box{XMin: x - east, YMin: y - north, XMax: x + east, YMax: y + north})
		}
	}
}

// Bounds is a box round a member, seen from above.
func (s *Set) Bounds(member int) core.Box { return s.bounds.Box(member) }

// Touching returns, in dst's storage and in no set order, the members whose bounds touch an area.
func (s *Set) Touching(dst []int32, area core.Box) []int32 { return s.bounds.Search(dst, area) }
