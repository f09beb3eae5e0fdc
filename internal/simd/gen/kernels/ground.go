package kernels

// LatticeBits is the number of bits after the point in a lattice coordinate.
const LatticeBits = 20

func wrap(turns float32) uint32 { return uint32(int32((turns-round(turns))*(1<<31))) << 1 }

// PlaneHeights gives the heights of a plane at offsets from its origin.
func PlaneHeights(dst, dx, dy []float32, plane *Linear) {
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
	for i := range lanes(len(dst)) {
		sum := z[i]
		if r.Deviation > 0 {
			sum += r.Deviation * relief(at.U[i]+u, at.V[i]+v, r.Seed)
		}
		dst[i] = sum + height
	}
}

// relief is four octaves of gradient noise, with unit variance. Each lattice is the last one turned
// and made √5 times finer by a whole-number matrix, which is exact and hides the lattices' axes.
func relief(u, v, seed uint32) float32 {
	// One octave has the variance 0.031021, and the squared weights add up to 1.189696.
	const gain, perDeviation = 0.4, 5.205400
	sum, weight := float32(0), float32(perDeviation)
	for range 4 {
		u, v = u+u+v+0x3c6ef372, v+v-u+0x1b873593
		seed += 0x9e3779b9
		sum += weight * gradientNoise(u, v, seed)
		weight *= gain
	}
	return sum
}

// gradientNoise follows Perlin (2002), "Improving noise", with hashed gradients in the square ±1.
func gradientNoise(u, v, seed uint32) float32 {
	const one = 1 << LatticeBits
	x, y := float32(int32(u&(one-1)))*(1.0/one), float32(int32(v&(one-1)))*(1.0/one)
	west, south := u&^(one-1), v&^(one-1)
	east, low, high := west+one, south>>16^seed, (south+one)>>16^seed
	across := fade(x)
	bottom := Range{slant(west^low, x, y), slant(east^low, x-1, y)}.at(across)
	top := Range{slant(west^high, x, y-1), slant(east^high, x-1, y-1)}.at(across)
	return Range{bottom, top}.at(fade(y)) * (1.0 / (1 << 31))
}

func fade(t float32) float32 { return t * t * t * (10 + t*(6*t-15)) }

func slant(corner uint32, x, y float32) float32 {
	mixed := corner * 0x7feb352d
	gradient := (mixed ^ mixed>>15) * 0x846ca68b
	return float32(int32(gradient))*x + float32(int32(gradient<<12))*y
}
