// Code generated from gen/kernels/ground.go. DO NOT EDIT.

package simd

// LatticeBits is the number of bits after the point in a lattice coordinate.
const LatticeBits = 20

func wrap(turns float32) uint32 { return uint32(int32(float32((turns-round(turns))*(1<<31)))) << 1 }

// PlaneHeights gives the heights of a plane at offsets from its origin.
func PlaneHeights(dst, dx, dy []float32, plane *Linear) {
	needLanes(dx, len(dx))
	needLanes(dy, len(dx))
	needLanes(dst, len(dx))
	if builtForX86 && active == useAVX2 {
		planeHeightsAVX2(dst, dx, dy, plane)
	} else if builtForX86 && active == useAVX512 {
		planeHeightsAVX512(dst, dx, dy, plane)
	} else if builtForArm && active == useNEON {
		planeHeightsNEON(dst, dx, dy, plane)
	} else {
		planeHeightsGeneric(dst, dx, dy, plane)
	}
}

//go:noescape
func planeHeightsAVX2(dst, dx, dy []float32, plane *Linear)

//go:noescape
func planeHeightsAVX512(dst, dx, dy []float32, plane *Linear)

//go:noescape
func planeHeightsNEON(dst, dx, dy []float32, plane *Linear)

func planeHeightsGeneric(dst, dx, dy []float32, plane *Linear) {
	for i := range lanes(len(dx)) {
		dst[i] = plane.at(dx[i], dy[i])
	}
}

// Relief is smooth fractal relief.
type Relief struct {
	Deviation float32
	Seed      uint32
}

// AddRelief gives z plus relief plus a height, at the coordinates in at plus a row's.
func AddRelief(dst, z []float32, at *Coordinates, r *Relief, height float32, u, v uint32) {
	needLanes(z, len(dst))
	needLanes(at.U, len(dst))
	needLanes(at.V, len(dst))
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		addReliefAVX2(dst, z, at, r, height, u, v)
	} else if builtForX86 && active == useAVX512 {
		addReliefAVX512(dst, z, at, r, height, u, v)
	} else if builtForArm && active == useNEON {
		addReliefNEON(dst, z, at, r, height, u, v)
	} else {
		addReliefGeneric(dst, z, at, r, height, u, v)
	}
}

//go:noescape
func addReliefAVX2(dst, z []float32, at *Coordinates, r *Relief, height float32, u, v uint32)

//go:noescape
func addReliefAVX512(dst, z []float32, at *Coordinates, r *Relief, height float32, u, v uint32)

//go:noescape
func addReliefNEON(dst, z []float32, at *Coordinates, r *Relief, height float32, u, v uint32)

func addReliefGeneric(dst, z []float32, at *Coordinates, r *Relief, height float32, u, v uint32) {
	for i := range lanes(len(dst)) {
		dst[i] = z[i] + float32(r.Deviation*spot{at.U[i] + u, at.V[i] + v, r.Seed}.relief()) + height
	}
}

// relief is four octaves of gradient noise, with unit variance.
func (s spot) relief() float32 {
	// One octave has the variance 0.031021, and the squared weights add up to 1.189696.
	const gain, first = float32(0.4), float32(5.205400 / gradientUnit)
	const second, third, fourth = first * gain, first * gain * gain, first * gain * gain * gain
	a := s.finer()
	b := a.finer()
	return float32(first*a.gradientNoise()) + float32(second*b.gradientNoise()) + float32(third*b.finer().gradientNoise()) + float32(fourth*b.finer().finer().gradientNoise())
}

// gradientUnit is what stands for 1 in a gradient, and so in gradientNoise.
const gradientUnit = 1 << 31

// gradientNoise follows Perlin (2002), "Improving noise", with hashed gradients in the square ±1.
func (s spot) gradientNoise() float32 {
	const one = 1 << LatticeBits
	u, v, seed := s.u, s.v, s.seed
	x, y := float32(float32(int32(u&(one-1)))*(1.0/one)), float32(float32(int32(v&(one-1)))*(1.0/one))
	west, south := u&^(one-1), v&^(one-1)
	east, low, high := west+one, south>>16^seed, (south+one)>>16^seed
	across := fade(x)
	bottom := Range{slant(west^low, x, y), slant(east^low, x-1, y)}.at(across)
	top := Range{slant(west^high, x, y-1), slant(east^high, x-1, y-1)}.at(across)
	return Range{bottom, top}.at(fade(y))
}

func fade(t float32) float32 {
	return float32(float32(float32(t*t)*t) * (10 + float32(t*(float32(6*t)-15))))
}

func slant(corner uint32, x, y float32) float32 {
	mixed := corner * 0x7feb352d
	gradient := (mixed ^ mixed>>15) * 0x846ca68b
	return float32(float32(int32(gradient))*x) + float32(float32(int32(gradient<<12))*y)
}
