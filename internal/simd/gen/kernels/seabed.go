package kernels

// Coordinates are points on a lattice of random nodes, with LatticeBits bits of fraction. They wrap round.
type Coordinates struct{ U, V []uint32 }

// OffsetCoordinates gives the coordinates of offsets in metres, from how many times each wraps in a metre.
func OffsetCoordinates(dst *Coordinates, dx, dy []float32, u, v *Linear) {
	for i := range lanes(len(dx)) {
		dst.U[i], dst.V[i] = wrap(u.at(dx[i], dy[i])), wrap(v.at(dx[i], dy[i]))
	}
}

// spot is a point of a lattice, with the seed of that lattice's nodes.
type spot struct{ u, v, seed uint32 }

// finer is the same point on the next octave, whose lattice is turned and made √5 times finer by a whole-number
// matrix. That is exact, and hides the lattices' axes.
func (s spot) finer() spot {
	return spot{s.u + s.u + s.v + 0x3c6ef372, s.v + s.v - s.u + 0x1b873593, s.seed + 0x9e3779b9}
}

// latticeCell is the four nodes round a spot, as random words, and how far the spot lies from the first.
type latticeCell struct {
	southWest, southEast, northWest, northEast uint32
	x, y                                       float32
}

// The first product of each node's hash is linear in its column and row, so a cell's four share two.
const perColumn, perRow = 0x9e3779b1, 0x85ebca77

// node numbers the one south-west of a spot.
func (s spot) node() uint32 { return (s.u>>LatticeBits)*perColumn + (s.v>>LatticeBits)*perRow + s.seed }

func (s spot) cell() latticeCell {
	const one = 1 << LatticeBits
	node := s.node()
	east := choose(s.u >= 1<<32-one, uint32((perColumn-perColumn<<(32-LatticeBits))&(1<<32-1)), perColumn)
	north := choose(s.v >= 1<<32-one, uint32((perRow-perRow<<(32-LatticeBits))&(1<<32-1)), perRow)
	return latticeCell{
		scramble(node), scramble(node + east), scramble(node + north), scramble(node + east + north),
		float32(int32(s.u&(one-1))) * (1.0 / one), float32(int32(s.v&(one-1))) * (1.0 / one),
	}
}

// scramble makes the high bits of a word random.
func scramble(x uint32) uint32 { return (x ^ x>>15) * (x | 1) }

// blend interpolates smoothly between values at the cell's nodes.
func (c latticeCell) blend(southWest, southEast, northWest, northEast float32) float32 {
	across := smoothstep(c.x)
	return Range{Range{southWest, southEast}.at(across), Range{northWest, northEast}.at(across)}.at(smoothstep(c.y))
}

// noise interpolates random values at the nodes, and has unit variance. It costs half as much as
// gradientNoise, and shows its lattice more.
func (s spot) noise() float32 { return s.cell().noise() }

func (c latticeCell) noise() float32 {
	const perDeviation = 1.7320508 * 35 / 26 / (1 << 31)
	return perDeviation * c.blend(float32(int32(c.southWest)), float32(int32(c.southEast)), float32(int32(c.northWest)), float32(int32(c.northEast)))
}

// PatchOutline is where one kind of bottom lies: wherever a fractal of unit variance is above Threshold.
type PatchOutline struct {
	Threshold float32
	Seed      uint32
}

// CoverPatch takes from bare, the share of each point that no patch covers yet, the share that this one does.
func CoverPatch(cover, bare []float32, at *Coordinates, p *PatchOutline, u, v uint32) {
	const perGradientDeviation = 5.677706 / gradientUnit
	for i := range lanes(len(cover)) {
		broad := spot{at.U[i] + u, at.V[i] + v, p.Seed}.finer()
		level := (0.885*perGradientDeviation)*broad.gradientNoise() - p.Threshold
		cover[i] = level + 0.41*broad.finer().noise()
	}
	for i := range lanes(len(cover)) {
		level, share := cover[i], choose(cover[i] > 0, float32(1), 0)
		if abs(level) < 0.9 { // further from the edge, the finer octaves hardly ever reach it
			coarsest := spot{at.U[i] + u, at.V[i] + v, p.Seed}
			third := coarsest.finer().finer().finer()
			ragged := 0.2*third.noise() + 0.12*third.finer().noise() + 0.07*third.finer().finer().noise()
			softness := clamp(0.26+0.26*coarsest.noise(), 0.06, 0.7)
			// The last term makes the level pass any softness by the end of this zone.
			share = smoothstep(clamp(0.5+(level*(1+1.6*level*level)+ragged)/(softness+softness), 0, 1))
		}
		cover[i] = share * bare[i]
		bare[i] -= cover[i]
	}
}

