// Code generated from gen/kernels/form.go. DO NOT EDIT.

package simd

// Forms are the columns of a batch of rocks that fix their bodies.
type Forms struct {
	Seed, PlaneCount                []uint32
	Length, Width, Height, Exponent []float32
}

// Family is the ranges that forms are drawn from. Angles are in turns.
type Family struct {
	WidthRatio, HeightRatio, Exponent Range
	PlaneCount                        Range // from the least count to one more than the greatest
	CutDepth, Top, Side               Range
	LengthSteps, ExponentSteps        float32
}

// RandomForms draws exponents, plane counts, and the widths and heights that are zero. A negative height is
// the opposite of its ratio to the width.
func RandomForms(r *Forms, f *Family) {
	needLanes(r.Seed, len(r.Seed))
	needLanes(r.Width, len(r.Seed))
	needLanes(r.Length, len(r.Seed))
	needLanes(r.Height, len(r.Seed))
	needLanes(r.Exponent, len(r.Seed))
	needLanes(r.PlaneCount, len(r.Seed))
	if builtForX86 && active == useAVX2 {
		randomFormsAVX2(r, f)
	} else if builtForX86 && active == useAVX512 {
		randomFormsAVX512(r, f)
	} else if builtForArm && active == useNEON {
		randomFormsNEON(r, f)
	} else {
		randomFormsGeneric(r, f)
	}
}

//go:noescape
func randomFormsAVX2(r *Forms, f *Family)

//go:noescape
func randomFormsAVX512(r *Forms, f *Family)

//go:noescape
func randomFormsNEON(r *Forms, f *Family)

func randomFormsGeneric(r *Forms, f *Family) {
	for i := range lanes(len(r.Seed)) {
		seed := r.Seed[i]
		width := orDrawn(r.Width[i], float32(r.Length[i]*f.WidthRatio.at(uniform(seed, forWidth))), f.LengthSteps)
		r.Width[i] = width
		ratio := choose(r.Height[i] < 0, -r.Height[i], f.HeightRatio.at(uniform(seed, forHeight)))
		r.Height[i] = orDrawn(r.Height[i], float32(width*ratio), f.LengthSteps)
		r.Exponent[i] = quantise(f.Exponent.at(uniform(seed, forExponent)), f.ExponentSteps)
		r.PlaneCount[i] = uint32(int32(minFloat(f.PlaneCount.at(uniform(seed, forPlaneCount)), f.PlaneCount.Max-1)))
	}
}

func orDrawn(given, drawn, steps float32) float32 {
	return float32(maxFloat(round(float32(choose(given > 0, given, drawn)*steps)), 1) / steps)
}

// Cuts holds one clipping plane of each rock of a batch, in the frame where the body fills the
// cube from −1 to 1.
type Cuts struct{ X, Y, Z, Offset []float32 }

// RandomCuts draws every rock's kth clipping plane. It lies between the nearest axis tip and the
// tangent plane, so that it cuts no tip off.
func RandomCuts(dst *Cuts, r *Forms, f *Family, k uint32) {
	needLanes(r.Seed, len(r.Seed))
	needLanes(r.Exponent, len(r.Seed))
	needLanes(dst.X, len(r.Seed))
	needLanes(dst.Y, len(r.Seed))
	needLanes(dst.Z, len(r.Seed))
	needLanes(dst.Offset, len(r.Seed))
	if builtForX86 && active == useAVX2 {
		randomCutsAVX2(dst, r, f, k)
	} else if builtForX86 && active == useAVX512 {
		randomCutsAVX512(dst, r, f, k)
	} else if builtForArm && active == useNEON {
		randomCutsNEON(dst, r, f, k)
	} else {
		randomCutsGeneric(dst, r, f, k)
	}
}

//go:noescape
func randomCutsAVX2(dst *Cuts, r *Forms, f *Family, k uint32)

//go:noescape
func randomCutsAVX512(dst *Cuts, r *Forms, f *Family, k uint32)

//go:noescape
func randomCutsNEON(dst *Cuts, r *Forms, f *Family, k uint32)

func randomCutsGeneric(dst *Cuts, r *Forms, f *Family, k uint32) {
	for i := range lanes(len(r.Seed)) {
		seed, purpose := r.Seed[i], forPlanes+3*k
		// Planes 4 to 7 face away from planes 0 to 3.
		quadrant := float32(int32(hash(seed+forFirstQuadrant)>>30 + k + k>>2<<1))
		sinAzimuth, cosAzimuth := sincosTurns(float32((quadrant + Range{0.15, 0.85}.at(uniform(seed, purpose))) * 0.25))
		u := uniform(seed, purpose+1)
		z, level := sincosTurns(choose(k&3 == 0, f.Top.at(u), f.Side.at(u)))
		x, y := float32(level*cosAzimuth), float32(level*sinAzimuth)

		dual := float32(r.Exponent[i] / (r.Exponent[i] - 1))
		tip := maxFloat(maxFloat(abs(x), abs(y)), abs(z))
		tangent := pow(pow(abs(x), dual)+pow(abs(y), dual)+pow(abs(z), dual), float32(1/dual))
		dst.X[i], dst.Y[i], dst.Z[i] = x, y, z
		dst.Offset[i] = Range{tip, tangent}.at(f.CutDepth.at(uniform(seed, purpose+2)))
	}
}

// hexagonReach is the most that x·a + y·b can be on the hexagon with corners (±1, 0) and (±½, ±1).
func hexagonReach(a, b float32) float32 { return maxFloat(abs(a), float32(0.5*abs(a))+abs(b)) }

// RandomPrismTops draws the tilted top of every column. It passes through the highest corner, and
// drops by at most half the height.
func RandomPrismTops(dst *Cuts, r *Forms) {
	needLanes(r.Seed, len(r.Seed))
	needLanes(r.Height, len(r.Seed))
	needLanes(r.Length, len(r.Seed))
	needLanes(r.Width, len(r.Seed))
	needLanes(dst.X, len(r.Seed))
	needLanes(dst.Y, len(r.Seed))
	needLanes(dst.Z, len(r.Seed))
	needLanes(dst.Offset, len(r.Seed))
	if builtForX86 && active == useAVX2 {
		randomPrismTopsAVX2(dst, r)
	} else if builtForX86 && active == useAVX512 {
		randomPrismTopsAVX512(dst, r)
	} else if builtForArm && active == useNEON {
		randomPrismTopsNEON(dst, r)
	} else {
		randomPrismTopsGeneric(dst, r)
	}
}

//go:noescape
func randomPrismTopsAVX2(dst *Cuts, r *Forms)

//go:noescape
func randomPrismTopsAVX512(dst *Cuts, r *Forms)

//go:noescape
func randomPrismTopsNEON(dst *Cuts, r *Forms)

func randomPrismTopsGeneric(dst *Cuts, r *Forms) {
	for i := range lanes(len(r.Seed)) {
		sinTilt, cosTilt := sincosTurns(Range{3.0 / 360, 15.0 / 360}.at(uniform(r.Seed[i], forTilt)))
		sin, cos := sincosTurns(uniform(r.Seed[i], forTiltAzimuth))
		fall := float32(sinTilt / (float32(cosTilt * r.Height[i])))
		x, y := float32(float32(fall*cos)*r.Length[i]), float32(float32(fall*sin)*r.Width[i])
		limit := minFloat(float32(0.5/hexagonReach(x, y)), 1)
		dst.X[i], dst.Y[i], dst.Z[i] = float32(x*limit), float32(y*limit), 1
		dst.Offset[i] = 1 - hexagonReach(float32(x*limit), float32(y*limit))
	}
}
