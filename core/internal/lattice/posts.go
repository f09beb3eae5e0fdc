// Package lattice divides the cells of a grid: into tiles, and by the posts of a coarser surface.
package lattice

import "github.com/clast-rocks/clast/internal/exact"

// Step is the most whole cells that fit in a spacing.
func Step(spacing, cell float64) int { return int(spacing/cell + 1e-6) } // 0.15 / 0.05 is a little under 3

// Posts is the fewest posts, at most step apart, that reach from the first of some cells to the last.
func Posts(cells, step int) int { return exact.CeilDiv(cells-1, step) + 1 }

// Evenly is the place of post i, in cells from the first, where two or more lie at equal distances.
func Evenly(i, posts, cells int) float64 { return float64(i*(cells-1)) / float64(posts-1) }

// AppendAround appends every step-th of a side's cells, from the last one not after first to the first one not before
// end − 1. The side's last cell counts as one of them.
func AppendAround[T int | float64](dst []T, first, end, step, cells int) []T {
	first = min(max(first, 0), cells-1)
	for cell := first - first%step; ; cell += step {
		if dst = append(dst, T(min(cell, cells-1))); cell >= min(end, cells)-1 {
			return dst
		}
	}
}