// Ripples are a plane wave whose phase wanders.
type Ripples struct {
	Amplitude    float32
	Irregularity float32
	Seed         uint32
}

// AddStraightRipples adds a sine, to the share of each point that it covers. Phases are in turns.
func AddStraightRipples(z, cover, phases []float32, amplitude, phase float32) {
	for i := range lanes(len(z)) {
		z[i] += cover[i] * (amplitude * sinTurns(phases[i]+phase))
	}
}

// AddRipples adds ripples that bend, fork and end.
func AddRipples(z, cover, phases []float32, at *Coordinates, r *Ripples, phase float32, u, v uint32) {
	for i := range lanes(len(z)) {
		if cover[i] > 0 {
			wave := r.wave(spot{at.U[i] + u, at.V[i] + v, r.Seed}, phases[i]+phase)
			z[i] += cover[i] * r.Amplitude * r.profile(wave)
		}
	}
}

// RippleEnvelope gives what ripples multiply their plane wave by, which changes little within a wavelength.
func RippleEnvelope(dst *Signal, at *Coordinates, r *Ripples, u, v uint32) {
	for i := range lanes(len(dst.Re)) {
		wave := r.wave(spot{at.U[i] + u, at.V[i] + v, r.Seed}, 0)
		dst.Re[i], dst.Im[i] = wave.re, wave.im
	}
}

// PlaneWave gives the unit phasors of phases in turns.
func PlaneWave(dst *Signal, phases []float32) {
	for i := range lanes(len(phases)) {
		sin, cos := sincosTurns(phases[i])
		dst.Re[i], dst.Im[i] = cos, sin
	}
}

// wave is the ripples as a complex number, where their plane wave has some phase. Each node of the lattice has a
// wave of its own, and the four round a point are blended. A crest forks wherever the result is zero.
func (r *Ripples) wave(broad spot, phase float32) phasor {
	shift, tilt := min(2*r.Irregularity, 1)*(1.0/(1<<32)), r.Irregularity*(1.8/(1<<32))
	nodes := broad.finer().finer()
	c := nodes.cell()
	a, b := nodeWave(c.southWest, c.x, c.y, shift, tilt), nodeWave(c.southEast, c.x-1, c.y, shift, tilt)
	d, e := nodeWave(c.northWest, c.x, c.y-1, shift, tilt), nodeWave(c.northEast, c.x-1, c.y-1, shift, tilt)
	blended := phasor{c.blend(a.re, b.re, d.re, e.re), c.blend(a.im, b.im, d.im, e.im)}
	sin, cos := sincosTurns(phase + r.Irregularity*(0.75*broad.noise()+0.13*nodes.finer().noise()))
	return blended.times(phasor{cos, sin})
}

// profile is a wave's height, for an amplitude of 1. Ripples fade out toward a fork, and are a little lower wherever
// their nodes disagree. A second harmonic sharpens their crests.
func (r *Ripples) profile(wave phasor) float32 {
	re, im := wave.re*wave.re, wave.im*wave.im
	scale := 1 / sqrt(0.9*(re+im)+0.03)
	return scale * (wave.im + min(r.Irregularity, 0.2)*scale*(im-re))
}

type phasor struct{ re, im float32 }

func (p phasor) times(q phasor) phasor { return phasor{p.re*q.re - p.im*q.im, p.re*q.im + p.im*q.re} }

// nodeWave is how a node's wave differs from the mean one, at an offset from the node.
func nodeWave(word uint32, x, y, shift, tilt float32) phasor {
	own := (word ^ word>>16) * 0x846ca68b
	turns := shift*float32(int32(own)) + tilt*(float32(int32(own<<10))*x+float32(int32(own<<20))*y)
	return phasor{roughSine(turns + 0.25), roughSine(turns)}
}

// roughSine is two parabolas, within 0.06 of the sine of an angle in turns.
func roughSine(turns float32) float32 {
	t := turns - round(turns)
	return t * (8 - 16*abs(t))
}

// AddRoughness adds lumps of a standard deviation, in three octaves.
func AddRoughness(z, cover []float32, at *Coordinates, deviation float32, seed, u, v uint32) {
	for i := range lanes(len(z)) {
		if cover[i] > 0 {
			s := spot{at.U[i] + u, at.V[i] + v, seed}
			z[i] += cover[i] * deviation * (0.8*s.noise() + 0.52*s.finer().noise() + 0.3*s.finer().finer().noise())
		}
	}
}

// AddScaled adds a multiple of x to dst.
func AddScaled(dst, x []float32, k float32) {
	for i := range lanes(len(dst)) {
		dst[i] += k * x[i]
	}
}
