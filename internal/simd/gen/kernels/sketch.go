package kernels

// These kernels interpolate smooth functions between knots, first along a row and then between rows.

// JoinKnots joins them by straight lines of step elements each. The last knot itself is left out.
func JoinKnots(dst, knots []float32, step int, perStep float32) {
	need(dst, (len(knots)-2)*step+padded(step))
	need(knots, len(knots))
	at := 0
	for k := range len(knots) - 1 {
		for i := range lanes(step) {
			dst[i+at] = Range{knots[k], knots[k+1]}.at(float32(i) * perStep)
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
	at := 0
	for k := range len(knots) - 3 {
		for i := range lanes(len(w.A)) {
			dst[i+at] = (w.A[i]*knots[k] + w.B[i]*knots[k+1]) + (w.C[i]*knots[k+2] + w.D[i]*knots[k+3])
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
	return (b.WA*b.A[i] + b.WB*b.B[i]) + (b.WC*b.C[i] + b.WD*b.D[i])
}

// CoverBetween is CoverPatch for a row whose cover of bare ground is interpolated.
func CoverBetween(cover, bare []float32, share *Between) {
	for i := range lanes(len(cover)) {
		// The weights do not add up to 1 exactly, but the middle of a patch must leave nothing bare.
		cover[i] = clamp(1.0001*share.at(i), 0, 1) * bare[i]
		bare[i] -= cover[i]
	}
}

// AddBetween adds interpolated heights, to the share of each point that they cover.
func AddBetween(z, cover []float32, heights *Between) {
	for i := range lanes(len(z)) {
		z[i] += cover[i] * heights.at(i)
	}
}

// AddReliefBetween is AddRelief for a row whose relief is interpolated.
func AddReliefBetween(dst, z []float32, relief *Between, height float32) {
	for i := range lanes(len(dst)) {
		dst[i] = z[i] + relief.at(i) + height
	}
}

// AddRipplesBetween is AddRipples for a row whose envelope is interpolated.
func AddRipplesBetween(z, cover []float32, plane *Signal, re, im *Between, r *Ripples, phase float32) {
	sin, cos := sincosTurns(phase)
	for i := range lanes(len(z)) {
		if cover[i] > 0 {
			wave := phasor{re.at(i), im.at(i)}.times(phasor{plane.Re[i], plane.Im[i]}.times(phasor{cos, sin}))
			z[i] += cover[i] * r.Amplitude * r.profile(wave)
		}
	}
}
