package hull

import "github.com/clast-rocks/clast/internal/simd"

// rim is the edges that cross the current plane, in a hash table by their ends.
type rim struct {
	simd.Crossings
	latest  [256]uint32 // of each hash, one more than its last crossing
	earlier []uint32    // of each crossing, one more than the last before it with the same hash
	turns   []uint32    // scratch
}

func (r *rim) reset(room int) {
	for i, inside := range r.Inside {
		r.latest[hashOf(inside, r.Outside[i])] = 0
	}
	r.Inside, r.Outside = simd.Resize(r.Inside, room)[:0], simd.Resize(r.Outside, room)[:0]
	r.earlier, r.turns = r.earlier[:0], simd.Resize(r.turns, room+1)
}

func hashOf(inside, outside uint32) uint8 { return uint8(inside + 37*outside) }

// enter adds a crossing and gives its number.
func (r *rim) enter(inside, outside uint32) uint32 {
	latest := &r.latest[hashOf(inside, outside)]
	r.Inside, r.Outside, r.earlier = append(r.Inside, inside), append(r.Outside, outside), append(r.earlier, *latest)
	*latest = uint32(len(r.earlier))
	return *latest - 1
}

func (r *rim) find(inside, outside uint32) uint32 {
	at := r.latest[hashOf(inside, outside)] - 1
	for r.Inside[at] != inside || r.Outside[at] != outside {
		at = r.earlier[at] - 1
	}
	return at
}
