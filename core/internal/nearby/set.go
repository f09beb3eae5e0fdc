package nearby

import (
	"errors"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/discgrid"
	"github.com/clast-rocks/clast/internal/simd"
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

// Set is all the rocks near some ground, with an index of where they lie. The zero value is ready for
// one goroutine, and allocates only while its buffers grow.
type Set struct {
	// Batches are in the finder's order. Members has all their rocks, in the same order.
	Batches []Batch
	Members []Member

	grid    discgrid.Grid
	area    core.Box // of the grid
	size    int
	lengths float64 // of all members together
	indices []int
	radii   []float32
}

// Member is rock Index of a batch.
type Member struct {
	*body.Batch
	Index int
	disc  discgrid.Disc // round it, seen from above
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
	first, firstMember := len(b.Near), len(s.Members)
	b.Near, s.Members = append(b.Near, near[:n]...), simd.Resize(s.Members, firstMember+n)
	s.indices, s.size = simd.Resize(s.indices, n), s.size+n
	for k := range s.indices {
		rock, m := &b.Near[first+k], &s.Members[firstMember+k]
		s.indices[k], s.lengths = rock.Index, s.lengths+float64(from.Length[rock.Index])
		rock.Index, m.Batch, m.Index = first+k, b.Batch, first+k
	}
	b.Append(from, s.indices)
	return near[n:]
}

func (s *Set) index(area core.Box) {
	s.area = area
	// Sparse rocks count as larger, so that a bin holds a vector of them and a search meets fewer bins.
	spacing := math.Sqrt(area.Area() / float64(len(s.Members)+1))
	s.grid.Reset(area, len(s.Members), min(max(1.3*spacing, s.meanLength()), 2*s.meanLength()))
	for k := range s.Members {
		m := &s.Members[k]
		if m.Index == 0 {
			s.radii = m.Radii(s.radii)
		}
		m.disc = discgrid.Disc{X: float32(m.X[m.Index] - area.XMin), Y: float32(m.Y[m.Index] - area.YMin), Radius: s.radii[m.Index]}
		s.grid.Add(m.disc)
	}
}

// Radius is that of a ball about a member's centre that holds it.
func (m *Member) Radius() float32 { return m.disc.Radius }

// Touching returns, in dst's storage, the members that may come within a radius of a point, seen from above.
func (s *Set) Touching(dst []uint32, x, y float64, radius float32) []uint32 {
	return s.grid.Search(dst, discgrid.Disc{X: float32(x - s.area.XMin), Y: float32(y - s.area.YMin), Radius: radius})
}

// Neighbours returns, in dst's storage, the other members that may come within a margin of one.
func (s *Set) Neighbours(dst []uint32, member int, margin float32) []uint32 {
	disc := s.Members[member].disc
	disc.Radius += margin
	return s.grid.SearchOthers(dst, disc, uint32(member))
}
