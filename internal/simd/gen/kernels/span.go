package kernels

// Projected are vertices as columns, rows and depths. Next is the first cell at or after each, as its
// row·2¹⁶ + its column, counted from the corner of a rectangle and kept within its size.
type Projected struct {
	At   Vecs
	Next []uint32

	Origin             Vec
	ToCells            Pose
	FirstCol, FirstRow float32
	Cols, Rows         float32
}

// Project takes vertices to cells.
func Project(p *Projected, vertices *Vecs) {
	for i := range lanes(len(vertices.X)) {
		at := p.ToCells.Apply(vertices.At(i).Sub(p.Origin))
		p.At.Set(i, at)
		col, row := clamp(-floor(-at.X)-p.FirstCol, 0, p.Cols), clamp(-floor(-at.Y)-p.FirstRow, 0, p.Rows)
		p.Next[i] = uint32(int32(row))<<16 | uint32(int32(col))
	}
}

// Spans are where the rows from FirstRow on cross a convex face: from the column Start up to End,
// with a depth that begins at Depth and changes by Slope with each column.
type Spans struct {
	Start, End, Depth, Slope []float32
	FirstCol, FirstRow       float32
	Width, Stride            int
}

// FindSpans takes a face's corners as columns, rows and depths, with the first again at the end. Its
// spans start on the edges whose row grows, so a face seen from behind has none. An edge gives the
// same bits to both its faces, which leaves no gap between them.
func FindSpans(s *Spans, corners []Vec) {
	need(corners, max(len(corners), 1))
	for i := range lanes(len(s.Start)) {
		row := s.FirstRow + float32(i)
		start, end, startDepth, endDepth := float32(Miss), float32(-Miss), float32(0), float32(0)
		for k := range len(corners) - 1 {
			from, to := corners[k], corners[k+1]
			starts := from.Y < to.Y
			top, bottom := chooseVec(starts, from, to), chooseVec(starts, to, from)
			along := bottom.Sub(top)
			at, crosses := top.Add(along.Scale((row-top.Y)/along.Y)), top.Y <= row && row < bottom.Y
			// Rounding must not take a span beyond its face's corners, where no cell is filled.
			col := clamp(at.X, min(top.X, bottom.X), max(top.X, bottom.X))
			if crosses && starts {
				start, startDepth = col, at.Z
			}
			if crosses && !starts {
				end, endDepth = col, at.Z
			}
		}
		s.Start[i], s.End[i], s.Depth[i] = start, end, startDepth
		s.Slope[i] = choose(start < end, (endDepth-startDepth)/(end-start), 0)
	}
}

// FillSpans writes the depths of the cells within the spans, in Width columns from FirstCol.
func FillSpans(depth []float32, s *Spans) {
	need(depth, (len(s.Start)-1)*s.Stride+padded(s.Width))
	need(s.End, len(s.Start))
	need(s.Depth, len(s.Start))
	need(s.Slope, len(s.Start))
	first, width := s.FirstCol, int32(s.Width)
	for row, start := range s.Start {
		end, atStart, slope, to := s.End[row], s.Depth[row], s.Slope[row], row*s.Stride
		for i := range lanes(s.Width) {
			if col := first + float32(i); start <= col && col < end && int32(i) < width {
				depth[to+i] = atStart + slope*(col-start)
			}
		}
	}
}
