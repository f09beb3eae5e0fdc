// Code generated from gen/kernels/sketch.go. DO NOT EDIT.

package simd

// These kernels interpolate smooth functions between knots, first along a row and then between rows.

// JoinKnots joins them by straight lines of step elements each. The last knot itself is left out.
func JoinKnots(dst, knots []float32, step int, perStep float32) {
	need(dst, (len(knots)-2)*step+padded(step))
	need(knots, len(knots))
	if builtForX86 && active == useAVX2 {
		joinKnotsAVX2(dst, knots, step, perStep)
	} else if builtForX86 && active == useAVX512 {
		joinKnotsAVX512(dst, knots, step, perStep)
	} else if builtForArm && active == useNEON {
		joinKnotsNEON(dst, knots, step, perStep)
	} else {
		joinKnotsGeneric(dst, knots, step, perStep)
	}
}

//go:noescape
func joinKnotsAVX2(dst, knots []float32, step int, perStep float32)

//go:noescape
func joinKnotsAVX512(dst, knots []float32, step int, perStep float32)

//go:noescape
func joinKnotsNEON(dst, knots []float32, step int, perStep float32)

func joinKnotsGeneric(dst, knots []float32, step int, perStep float32) {
	need(dst, (len(knots)-2)*step+padded(step))
	need(knots, len(knots))
	at := 0
	for k := range len(knots) - 1 {
		for i := range lanes(step) {
			dst[i+at] = Range{knots[k], knots[k+1]}.at(float32(float32(i) * perStep))
		}
		at += step
	}
}

// Cubics are the weights of four knots in a row, for each element from the second knot up to the third.
type Cubics struct{ A, B, C, D []float32 }

// CurveKnots joins them by cubics, from the second knot up to the last but one.
func CurveKnots(dst, knots []float32, w *Cubics) {
	need(dst, (len(knots)-4)*len(w.A)+padded(len(w.A)))
	need(knots, len(knots))
	needLanes(w.A, len(w.A))
	needLanes(w.B, len(w.A))
	needLanes(w.C, len(w.A))
	needLanes(w.D, len(w.A))
	if builtForX86 && active == useAVX2 {
		curveKnotsAVX2(dst, knots, w)
	} else if builtForX86 && active == useAVX512 {
		curveKnotsAVX512(dst, knots, w)
	} else if builtForArm && active == useNEON {
		curveKnotsNEON(dst, knots, w)
	} else {
		curveKnotsGeneric(dst, knots, w)
	}
}

//go:noescape
func curveKnotsAVX2(dst, knots []float32, w *Cubics)

//go:noescape
func curveKnotsAVX512(dst, knots []float32, w *Cubics)

//go:noescape
func curveKnotsNEON(dst, knots []float32, w *Cubics)

func curveKnotsGeneric(dst, knots []float32, w *Cubics) {
	need(dst, (len(knots)-4)*len(w.A)+padded(len(w.A)))
	need(knots, len(knots))
	at := 0
	for k := range len(knots) - 3 {
		for i := range lanes(len(w.A)) {
			dst[i+at] = (float32(w.A[i]*knots[k]) + float32(w.B[i]*knots[k+1])) + (float32(w.C[i]*knots[k+2]) + float32(w.D[i]*knots[k+3]))
		}
		at += len(w.A)
	}
}

// Between is a row that lies among four known ones, which are named in the order of their weights.
type Between struct {
	A, B, C, D     []float32
	WA, WB, WC, WD float32
}

func (b *Between) at(i int) float32 {
	return (float32(b.WA*b.A[i]) + float32(b.WB*b.B[i])) + (float32(b.WC*b.C[i]) + float32(b.WD*b.D[i]))
}

// CoverBetween is CoverPatch for a row whose cover of bare ground is interpolated.
func CoverBetween(cover, bare []float32, share *Between) {
	needLanes(share.A, len(cover))
	needLanes(share.B, len(cover))
	needLanes(share.C, len(cover))
	needLanes(share.D, len(cover))
	needLanes(bare, len(cover))
	needLanes(cover, len(cover))
	if builtForX86 && active == useAVX2 {
		coverBetweenAVX2(cover, bare, share)
	} else if builtForX86 && active == useAVX512 {
		coverBetweenAVX512(cover, bare, share)
	} else if builtForArm && active == useNEON {
		coverBetweenNEON(cover, bare, share)
	} else {
		coverBetweenGeneric(cover, bare, share)
	}
}

//go:noescape
func coverBetweenAVX2(cover, bare []float32, share *Between)

//go:noescape
func coverBetweenAVX512(cover, bare []float32, share *Between)

//go:noescape
func coverBetweenNEON(cover, bare []float32, share *Between)

