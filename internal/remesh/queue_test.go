package remesh

import (
	"container/heap"
	"math/rand/v2"
	"sort"
	"testing"
)

type standardHeap struct{ sort.IntSlice }

func (h *standardHeap) Push(x any) { h.IntSlice = append(h.IntSlice, x.(int)) }

func (h *standardHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func BenchmarkQueue(b *testing.B) {
	const size = 1 << 16
	random := rand.New(rand.NewPCG(1, 2))
	b.Run("queue", func(b *testing.B) {
		for q := make(queue, size); b.Loop(); {
			q.push(q.pop() + uint64(random.Uint32()))
		}
	})
	b.Run("heap", func(b *testing.B) {
		for h := (&standardHeap{make([]int, size)}); b.Loop(); {
			heap.Push(h, heap.Pop(h).(int)+int(random.Uint32()))
		}
	})
}
