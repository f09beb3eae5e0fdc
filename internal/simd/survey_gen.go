// Code generated from gen/kernels/survey.go. DO NOT EDIT.

package simd

// Places lie Across and Down from the centres of cells of a survey, toward the next column and row.
type Places struct {
	Col, Row     []int32
	Across, Down []float32
}

// Axis takes an offset in metres to a survey's columns, or to its rows.
type Axis struct {
	FromCell   Linear // counted from the centre of Cell
	Cell, Last int32
}

// locate holds a place between the centres of the first and the last cell.
func (a *Axis) locate(dx, dy float32) (cell int32, fraction float32) {
	cells := clamp(a.FromCell.at(dx, dy), -(1 << 24), 1<<24)
	whole := floor(cells)
	free := a.Cell + int32(whole)
	return min(max(free, 0), a.Last), choose(free >= 0 && free < a.Last, cells-whole, 0)
}

// Locate gives the places of offsets from a point.
func Locate(dst *Places, dx, dy []float32, cols, rows *Axis) {
	needLanes(dx, len(dx))
	needLanes(dy, len(dx))
	needLanes(dst.Col, len(dx))
	needLanes(dst.Row, len(dx))
	needLanes(dst.Across, len(dx))
	needLanes(dst.Down, len(dx))
	if builtForX86 && active == useAVX2 {
		locateAVX2(dst, dx, dy, cols, rows)
	} else if builtForX86 && active == useAVX512 {
		locateAVX512(dst, dx, dy, cols, rows)
	} else if builtForArm && active == useNEON {
		locateNEON(dst, dx, dy, cols, rows)
	} else {
		locateGeneric(dst, dx, dy, cols, rows)
	}
}

//go:noescape
func locateAVX2(dst *Places, dx, dy []float32, cols, rows *Axis)

//go:noescape
func locateAVX512(dst *Places, dx, dy []float32, cols, rows *Axis)

//go:noescape
func locateNEON(dst *Places, dx, dy []float32, cols, rows *Axis)

func locateGeneric(dst *Places, dx, dy []float32, cols, rows *Axis) {
	for i := range lanes(len(dx)) {
		col, across := cols.locate(dx[i], dy[i])
		row, down := rows.locate(dx[i], dy[i])
		dst.Col[i], dst.Row[i], dst.Across[i], dst.Down[i] = col, row, across, down
	}
}

// Window is a rectangle of a survey's heights, row by row.
type Window struct {
	Heights            []float32
	FirstCol, FirstRow int32
	Cols, Rows         uint32
}

// Interpolate gives the bilinear heights at places, less base. It counts the places whose four cells
// are not all in the window, and gives those any height.
func Interpolate(dst []float32, at *Places, w *Window, base float32) (missed int) {
	needLanes(at.Col, len(dst))
	needLanes(at.Row, len(dst))
	need(w.Heights, 1)
	needLanes(at.Across, len(dst))
	needLanes(at.Down, len(dst))
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		return interpolateAVX2(dst, at, w, base)
	} else if builtForX86 && active == useAVX512 {
		return interpolateAVX512(dst, at, w, base)
	} else if builtForArm && active == useNEON {
		return interpolateNEON(dst, at, w, base)
	} else {
		return interpolateGeneric(dst, at, w, base)
	}
}

//go:noescape
func interpolateAVX2(dst []float32, at *Places, w *Window, base float32) (missed int)

//go:noescape
func interpolateAVX512(dst []float32, at *Places, w *Window, base float32) (missed int)

//go:noescape
func interpolateNEON(dst []float32, at *Places, w *Window, base float32) (missed int)

func interpolateGeneric(dst []float32, at *Places, w *Window, base float32) (missed int) {
	for i := range lanes(len(dst)) {
		col, row := uint32(at.Col[i]-w.FirstCol), uint32(at.Row[i]-w.FirstRow)
		inside := col < w.Cols-1 && row < w.Rows-1
		if !inside {
			missed++
		}
		above := choose(inside, row*w.Cols+col, 0)
		upper := Range{w.Heights[above] - base, w.Heights[above+1] - base}.at(at.Across[i])
		lower := Range{w.Heights[above+w.Cols] - base, w.Heights[above+w.Cols+1] - base}.at(at.Across[i])
		dst[i] = Range{upper, lower}.at(at.Down[i])
	}
	return missed
}

