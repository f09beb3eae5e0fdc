package gravel

import (
	"image"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

// keepStones copies to the heap's layer the pixels of a finished row that belong to stones.
func (b *block) keepStones(y int) {
	heap, owners := b.heap.Row(y)[b.part.Min.X:], b.Owner[b.index(b.part.Min.X, y):]
	for x, index := range b.line {
		if owners[x] != 0 {
			heap[x] = index
		}
	}
}

// finishPile tidies the shadow's outline, and parts the picture into the heap, with the gaps that it
// encloses, and the shadow, which goes on beneath it.
func (d *drawing) finishPile() {
	d.trimSpurs()
	fillHoles(d.canvas)
	fillHoles(d.heap)
	d.shadow = pixelart.NewCanvas(d.Size)
	for y := range d.Size.Y {
		heap, shadow, ground := d.heap.Row(y), d.shadow.Row(y), d.ground.Pix[d.groundIndex(0, y):]
		for x, index := range d.canvas.Row(y) {
			if shadow[x] = index; heap[x] != 0 {
				heap[x], shadow[x] = index, ground[x]
			}
		}
	}
}

// trimSpurs clears each pixel of shadow that touches at most one other pixel by a side, until none is left.
func (d *drawing) trimSpurs() {
	pix, inner := d.canvas.Pix, d.bounds().Inset(1)
	var trim func(p image.Point)
	trim = func(p image.Point) {
		i, neighbours := p.Y*d.Size.X+p.X, 0
		if !p.In(d.bounds()) || pix[i] == 0 || d.heap.Pix[i] != 0 {
			return
		}
		var last image.Point
		for _, side := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			if q := p.Add(side); q.In(d.bounds()) && pix[q.Y*d.Size.X+q.X] != 0 {
				neighbours, last = neighbours+1, q
			}
		}
		if neighbours <= 1 || !p.In(inner) {
			pix[i] = 0
			trim(last)
		}
	}
	for i, index := range pix {
		if index != 0 && d.heap.Pix[i] == 0 {
			trim(image.Pt(i%d.Size.X, i/d.Size.X))
		}
	}
}

// fillHoles darkens the transparent pixels that cannot be reached from the canvas's top left corner,
// which a pile leaves open all the way round.
func fillHoles(c pixelart.Canvas) {
	const outside = 0xff
	for seeds := []image.Point{{}}; len(seeds) > 0; {
		p := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		row, from, to := c.Row(p.Y), p.X, p.X
		for ; to < len(row) && row[to] == 0; to++ {
			row[to] = outside
		}
		for ; from < to && from > 0 && row[from-1] == 0; from-- {
			row[from-1] = outside
		}
		for y := max(p.Y-1, 0); y < min(p.Y+2, c.Size.Y); y++ {
			for x, next := from, c.Row(y); x < to; x++ {
				if next[x] == 0 && (x == from || next[x-1] != 0) {
					seeds = append(seeds, image.Pt(x, y))
				}
			}
		}
	}
	for i, index := range c.Pix {
		switch index {
		case 0:
			c.Pix[i] = pixelart.Matrix.Index(pixelart.Contact)
		case outside:
			c.Pix[i] = 0
		}
	}
}
