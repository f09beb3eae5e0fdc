package settle

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/contact"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// The contacts of a falling stone.

// manifold is where the stone meets one other thing. A measurement gives one point, so those of earlier
// steps are kept: a face that lies on a face needs three.
type manifold struct {
	normal space.Vec // toward the stone
	points [4]point
	n      int
}

type point struct {
	onStone space.Vec // in its shape
	onOther space.Vec
	active  bool // it bore on the last step
}

const (
	// A new point replaces an old one within samePoint of it, in the stone's cube.
	samePoint = 0.04
	// The rest are in the stone's lengths. A point is forgotten once its two ends have slid maxSlide apart.
	maxSlide = 0.1
	// Neighbours are found within searchMargin of the stone, and again when it has used that up.
	searchMargin = 0.6
	// tolerance is the error that is allowed in a gap.
	tolerance = 0.002
)

// add takes a new point, in place of one that it repeats or else of the oldest idle one.
func (m *manifold) add(onStone, onOther space.Vec) {
	k := 0
	for ; k < m.n; k++ {
		if d := m.points[k].onStone.Sub(onStone); d.Dot(d) < samePoint*samePoint {
			break
		}
	}
	if k == len(m.points) {
		m.remove(max(slices.IndexFunc(m.points[:], func(p point) bool { return !p.active }), 0))
		k = m.n
	}
	p := &m.points[k]
	p.onStone, p.onOther, p.active, m.n = onStone, onOther, k < m.n && p.active, max(m.n, k+1)
}

func (m *manifold) bears() bool {
	return slices.ContainsFunc(m.points[:m.n], func(p point) bool { return p.active })
}

func (m *manifold) remove(k int) {
	copy(m.points[k:], m.points[k+1:m.n])
	m.n--
}

// neighbour is a fixed stone near the falling one.
type neighbour struct {
	stone *stone
	// gap is a lower bound on that along the pair's normal.
	gap      float64
	measured bool // so solid has been filled in
	manifold manifold
	pair     contact.Pair
	solid    contact.Convex
}

// manifolds yields those that have points.
func (f *fall) manifolds(yield func(*manifold) bool) {
	for i := range f.neighbours {
		if m := &f.neighbours[i].manifold; m.n > 0 && !yield(m) {
			return
		}
	}
	if f.bed.manifold.n > 0 {
		yield(&f.bed.manifold)
	}
}

// findContacts measures every gap that may be under near, and reports whether no overlap is too deep.
func (f *fall) findContacts(near float64) (apart bool, err error) {
	near = max(near, 0.01*f.length)
	apart = f.findNeighbourContacts(near)
	if f.bed.gap < near {
		err = f.bed.measure(f, near)
	} else {
		f.bed.manifold.n = 0
	}
	return apart && f.bed.gap >= -allowance(f.stone, f.stone), err
}

func (f *fall) findNeighbourContacts(near float64) (apart bool) {
	if moved, margin := f.solid.Centre.Sub(f.searchedAt), float64(searchMargin*f.length)-near; moved.Dot(moved) > margin*margin {
		f.findNeighbours()
	}
	apart = true
	for i := range f.neighbours {
		n := &f.neighbours[i]
		if n.gap < near {
			f.measure(n, near)
			apart = apart && n.gap >= -allowance(f.stone, n.stone)
		} else {
			n.manifold.n = 0
		}
	}
	return apart
}

func (f *fall) findNeighbours() {
	f.searchedAt = f.solid.Centre
	known, reach := len(f.neighbours), f.radius+float64(searchMargin*f.length)
	for _, i := range f.stones.near(f.searchedAt, reach) {
		st := &f.stones.list[i]
		between := st.centre.Sub(f.searchedAt)
		if furthest := reach + float64(st.radius); between.Dot(between) > furthest*furthest || f.knows(st, known) {
			continue
		}
		f.neighbours = simd.Resize(f.neighbours, len(f.neighbours)+1)
		n, distance := &f.neighbours[len(f.neighbours)-1], between.Length()+1e-300
		n.stone, n.gap, n.measured, n.manifold.n = st, distance-f.radius-float64(st.radius), false, 0
		n.pair.Reset(between.Scale(1 / distance))
	}
}

func (f *fall) knows(st *stone, among int) bool {
	for i := range f.neighbours[:among] {
		if f.neighbours[i].stone == st {
			return true
		}
	}
	return false
}

func (f *fall) measure(n *neighbour, near float64) {
	if !n.measured {
		f.stones.bound(&n.solid, n.stone)
		f.stones.refine(&n.solid, n.stone)
		n.measured = true
	}
	m := &n.manifold
	n.gap = n.pair.Gap(&f.solid, &n.solid, &contact.Precision{Wide: near, Deep: math.Inf(1), Tolerance: tolerance * f.length})
	if n.gap >= near {
		m.n = 0
		return
	}
	m.normal = n.pair.Normal.Scale(-1)
	for k := m.n - 1; k >= 0; k-- {
		p := &m.points[k]
		if slide := f.solid.Centre.Add(f.solid.Offset(p.onStone)).Sub(p.onOther).Cross(m.normal); slide.Dot(slide) > maxSlide*maxSlide*f.length*f.length {
			m.remove(k)
		}
	}
	// The other end lies on the plane that is known to be clear of the neighbour.
	onStone := n.pair.Point(&f.solid, &n.solid)
	m.add(onStone, f.solid.Centre.Add(f.solid.Offset(onStone)).Sub(m.normal.Scale(n.gap)))
}
