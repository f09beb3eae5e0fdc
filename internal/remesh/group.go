package remesh

import (
	"cmp"
	"iter"
	"slices"
)

// groups gives the numbers below n in groups that have the same point and the same rest of a key, each in
// rising order. It takes four bytes a number, where a map would take thirty.
func groups(n, points int, key func(i uint32) (point uint32, rest uint64)) iter.Seq[[]uint32] {
	starts, order := make([]uint32, points+1), make([]uint32, n)
	for i := range uint32(n) {
		point, _ := key(i)
		starts[point]++
	}
	for point := range points {
		starts[point+1] += starts[point]
	}
	for i := range uint32(n) {
		point, _ := key(i)
		starts[point]--
		order[starts[point]] = i
	}
	rest := func(i uint32) uint64 {
		_, rest := key(i)
		return rest
	}
	return func(yield func([]uint32) bool) {
		for point := range points {
			all := order[starts[point]:starts[point+1]]
			slices.SortFunc(all, func(a, b uint32) int { return cmp.Or(cmp.Compare(rest(a), rest(b)), cmp.Compare(a, b)) })
			for len(all) > 0 {
				size := 1
				for size < len(all) && rest(all[size]) == rest(all[0]) {
					size++
				}
				if !yield(all[:size]) {
					return
				}
				all = all[size:]
			}
		}
	}
}
