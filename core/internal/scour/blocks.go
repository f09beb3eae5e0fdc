package scour

import "github.com/clast-rocks/clast/internal/simd"

// blockSize is the most points along a block's side.
const blockSize = 16

// blocks divides the points round a rock into parts, each of which needs only some sides of its outline.
type blocks struct {
	square, rows simd.Offsets
	outline      simd.Outline
	nearest      int // the side that was nearest to the last square
	wrapped      []simd.Side
}

// useBlock takes some points, the index of the first, and the sides that can be nearest to them.
type useBlock func(points *simd.Offsets, first int, outline *simd.Outline)

// each hands on the blocks of some points that may be within a distance of an outline, once that is moved by (x, y).
func (b *blocks) each(all *simd.Offsets, first int, o *outline, x, y, distance float32, use useBlock) {
	cols, rows := len(all.ColX), len(all.RowX)
	if min(cols, rows) < blockSize || o.Radius < circleRound(all, 0, blockSize, 0, blockSize).radius {
		b.byHalves(all, first, o, y, distance, use)
		return
	}
	b.nearest = 0
	for row := 0; row < rows; row += blockSize {
		for col := 0; col < cols; col += blockSize {
			endCol, endRow := min(col+blockSize, cols), min(row+blockSize, rows)
			c := circleRound(all, col, endCol, row, endRow)
			c.centre = c.centre.Sub(simd.Vec{X: x, Y: y})
			if c.centre.Length() > slack*(o.Radius+c.radius+distance) {
				continue
			}
			b.square = simd.Offsets{
				ColX: all.ColX[col:endCol], ColY: all.ColY[col:endCol], RowX: all.RowX[row:endRow], RowY: all.RowY[row:endRow], Stride: all.Stride,
			}
			b.outline = simd.Outline{Sides: b.sidesFacing(&o.Outline, c), Radius: o.Radius}
			if corner := first + row*all.Stride + col; len(b.outline.Sides) < len(o.Sides) {
				use(&b.square, corner, &b.outline)
			} else {
				b.byHalves(&b.square, corner, o, y, distance, use)
			}
		}
	}
}

// byHalves divides points into the rows that only the south of an outline faces, those that only its north does, and the rest.
func (b *blocks) byHalves(at *simd.Offsets, first int, o *outline, y, distance float32, use useBlock) {
	if len(at.RowY) < 4 {
		use(at, first, &o.Outline)
		return
	}
	// Within the margin, a side of the other half may still come out nearest, by rounding. Beyond it, even one
	// that is the shortest side away adds 2·margin·0.1 mm to a squared distance, which is ten times its rounding error.
	furthest := distance + o.Radius + o.Radius
	margin, firstY, lastY := float32(0.003*furthest*furthest)+1e-4, at.ColY[0], at.ColY[len(at.ColY)-1]
	south, north := y+o.low-margin-max(firstY, lastY), y+o.high+margin-min(firstY, lastY)
	b.rows.ColX, b.rows.ColY, b.rows.Stride, b.outline.Radius = at.ColX, at.ColY, at.Stride, o.Radius
	for row, end := 0, 0; row < len(at.RowY); row = end {
		isSouth, isNorth := at.RowY[row] < south, at.RowY[row] > north
		for end < len(at.RowY) && (at.RowY[end] < south) == isSouth && (at.RowY[end] > north) == isNorth {
			end++
		}
		b.rows.RowX, b.rows.RowY, b.outline.Sides = at.RowX[row:end], at.RowY[row:end], o.Sides
		if isSouth {
			b.outline.Sides = o.southern()
		} else if isNorth {
			b.outline.Sides = o.northern()
		}
		use(&b.rows, first+row*at.Stride, &b.outline)
	}
}

type circle struct {
	centre simd.Vec
	radius float32
}

// circleRound holds a block of the cells of a grid, whose axes are at right angles.
func circleRound(at *simd.Offsets, col, endCol, row, endRow int) circle {
	first := simd.Vec{X: at.ColX[col] + at.RowX[row], Y: at.ColY[col] + at.RowY[row]}
	last := simd.Vec{X: at.ColX[endCol-1] + at.RowX[endRow-1], Y: at.ColY[endCol-1] + at.RowY[endRow-1]}
	other := simd.Vec{X: at.ColX[col] + at.RowX[endRow-1], Y: at.ColY[col] + at.RowY[endRow-1]}
	centre := first.Add(last).Scale(0.5)
	return circle{centre, max(last.Sub(centre).Length(), other.Sub(centre).Length())}
}

// sidesFacing gives those that can be nearest to a point of a circle. As a point moves outside a convex
// outline, the nearest point of that moves along it no faster.
func (b *blocks) sidesFacing(o *simd.Outline, c circle) []simd.Side {
	sides, n := o.Sides, len(o.Sides)
	foot, gap := b.walkToNearest(sides, c.centre)
	// Sides that are a little further may still come out nearest, by rounding.
	reach := c.radius + float32(0.002*(gap+c.radius+o.Radius))
	if gap <= reach {
		return sides
	}
	near := func(side int) bool {
		corner := simd.Vec{X: sides[side].X, Y: sides[side].Y}.Sub(foot)
		return corner.Dot(corner) <= reach*reach
	}
	first, last, count := b.nearest, b.nearest, 1
	for ; count < n && near(first); count++ {
		first = before(first, n)
	}
	for ; count < n && near(after(last, n)); count++ {
		last = after(last, n)
	}
	if first <= last {
		return sides[first : last+1]
	}
	b.wrapped = append(append(b.wrapped[:0], sides[first:]...), sides[:last+1]...)
	return b.wrapped
}

func before(side, n int) int {
	if side == 0 {
		return n - 1
	}
	return side - 1
}

func after(side, n int) int {
	if side == n-1 {
		return 0
	}
	return side + 1
}

// walkToNearest gives the point of an outline that is nearest to p, and its distance, which is 0 if p is inside.
func (b *blocks) walkToNearest(sides []simd.Side, p simd.Vec) (foot simd.Vec, gap float32) {
	n, k := len(sides), b.nearest
	faces := func(k int) bool { return float32((p.X-sides[k].X)*sides[k].DY) > float32((p.Y-sides[k].Y)*sides[k].DX) }
	along := func(k int) float32 {
		return (float32((p.X-sides[k].X)*sides[k].DX) + float32((p.Y-sides[k].Y)*sides[k].DY)) * sides[k].PerSquare
	}
	for tried := 0; !faces(k); k = after(k, n) {
		if tried++; tried == n {
			return p, 0
		}
	}
	// Along the sides that face p, the distance falls to its least and then rises.
	for steps := 0; steps < n && along(k) > 1 && along(after(k, n)) > 0; steps++ {
		k = after(k, n)
	}
	for steps := 0; steps < n && along(k) < 0 && along(before(k, n)) < 1; steps++ {
		k = before(k, n)
	}
	b.nearest = k
	foot = simd.Vec{X: sides[k].X, Y: sides[k].Y}.Add(simd.Vec{X: sides[k].DX, Y: sides[k].DY}.Scale(min(max(along(k), 0), 1)))
	return foot, p.Sub(foot).Length()
}