// Blend goes the share t of the way from one row to another.
func Blend(dst, from, to []float32, t float32) {
	needLanes(from, len(dst))
	needLanes(to, len(dst))
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		blendAVX2(dst, from, to, t)
	} else if builtForX86 && active == useAVX512 {
		blendAVX512(dst, from, to, t)
	} else if builtForArm && active == useNEON {
		blendNEON(dst, from, to, t)
	} else {
		blendGeneric(dst, from, to, t)
	}
}

//go:noescape
func blendAVX2(dst, from, to []float32, t float32)

//go:noescape
func blendAVX512(dst, from, to []float32, t float32)

//go:noescape
func blendNEON(dst, from, to []float32, t float32)

func blendGeneric(dst, from, to []float32, t float32) {
	for i := range lanes(len(dst)) {
		dst[i] = Range{from[i], to[i]}.at(t)
	}
}

// RoundOff gives what to add to the bilinear heights at places to have a cubic B-spline, which has no
// facets, or 0 beside nodata. Cells outside the first and last of the window's columns and rows repeat those.
func RoundOff(dst []float32, at *Places, w *Window, cols, rows *Bounds) {
	needLanes(at.Col, len(dst))
	needLanes(at.Row, len(dst))
	needLanes(at.Across, len(dst))
	needLanes(at.Down, len(dst))
	need(w.Heights, 1)
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		roundOffAVX2(dst, at, w, cols, rows)
	} else if builtForX86 && active == useAVX512 {
		roundOffAVX512(dst, at, w, cols, rows)
	} else if builtForArm && active == useNEON {
		roundOffNEON(dst, at, w, cols, rows)
	} else {
		roundOffGeneric(dst, at, w, cols, rows)
	}
}

//go:noescape
func roundOffAVX2(dst []float32, at *Places, w *Window, cols, rows *Bounds)

//go:noescape
func roundOffAVX512(dst []float32, at *Places, w *Window, cols, rows *Bounds)

//go:noescape
func roundOffNEON(dst []float32, at *Places, w *Window, cols, rows *Bounds)

func roundOffGeneric(dst []float32, at *Places, w *Window, cols, rows *Bounds) {
	for i := range lanes(len(dst)) {
		col, row, across, down := at.Col[i]-w.FirstCol, at.Row[i]-w.FirstRow, at.Across[i], at.Down[i]
		c := neighbourCells{cols.hold(col - 1), cols.hold(col), cols.hold(col + 1), cols.hold(col + 2)}
		base, weights := w.Heights[rows.hold(row)*w.Cols+c.second], splineWeights(across)
		first, second := c.heights(w, rows.hold(row-1), base), c.heights(w, rows.hold(row), base)
		third, fourth := c.heights(w, rows.hold(row+1), base), c.heights(w, rows.hold(row+2), base)
		spline := splineWeights(down).dot(four{weights.dot(first), weights.dot(second), weights.dot(third), weights.dot(fourth)})
		bilinear := Range{Range{second.second, second.third}.at(across), Range{third.second, third.third}.at(across)}.at(down)
		dst[i] = choose(abs(spline) < Miss, spline-bilinear, 0)
	}
}

// Bounds are the first and the last of some columns or rows.
type Bounds struct{ First, Last int32 }

func (b *Bounds) hold(i int32) uint32 { return uint32(min(max(i, b.First), b.Last)) }

type neighbourCells struct{ first, second, third, fourth uint32 }

func (c neighbourCells) heights(w *Window, row uint32, base float32) four {
	start := row * w.Cols
	return four{w.Heights[start+c.first] - base, w.Heights[start+c.second] - base, w.Heights[start+c.third] - base, w.Heights[start+c.fourth] - base}
}

type four struct{ first, second, third, fourth float32 }

func (a four) dot(b four) float32 {
	return float32(a.first*b.first) + float32(a.second*b.second) + (float32(a.third*b.third) + float32(a.fourth*b.fourth))
}

// splineWeights are those of a cubic B-spline, t of the way from the second of four nodes to the third.
func splineWeights(t float32) four {
	s := 1 - t
	return four{float32(float32(float32(s*s)*s) * (1.0 / 6)), 2.0/3 + float32(float32(t*t)*(float32(0.5*t)-1)), 2.0/3 + float32(float32(s*s)*(float32(0.5*s)-1)), float32(float32(float32(t*t)*t) * (1.0 / 6))}
}