func coverBetweenGeneric(cover, bare []float32, share *Between) {
	for i := range lanes(len(cover)) {
		// The weights do not add up to 1 exactly, but the middle of a patch must leave nothing bare.
		cover[i] = float32(clamp(float32(1.0001*share.at(i)), 0, 1) * bare[i])
		bare[i] -= cover[i]
	}
}

// AddBetween adds interpolated heights, to the share of each point that they cover.
func AddBetween(z, cover []float32, heights *Between) {
	needLanes(z, len(z))
	needLanes(cover, len(z))
	needLanes(heights.A, len(z))
	needLanes(heights.B, len(z))
	needLanes(heights.C, len(z))
	needLanes(heights.D, len(z))
	if builtForX86 && active == useAVX2 {
		addBetweenAVX2(z, cover, heights)
	} else if builtForX86 && active == useAVX512 {
		addBetweenAVX512(z, cover, heights)
	} else if builtForArm && active == useNEON {
		addBetweenNEON(z, cover, heights)
	} else {
		addBetweenGeneric(z, cover, heights)
	}
}

//go:noescape
func addBetweenAVX2(z, cover []float32, heights *Between)

//go:noescape
func addBetweenAVX512(z, cover []float32, heights *Between)

//go:noescape
func addBetweenNEON(z, cover []float32, heights *Between)

func addBetweenGeneric(z, cover []float32, heights *Between) {
	for i := range lanes(len(z)) {
		z[i] += float32(cover[i] * heights.at(i))
	}
}

// AddReliefBetween is AddRelief for a row whose relief is interpolated.
func AddReliefBetween(dst, z []float32, relief *Between, height float32) {
	needLanes(z, len(dst))
	needLanes(relief.A, len(dst))
	needLanes(relief.B, len(dst))
	needLanes(relief.C, len(dst))
	needLanes(relief.D, len(dst))
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		addReliefBetweenAVX2(dst, z, relief, height)
	} else if builtForX86 && active == useAVX512 {
		addReliefBetweenAVX512(dst, z, relief, height)
	} else if builtForArm && active == useNEON {
		addReliefBetweenNEON(dst, z, relief, height)
	} else {
		addReliefBetweenGeneric(dst, z, relief, height)
	}
}

//go:noescape
func addReliefBetweenAVX2(dst, z []float32, relief *Between, height float32)

//go:noescape
func addReliefBetweenAVX512(dst, z []float32, relief *Between, height float32)

//go:noescape
func addReliefBetweenNEON(dst, z []float32, relief *Between, height float32)

func addReliefBetweenGeneric(dst, z []float32, relief *Between, height float32) {
	for i := range lanes(len(dst)) {
		dst[i] = z[i] + relief.at(i) + height
	}
}

// AddRipplesBetween is AddRipples for a row whose envelope is interpolated.
func AddRipplesBetween(z, cover []float32, plane *Signal, re, im *Between, r *Ripples, phase float32) {
	needLanes(cover, len(z))
	needLanes(re.A, len(z))
	needLanes(re.B, len(z))
	needLanes(re.C, len(z))
	needLanes(re.D, len(z))
	needLanes(im.A, len(z))
	needLanes(im.B, len(z))
	needLanes(im.C, len(z))
	needLanes(im.D, len(z))
	needLanes(plane.Re, len(z))
	needLanes(plane.Im, len(z))
	needLanes(z, len(z))
	if builtForX86 && active == useAVX2 {
		addRipplesBetweenAVX2(z, cover, plane, re, im, r, phase)
	} else if builtForX86 && active == useAVX512 {
		addRipplesBetweenAVX512(z, cover, plane, re, im, r, phase)
	} else if builtForArm && active == useNEON {
		addRipplesBetweenNEON(z, cover, plane, re, im, r, phase)
	} else {
		addRipplesBetweenGeneric(z, cover, plane, re, im, r, phase)
	}
}

//go:noescape
func addRipplesBetweenAVX2(z, cover []float32, plane *Signal, re, im *Between, r *Ripples, phase float32)

//go:noescape
func addRipplesBetweenAVX512(z, cover []float32, plane *Signal, re, im *Between, r *Ripples, phase float32)

//go:noescape
func addRipplesBetweenNEON(z, cover []float32, plane *Signal, re, im *Between, r *Ripples, phase float32)

func addRipplesBetweenGeneric(z, cover []float32, plane *Signal, re, im *Between, r *Ripples, phase float32) {
	sin, cos := sincosTurns(phase)
	for i := range lanes(len(z)) {
		if cover[i] > 0 {
			wave := phasor{re.at(i), im.at(i)}.times(phasor{plane.Re[i], plane.Im[i]}.times(phasor{cos, sin}))
			z[i] += float32(float32(cover[i]*r.Amplitude) * r.profile(wave))
		}
	}
}
