// Package boxtree finds which of a fixed list of boxes touch an area. It is a packed R-tree in
// Morton order, after Kamel and Faloutsos (1993), "On packing R-trees".
package boxtree

import (
	"slices"

	"github.com/clast-rocks/clast/core"
)

const fanOut = 8

// Tree is safe for concurrent use.
type Tree struct {
	box   func(i int) core.Box
	order []int32
	// levels[0] has a box for each run of fanOut items, and each later level for a run of the last.
	levels [][]core.Box
}

// New indexes n boxes. It keeps the function rather than the boxes, which saves their memory.
func New(n int, box func(i int) core.Box) *Tree {
	t := &Tree{box: box}
	if n == 0 {
		return t
	}
	all := parents(n, n, box)[0]
	keys := make([]uint64, n)
	for i := range keys {
		x, y := box(i).Centre()
		scale := 0xffff / max(all.Width(), all.Height(), 1e-9)
		keys[i] = (spread(uint64((x-all.XMin)*scale))|spread(uint64((y-all.YMin)*scale))<<1)<<32 | uint64(i)
	}
	slices.Sort(keys)
	t.order = make([]int32, n)
	for i, key := range keys {
		t.order[i] = int32(key)
	}
	level := parents(n, fanOut, func(i int) core.Box { return box(int(t.order[i])) })
	for t.levels = append(t.levels, level); len(level) > 1; t.levels = append(t.levels, level) {
		level = parents(len(level), fanOut, func(i int) core.Box { return level[i] })
	}
	return t
}

// spread puts a zero after each of 16 bits.
func spread(x uint64) uint64 {
	x = (x | x<<8) & 0x00ff00ff
	x = (x | x<<4) & 0x0f0f0f0f
	x = (x | x<<2) & 0x33333333
	return (x | x<<1) & 0x55555555
}

func parents(n, run int, box func(i int) core.Box) []core.Box {
	var list []core.Box
	for i := range n {
		if i%run == 0 {
			list = append(list, box(i))
		}
		list[i/run] = list[i/run].Union(box(i))
	}
	return list
}

// Search returns, in dst's storage and in ascending order, the indices of the boxes that touch area.
func (t *Tree) Search(dst []int32, area core.Box) []int32 {
	if len(t.levels) == 0 {
		return dst[:0]
	}
	dst = dst[:0]
	t.visit(area, len(t.levels)-1, 0, func(i int32) bool { dst = append(dst, i); return true })
	slices.Sort(dst)
	return dst
}

// Touches reports whether any box touches area.
func (t *Tree) Touches(area core.Box) bool { return t.Any(area, func(int) bool { return true }) }

// Any reports whether a test holds for any of the boxes that touch area.
func (t *Tree) Any(area core.Box, test func(i int) bool) bool {
	return len(t.levels) > 0 && !t.visit(area, len(t.levels)-1, 0, func(i int32) bool { return !test(int(i)) })
}

// visit hands on the boxes under a node that touch area, until more is false, and reports whether it was never so.
func (t *Tree) visit(area core.Box, level, node int, more func(i int32) bool) bool {
	first := node * fanOut
	if level > 0 {
		for child := first; child < min(first+fanOut, len(t.levels[level-1])); child++ {
			if t.levels[level-1][child].Touches(area) && !t.visit(area, level-1, child, more) {
				return false
			}
		}
		return true
	}
	for _, i := range t.order[first:min(first+fanOut, len(t.order))] {
		if t.box(int(i)).Touches(area) && !more(i) {
			return false
		}
	}
	return true
}
