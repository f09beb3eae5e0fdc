package polytope

import (
	"image"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/internal/simd"
)

// Painter finds where rays enter convex bodies by scan conversion: face by face and row by row. It is
// quicker than a [Caster] where a face covers many cells.
type Painter struct {
	vertices simd.Projected
	spans    simd.Spans
	corners  []simd.Vec
	// facing is the sign of the area, in columns and rows, of a face that the rays enter by.
	facing float32
}

// maxPaintSide lets a column and a row share the word of simd.Projected.Next.
const maxPaintSide = 1<<16 - 1

// Paint does for a body's faces what [Caster.Cast] does for a polytope. The rays are in the frame of
// the faces, and a side of cells is at most 65,535.
func (p *Painter) Paint(depth []float32, body *Polygons, rays Rays, cells image.Rectangle) {
	if cells.Empty() {
		return
	}
	n := cells.Dx() * cells.Dy()
	out := simd.Resize(depth, n)
	vek32.Repeat_Into(out, Miss, n)
	p.project(body, &rays, cells)
	first := uint32(0)
	for _, end := range body.Ends {
		if face := body.Corners[first:end]; p.spansCells(face) && p.collect(face) {
			p.fill(out, p.bounds(face), cells)
		}
		first = end
	}
	if &out[0] != &depth[0] {
		copy(depth, out)
	}
}

func (p *Painter) project(body *Polygons, rays *Rays, cells image.Rectangle) {
	n := len(body.X)
	p.facing = -1
	if rays.Project(&p.vertices, &simd.Vecs{X: simd.Resize(body.X, n), Y: simd.Resize(body.Y, n), Z: simd.Resize(body.Z, n)}, cells) {
		p.facing = 1
	}
}

// spansCells reports whether a face lies across both a column and a row of the rectangle.
func (p *Painter) spansCells(face []uint32) bool {
	next, differences := p.vertices.Next, uint32(0)
	first := next[face[0]]
	for _, v := range face[1:] {
		differences |= next[v] ^ first
	}
	return (differences>>16)*(differences&0xffff) != 0
}

// bounds is the cells that a face may cover, counted from the corner of the rectangle.
func (p *Painter) bounds(face []uint32) image.Rectangle {
	left, top, right, bottom := maxPaintSide, maxPaintSide, 0, 0
	for _, v := range face {
		col, row := int(p.vertices.Next[v]&0xffff), int(p.vertices.Next[v]>>16)
		left, top, right, bottom = min(left, col), min(top, row), max(right, col), max(bottom, row)
	}
	return image.Rectangle{Min: image.Pt(left, top), Max: image.Pt(right, bottom)}
}

// collect gathers a face's corners, and reports whether rays may enter by it.
func (p *Painter) collect(face []uint32) bool {
	n, hub := len(face), p.vertices.At.At(int(face[0]))
	p.corners = simd.Resize(p.corners, n+1)
	p.corners[0], p.corners[n] = hub, hub
	var area, size, lastX, lastY float32
	for k := 1; k < n; k++ {
		corner, place := p.vertices.At.At(int(face[k])), k
		if p.facing > 0 {
			place = n - k
		}
		p.corners[place] = corner
		x, y := corner.X-hub.X, corner.Y-hub.Y
		area, size = area+(float32(lastX*y)-float32(lastY*x)), size+abs(x)+abs(y)
		lastX, lastY = x, y
	}
	// Rounding can turn a sliver over, and leaving it out could leave a gap.
	return area*p.facing > -0.01*size
}

// fill draws the collected face within a box that is counted from the corner of cells.
func (p *Painter) fill(depth []float32, box, cells image.Rectangle) {
	spans, rows, first := &p.spans, box.Dy(), box.Min.Add(cells.Min)
	spans.Start, spans.End, spans.Depth, spans.Slope = simd.Resize(spans.Start, rows), simd.Resize(spans.End, rows), simd.Resize(spans.Depth, rows), simd.Resize(spans.Slope, rows)
	spans.FirstCol, spans.FirstRow, spans.Width, spans.Stride = float32(first.X), float32(first.Y), box.Dx(), cells.Dx()
	simd.FindSpans(spans, p.corners)
	simd.FillSpans(depth[box.Min.Y*spans.Stride+box.Min.X:], spans)
}
