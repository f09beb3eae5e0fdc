package coverage

import "slices"

// sets is a union-find structure.
type sets struct{ parent, size []int32 }

func newSets(n int) sets {
	s := sets{parent: make([]int32, n), size: slices.Repeat([]int32{1}, n)}
	for i := range s.parent {
		s.parent[i] = int32(i)
	}
	return s
}

func (s sets) find(i int32) int32 {
	for s.parent[i] != i {
		s.parent[i] = s.parent[s.parent[i]]
		i = s.parent[i]
	}
	return i
}

// join gives the root of the united set.
func (s sets) join(a, b int32) int32 {
	if a, b = s.find(a), s.find(b); s.size[a] < s.size[b] {
		a, b = b, a
	}
	if a != b {
		s.parent[b], s.size[a] = a, s.size[a]+s.size[b]
	}
	return a
}
