package kernels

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
	for i := range lanes(len(dst)) {
		dst[i] = Range{from[i], to[i]}.at(t)
	}
}
