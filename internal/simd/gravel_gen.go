// Code generated from gen/kernels/gravel.go. DO NOT EDIT.

package simd

// The darkening passes of package gravel. Each works on n pixels from index at, and looks at
// pixels round them, which the caller must keep within the planes.

// Canvas is a block of painted stones, row after row. All planes have one length.
type Canvas struct {
	// Owner is 0 on the ground, and greater for a nearer stone. Its low bits are the Owner fields.
	Owner []int32
	// Height is a stone's front height times 2¹⁶ plus its back height, and 0 on the ground.
	Height []int32
	Paint  []int32 // the Paint fields, where there is a stone
	Ground []uint8 // a palette index in the low 7 bits
	Shadow []uint8 // 1 in a cast shadow
	Hollow []uint8 // how many directions are walled in by higher stones
	Ink    []uint8 // the palette index after darkening, with InkFinal
	Stride int
}

// The fields of Canvas.Owner, Canvas.Paint and Canvas.Ink.
const (
	OwnerReach     = 7 // from how far off the stone walls in a pocket
	OwnerJoinShift = 3 // two bits: the darkest step of the stone's joins
	OwnerShift     = 5

	PaintMarkShift = 3 // three bits above the step: the mark plus 2
	PaintLower     = 1 << 6
	PaintHazy      = 1 << 7
	PaintDrowned   = 1 << 8 // the stone is kept under water
	PaintRampShift = 9      // the index of the ramp's first step

	InkFinal = 1 << 7 // a mark, a join or the ground, which Despeckle must leave alone
)

// SunStep is one stride of a march toward the sun.
type SunStep struct {
	Offset int
	Rise   int32
}

// CastShadows marches toward the sun from each pixel, and finds whether the march passes between
// the back and the front of another stone.
func CastShadows(p *Canvas, at, n, end int, march []SunStep) {
	need(p.Owner, end)
	need(p.Height, end)
	need(p.Shadow, end)
	if builtForX86 && active == useAVX2 {
		castShadowsAVX2(p, at, n, end, march)
	} else if builtForX86 && active == useAVX512 {
		castShadowsAVX512(p, at, n, end, march)
	} else if builtForArm && active == useNEON {
		castShadowsNEON(p, at, n, end, march)
	} else {
		castShadowsGeneric(p, at, n, end, march)
	}
}

//go:noescape
func castShadowsAVX2(p *Canvas, at, n, end int, march []SunStep)

//go:noescape
func castShadowsAVX512(p *Canvas, at, n, end int, march []SunStep)

//go:noescape
func castShadowsNEON(p *Canvas, at, n, end int, march []SunStep)

func castShadowsGeneric(p *Canvas, at, n, end int, march []SunStep) {
	need(p.Owner, end)
	need(p.Height, end)
	need(p.Shadow, end)
	for i := range lanes(n) {
		own := p.Owner[i+at]
		front := p.Height[i+at] >> 16
		shadow := false
		for _, stride := range march {
			z := front + stride.Rise
			other := p.Height[i+at+stride.Offset]
			shadow = shadow || other>>16 > z && z > other&0xffff && p.Owner[i+at+stride.Offset] != own
		}
		p.Shadow[i+at] = uint8(choose(shadow, int32(1), 0))
	}
}

// FindHollows counts the directions, given as offsets, in which a higher stone is within its reach:
// next door for a reach of 1, and also three pixels off for 2.
func FindHollows(p *Canvas, at, n, end int, directions []int) {
	need(p.Owner, end)
	need(p.Height, end)
	need(p.Hollow, end)
	if builtForX86 && active == useAVX2 {
		findHollowsAVX2(p, at, n, end, directions)
	} else if builtForX86 && active == useAVX512 {
		findHollowsAVX512(p, at, n, end, directions)
	} else if builtForArm && active == useNEON {
		findHollowsNEON(p, at, n, end, directions)
	} else {
		findHollowsGeneric(p, at, n, end, directions)
	}
}

//go:noescape
func findHollowsAVX2(p *Canvas, at, n, end int, directions []int)

//go:noescape
func findHollowsAVX512(p *Canvas, at, n, end int, directions []int)

//go:noescape
func findHollowsNEON(p *Canvas, at, n, end int, directions []int)

func findHollowsGeneric(p *Canvas, at, n, end int, directions []int) {
	need(p.Owner, end)
	need(p.Height, end)
	need(p.Hollow, end)
	for i := range lanes(n) {
		own := p.Owner[i+at]
		front := p.Height[i+at] | 0xffff
		walls := int32(0)
		for _, d := range directions {
			wall := walled(p.Owner[i+at+d], p.Height[i+at+d], own, front, 0) ||
				walled(p.Owner[i+at+3*d], p.Height[i+at+3*d], own, front, 1)
			walls += choose(wall, int32(1), 0)
		}
		p.Hollow[i+at] = uint8(walls)
	}
}

func walled(owner, height, own, front, short int32) bool {
	return height > front && owner&OwnerReach > short && owner != own
}

// join darkens a step to at most target, if a neighbour is nearer, but not below that stone's limit.
func join(step, own, neighbour, target int32) int32 {
	if neighbour > own {
		step = min(step, max(target, neighbour>>OwnerJoinShift&3))
	}
	return step
}

