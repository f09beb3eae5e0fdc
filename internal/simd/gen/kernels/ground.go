package kernels

// Terms are the parts of a generated bed that are linear in position, so that a cell's terms are the
// sum of its column's and its row's, wherever its tile begins. U and V are coordinates on the
// relief's lattice, with LatticeBits bits of fraction; they wrap round.
type Terms struct {
	Height []float32
	Phase  []float32 // of the ripples, in turns
	U, V   []uint32
}

// LatticeBits is the number of bits after the point in a lattice coordinate.
const LatticeBits = 20

// Ground is a generated bed.
type Ground struct {
	Height, Phase  Linear
	WrapsPerMetre  float32 // of a lattice coordinate
	Relief, Ripple float32 // a standard deviation, and an amplitude
	Seed           uint32
}

// OffsetTerms gives the terms of offsets from some point.
func OffsetTerms(dst *Terms, dx, dy []float32, bed *Ground) {
	for i := range lanes(len(dx)) {
		dst.Height[i], dst.Phase[i] = bed.Height.at(dx[i], dy[i]), bed.Phase.at(dx[i], dy[i])
		dst.U[i], dst.V[i] = wrap(dx[i]*bed.WrapsPerMetre), wrap(dy[i]*bed.WrapsPerMetre)
	}
}

func wrap(turns float32) uint32 { return uint32(int32((turns-round(turns))*(1<<31))) << 1 }

// PlaneHeights gives the heights of a plane at offsets from its origin.
func PlaneHeights(dst, dx, dy []float32, plane *Linear) {
	for i := range lanes(len(dx)) {
		dst[i] = plane.at(dx[i], dy[i])
	}
}

// GroundRow gives the heights of the points whose terms are those in t plus a row's.
func GroundRow(dst []float32, t *Terms, bed *Ground, height, phase float32, u, v uint32) {
	for i := range lanes(len(dst)) {
		z := t.Height[i]
		if bed.Relief+bed.Ripple > 0 {
			z += bed.Ripple * sinTurns(t.Phase[i]+phase)
			if bed.Relief > 0 {
				z += bed.Relief * relief(t.U[i]+u, t.V[i]+v, bed.Seed)
			}
		}
		dst[i] = z + height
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
