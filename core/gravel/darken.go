package gravel

import (
	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/simd"
)

// stripRows is how many rows share a decision on how far to march and whether to seek pockets.
const stripRows = 6

// pocketReach is how far simd.FindHollows looks.
const pocketReach = 3

// darken runs the kernels for shadows, pockets, joins and specks, and writes the part to the canvas.
// Each kernel reads the neighbours of the last one's results, so each covers a pixel less all round.
func (b *block) darken() {
	top, bottom, end := b.part.Min.Y, b.part.Max.Y, len(b.Owner)
	s := b.Stride
	directions := [...]int{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1}
	for y := top - 2; y < bottom+2; y += stripRows {
		last := min(y+stripRows, bottom+2)
		at, n := b.run(y, last, 2)
		simd.CastShadows(&b.Canvas, at, n, end, b.marchFrom(y, last))
		// A terrain tile has no pockets, which could not be the same on both sides of a seam.
		if b.kind != terrain && b.contents(y-pocketReach, last+pocketReach).reach > 0 {
			simd.FindHollows(&b.Canvas, at, n, end, directions[:])
		}
	}
	sunward := -1
	if b.sunOnRight {
		sunward = 1
	}
	at, n := b.run(top-1, bottom+1, 1)
	overClear := pixelart.Matrix.Index(pixelart.CoreShade)
	if b.kind == Pile { // whose ground already has its shadow
		overClear = 0
	}
	simd.Darken(&b.Canvas, at, n, end, sunward, int32(pixelart.Matrix.Index(0)), int32(overClear))
	for y := top; y < bottom; y++ {
		simd.Despeckle(b.line, &b.Canvas, b.index(b.part.Min.X, y), end)
		copy(b.canvas.Row(y)[b.part.Min.X:], b.line)
		if b.kind == Pile {
			b.keepStones(y)
		}
	}
}

// marchFrom lists the steps toward the sun that, from some rows, could end inside a stone.
func (b *block) marchFrom(top, bottom int) []simd.SunStep {
	b.march = b.march[:0]
	for _, step := range b.steps {
		if b.contents(top+step.offset.Y, bottom+step.offset.Y).tallest > step.rise {
			b.march = append(b.march, simd.SunStep{Offset: step.offset.Y*b.Stride + step.offset.X, Rise: int32(step.rise)})
		}
	}
	return b.march
}

func (b *block) contents(top, bottom int) (all rowContents) {
	for _, row := range b.rows[top-b.area.Min.Y : bottom-b.area.Min.Y] {
		all.add(row)
	}
	return all
}