// Darken makes Ink from the paint, with shadows, joins, pockets and marks. The neighbour on the
// sun's side is at the offset sunward, and matrix is the index of the matrix's first step. A shadow
// on transparent ground takes the index overClear.
func Darken(p *Canvas, at, n, end, sunward int, matrix, overClear int32) {
	need(p.Owner, end)
	need(p.Paint, end)
	need(p.Ground, end)
	need(p.Shadow, end)
	need(p.Hollow, end)
	need(p.Ink, end)
	if builtForX86 && active == useAVX2 {
		darkenAVX2(p, at, n, end, sunward, matrix, overClear)
	} else if builtForX86 && active == useAVX512 {
		darkenAVX512(p, at, n, end, sunward, matrix, overClear)
	} else if builtForArm && active == useNEON {
		darkenNEON(p, at, n, end, sunward, matrix, overClear)
	} else {
		darkenGeneric(p, at, n, end, sunward, matrix, overClear)
	}
}

//go:noescape
func darkenAVX2(p *Canvas, at, n, end, sunward int, matrix, overClear int32)

//go:noescape
func darkenAVX512(p *Canvas, at, n, end, sunward int, matrix, overClear int32)

//go:noescape
func darkenNEON(p *Canvas, at, n, end, sunward int, matrix, overClear int32)

func darkenGeneric(p *Canvas, at, n, end, sunward int, matrix, overClear int32) {
	need(p.Owner, end)
	need(p.Paint, end)
	need(p.Ground, end)
	need(p.Shadow, end)
	need(p.Hollow, end)
	need(p.Ink, end)
	for i := range lanes(n) {
		own := p.Owner[i+at]
		paint := p.Paint[i+at]
		ground := int32(p.Ground[i+at]) & 0x7f
		shade := int32(3)
		if own == 0 {
			paint = (ground-1)&7 | 2<<PaintMarkShift | ((ground-1)&^7+1)<<PaintRampShift
			shade = 2
		}
		step := paint & 7
		mark := paint>>PaintMarkShift&7 - 2

		// A vote among neighbours smooths the shadow's edge, and drops slivers of it.
		votes := int32(p.Shadow[i+at]) + int32(p.Shadow[i+at-1]) + int32(p.Shadow[i+at+1]) +
			int32(p.Shadow[i+at-p.Stride]) + int32(p.Shadow[i+at+p.Stride])
		if votes > 2 {
			step = min(step, shade)
			mark = min(max(mark, 0), 1)
		}

		dark := join(step, own, p.Owner[i+at-p.Stride], 0)
		if p.Paint[i+at+sunward]&PaintLower != 0 {
			dark = join(dark, own, p.Owner[i+at+sunward], min(step-1, 2))
		}
		if own != 0 {
			dark = join(dark, own, p.Owner[i+at+p.Stride], min(step-1, 3))
			dark = join(dark, own, p.Owner[i+at-sunward], max(step-2, 3))
		}
		walls := int32(p.Hollow[i+at])
		// Transparent ground takes only the deepest pockets, or each stone's upper edge would have dark dashes.
		shadesClear := dark < 3 || walls > 5
		if walls > 2 {
			dark = min(dark, max(dark-1, 1))
		}
		if walls > 3 {
			dark = min(dark, max(6-walls, 0))
		}
		if dark < step {
			mark = 0
		}

		ramp := paint >> PaintRampShift
		if paint&PaintHazy != 0 && dark < 4 {
			ramp = matrix
		}
		ink := ramp + min(max(dark+mark, 0), 7)
		if own == 0 && ground == 0 {
			ink = choose(shadesClear, overClear, 0)
		}
		if own == 0 || mark != 0 || dark < 2 {
			ink |= InkFinal
		}
		p.Ink[i+at] = uint8(ink)
	}
}

// Despeckle copies Ink to dst. An orphan, whose index none of the eight round it shares, takes the
// commonest of its four neighbours on its own stone.
func Despeckle(dst []uint8, p *Canvas, at, end int) {
	need(p.Owner, end)
	need(p.Ink, end)
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		despeckleAVX2(dst, p, at, end)
	} else if builtForX86 && active == useAVX512 {
		despeckleAVX512(dst, p, at, end)
	} else if builtForArm && active == useNEON {
		despeckleNEON(dst, p, at, end)
	} else {
		despeckleGeneric(dst, p, at, end)
	}
}

//go:noescape
func despeckleAVX2(dst []uint8, p *Canvas, at, end int)

//go:noescape
func despeckleAVX512(dst []uint8, p *Canvas, at, end int)

//go:noescape
func despeckleNEON(dst []uint8, p *Canvas, at, end int)

func despeckleGeneric(dst []uint8, p *Canvas, at, end int) {
	need(p.Owner, end)
	need(p.Ink, end)
	for i := range lanes(len(dst)) {
		ink := int32(p.Ink[i+at])
		left := int32(p.Ink[i+at-1])
		right := int32(p.Ink[i+at+1])
		above := int32(p.Ink[i+at-p.Stride])
		below := int32(p.Ink[i+at+p.Stride])
		if ink < InkFinal && ink != left && ink != right && ink != above && ink != below &&
			ink != int32(p.Ink[i+at-p.Stride-1]) && ink != int32(p.Ink[i+at-p.Stride+1]) &&
			ink != int32(p.Ink[i+at+p.Stride-1]) && ink != int32(p.Ink[i+at+p.Stride+1]) {
			// Neighbours on another stone get values that match nothing.
			own := p.Owner[i+at]
			left = choose(p.Owner[i+at-1] == own, left, -1)
			right = choose(p.Owner[i+at+1] == own, right, -2)
			above = choose(p.Owner[i+at-p.Stride] == own, above, -3)
			below = choose(p.Owner[i+at+p.Stride] == own, below, -4)
			ink = choose(left >= 0, left, choose(right >= 0, right, choose(above >= 0, above, ink)))
			ink = choose(above == below, above, ink)
			ink = choose(right == above || right == below, right, ink)
			ink = choose(left == right || left == above || left == below, left, ink)
		}
		dst[i] = uint8(ink & 0x7f)
	}
}
