package piletest

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

// reach is the widest gap across which something still supports the rock.
func (r *Rock) reach() float64 { return 0.01 * r.Length }

// neighbour is a rock within reach of another, which it pushes along the normal.
type neighbour struct {
	index  int
	normal r3.Vec
}

// neighbours lists those of each rock that is not seated.
func (p *Pile) neighbours() [][]neighbour {
	lists := make([][]neighbour, len(p.Rocks))
	for i, j := range p.nearPairs() {
		a, b := &p.Rocks[i], &p.Rocks[j]
		if a.Seated && b.Seated {
			continue
		}
		gap, normal := separation(a, b)
		if !a.Seated && gap <= a.reach() {
			lists[i] = append(lists[i], neighbour{j, normal})
		}
		if !b.Seated && gap <= b.reach() {
			lists[j] = append(lists[j], neighbour{i, r3.Scale(-1, normal)})
		}
	}
	return lists
}

// Floating lists the rocks that nothing holds up. A rock is held up if it is seated, or lies within 1% of
// its length of the bed, or of a rock that pushes it at least a little upward and is itself held up.
func (p *Pile) Floating() (ids []uint32) {
	carried := make([][]int, len(p.Rocks))
	for i, list := range p.neighbours() {
		for _, n := range list {
			if n.normal.Z > 1e-6 {
				carried[n.index] = append(carried[n.index], i)
			}
		}
	}
	held := make([]bool, len(p.Rocks))
	var hold func(int)
	hold = func(i int) {
		if !held[i] {
			held[i] = true
			for _, above := range carried[i] {
				hold(above)
			}
		}
	}
	for i := range p.Rocks {
		if r := &p.Rocks[i]; r.Seated || !held[i] && len(p.bedContacts(r)) > 0 {
			hold(i)
		}
	}
	for i, r := range p.Rocks {
		if !held[i] {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

// Sunk lists the rocks that are not seated, and yet run into the bed by more than rocks may overlap.
func (p *Pile) Sunk() (ids []uint32) {
	for i := range p.Rocks {
		r := &p.Rocks[i]
		if !r.Seated && slices.ContainsFunc(p.bedContacts(r), func(c contact) bool { return c.gap < -r.tolerance() }) {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

// contact is a place where a rock can be pushed.
type contact struct {
	point    r3.Vec // from the rock's Centre
	normal   r3.Vec
	gap      float64
	friction float64
}

const friction = 0.7

// bedContacts lists the points of a rock that are within reach of the bed, or in it. A bump can meet the
// middle of a face, so the faces of a rock that is near the bed are sampled too.
func (p *Pile) bedContacts(r *Rock) (list []contact) {
	spacing, lowest := r.Length/16, math.Inf(1)
	try := func(point r3.Vec) {
		w := r3.Add(r.Centre, point)
		height := w.Z - p.Bed(w.X, w.Y)
		if height < lowest {
			lowest = height
		}
		if height > 4*r.reach() { // out of reach on any slope up to 75°
			return
		}
		h := r.reach()
		normal := r3.Unit(r3.Vec{X: p.Bed(w.X-h, w.Y) - p.Bed(w.X+h, w.Y), Y: p.Bed(w.X, w.Y-h) - p.Bed(w.X, w.Y+h), Z: 2 * h})
		if gap := height * normal.Z; gap <= r.reach() {
			list = append(list, contact{point, normal, gap, friction})
		}
	}
	for _, v := range r.Vertices {
		try(v)
	}
	if lowest > r.Length/4 {
		return list
	}
	for i := range r.Triangles {
		t := r.triangle(i)
		u, v := r3.Sub(t[1], t[0]), r3.Sub(t[2], t[0])
		if r3.Cross(u, v).Z >= 0 {
			continue
		}
		n := math.Ceil(max(r3.Norm(u), r3.Norm(v)) / spacing)
		for a := 0.0; a <= n; a++ {
			for b := 0.0; a+b <= n; b++ {
				if corner := a == n || b == n || a+b == 0; !corner {
					try(r3.Add(t[0], r3.Add(r3.Scale(a/n, u), r3.Scale(b/n, v))))
				}
			}
		}
	}
	return list
}
