// Code generated from gen/kernels/span.go. DO NOT EDIT.

package simd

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
	needLanes(vertices.X, len(vertices.X))
	needLanes(vertices.Y, len(vertices.X))
	needLanes(vertices.Z, len(vertices.X))
	needLanes(p.At.X, len(vertices.X))
	needLanes(p.At.Y, len(vertices.X))
	needLanes(p.At.Z, len(vertices.X))
	needLanes(p.Next, len(vertices.X))
	if builtForX86 && active == useAVX2 {
		projectAVX2(p, vertices)
	} else if builtForX86 && active == useAVX512 {
		projectAVX512(p, vertices)
	} else if builtForArm && active == useNEON {
		projectNEON(p, vertices)
	} else {
		projectGeneric(p, vertices)
	}
}

//go:noescape
func projectAVX2(p *Projected, vertices *Vecs)

//go:noescape
func projectAVX512(p *Projected, vertices *Vecs)

//go:noescape
func projectNEON(p *Projected, vertices *Vecs)

func projectGeneric(p *Projected, vertices *Vecs) {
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
	needLanes(s.Start, len(s.Start))
	needLanes(s.End, len(s.Start))
	needLanes(s.Depth, len(s.Start))
	needLanes(s.Slope, len(s.Start))
	if builtForX86 && active == useAVX2 {
		findSpansAVX2(s, corners)
	} else if builtForX86 && active == useAVX512 {
		findSpansAVX512(s, corners)
	} else if builtForArm && active == useNEON {
		findSpansNEON(s, corners)
	} else {
		findSpansGeneric(s, corners)
	}
}

//go:noescape
func findSpansAVX2(s *Spans, corners []Vec)

//go:noescape
func findSpansAVX512(s *Spans, corners []Vec)

//go:noescape
func findSpansNEON(s *Spans, corners []Vec)

func findSpansGeneric(s *Spans, corners []Vec) {
	need(corners, max(len(corners), 1))
	for i := range lanes(len(s.Start)) {
		row := s.FirstRow + float32(i)
		start, end, startDepth, endDepth := float32(Miss), float32(-Miss), float32(0), float32(0)
		for k := range len(corners) - 1 {
			from, to := corners[k], corners[k+1]
			starts := from.Y < to.Y
			top, bottom := chooseVec(starts, from, to), chooseVec(starts, to, from)
			along := bottom.Sub(top)
			at, crosses := top.Add(along.Scale(float32((row-top.Y)/along.Y))), top.Y <= row && row < bottom.Y
			// Rounding must not take a span beyond its face's corners, where no cell is filled.
			col := clamp(at.X, minFloat(top.X, bottom.X), maxFloat(top.X, bottom.X))
			if crosses && starts {
				start, startDepth = col, at.Z
			}
			if crosses && !starts {
				end, endDepth = col, at.Z
			}
		}
		s.Start[i], s.End[i], s.Depth[i] = start, end, startDepth
		s.Slope[i] = choose(start < end, float32((endDepth-startDepth)/(end-start)), 0)
	}
}

// FillSpans writes the depths of the cells within the spans, in Width columns from FirstCol.
func FillSpans(depth []float32, s *Spans) {
	need(depth, (len(s.Start)-1)*s.Stride+padded(s.Width))
	need(s.End, len(s.Start))
	need(s.Depth, len(s.Start))
	need(s.Slope, len(s.Start))
	if builtForX86 && active == useAVX2 {
		fillSpansAVX2(depth, s)
	} else if builtForX86 && active == useAVX512 {
		fillSpansAVX512(depth, s)
	} else if builtForArm && active == useNEON {
		fillSpansNEON(depth, s)
	} else {
		fillSpansGeneric(depth, s)
	}
}

//go:noescape
func fillSpansAVX2(depth []float32, s *Spans)

//go:noescape
func fillSpansAVX512(depth []float32, s *Spans)

//go:noescape
func fillSpansNEON(depth []float32, s *Spans)

func fillSpansGeneric(depth []float32, s *Spans) {
	need(depth, (len(s.Start)-1)*s.Stride+padded(s.Width))
	need(s.End, len(s.Start))
	need(s.Depth, len(s.Start))
	need(s.Slope, len(s.Start))
	first, width := s.FirstCol, int32(s.Width)
	for row, start := range s.Start {
		end, atStart, slope, to := s.End[row], s.Depth[row], s.Slope[row], row*s.Stride
		for i := range lanes(s.Width) {
			if col := first + float32(i); start <= col && col < end && int32(i) < width {
				depth[to+i] = atStart + float32(slope*(col-start))
			}
		}
	}
}
