// Code generated from gen/kernels/speckle.go. DO NOT EDIT.

package simd

// Texture is the fine grain of the seabed under a row of pixels. Its lengths are in pixels.
type Texture struct {
	Strength float32
	Seed     uint32
	// UPerPixel and VPerPixel are the change in the lattice's coordinates along the row.
	UPerPixel, VPerPixel float32
}

// GroundRow is the ground at the places of a row's pixels.
type GroundRow struct {
	Range, Height, Backscatter []float32
	At                         Coordinates
}

// Grain is a row's texture before a sonar lights it. Gain and Relief are in octaves of power.
type Grain struct {
	At                              Coordinates
	Strength, Gain, Relief, Sparkle []float32
}

// TextureOctaves is how many times finer than its lattice a texture's finest noise is, by √5 each time.
const TextureOctaves = 5

// FindGrain hashes the texture from the ground that each pixel shows, which layover has moved.
func FindGrain(dst *Grain, ground *GroundRow, t *Texture, s *Sensor, u, v uint32) {
	needLanes(ground.Range, len(ground.Range))
	needLanes(ground.Height, len(ground.Range))
	needLanes(ground.At.U, len(ground.Range))
	needLanes(ground.At.V, len(ground.Range))
	needLanes(dst.At.U, len(ground.Range))
	needLanes(dst.At.V, len(ground.Range))
	needLanes(ground.Backscatter, len(ground.Range))
	needLanes(dst.Strength, len(ground.Range))
	needLanes(dst.Gain, len(ground.Range))
	needLanes(dst.Relief, len(ground.Range))
	needLanes(dst.Sparkle, len(ground.Range))
	if builtForX86 && active == useAVX2 {
		findGrainAVX2(dst, ground, t, s, u, v)
	} else if builtForX86 && active == useAVX512 {
		findGrainAVX512(dst, ground, t, s, u, v)
	} else if builtForArm && active == useNEON {
		findGrainNEON(dst, ground, t, s, u, v)
	} else {
		findGrainGeneric(dst, ground, t, s, u, v)
	}
}

//go:noescape
func findGrainAVX2(dst *Grain, ground *GroundRow, t *Texture, s *Sensor, u, v uint32)

//go:noescape
func findGrainAVX512(dst *Grain, ground *GroundRow, t *Texture, s *Sensor, u, v uint32)

//go:noescape
func findGrainNEON(dst *Grain, ground *GroundRow, t *Texture, s *Sensor, u, v uint32)

func findGrainGeneric(dst *Grain, ground *GroundRow, t *Texture, s *Sensor, u, v uint32) {
	const perDB = 1 / 3.0103
	for i := range lanes(len(ground.Range)) {
		r, z := ground.Range[i], float32((ground.Height[i]-s.Datum)*s.PerMetre)
		moved := minFloat(sqrt(maxFloat(float32(r*r)+float32(z*(s.Altitude+s.Altitude-z)), 0))-abs(r), 1<<14)
		moved = choose(abs(z) < Miss, maxFloat(moved, -(1<<14)), 0)
		dst.At.U[i], dst.At.V[i] = ground.At.U[i]+u+uint32(int32(float32(moved*t.UPerPixel))), ground.At.V[i]+v+uint32(int32(float32(moved*t.VPerPixel)))
	}
	for i := range lanes(len(ground.Range)) {
		broad := spot{dst.At.U[i], dst.At.V[i], t.Seed}
		// Coarser sediment is rougher, by the eighth root of its backscatter, and any is rougher in places.
		coarseness, patchiness := sqrt(sqrt(sqrt(float32(ground.Backscatter[i]*15.85)))), 1+float32(0.14*broad.noise())
		dst.Strength[i] = float32(float32(float32(t.Strength*coarseness)*patchiness) * patchiness)
		dst.Gain[i] = float32((0.55*perDB)*broad.finer().noise()) + float32((0.7*perDB)*broad.finer().finer().noise())
	}
	for i := range lanes(len(ground.Range)) {
		lumps := spot{dst.At.U[i], dst.At.V[i], t.Seed}.finer().finer().finer()
		large, small := lumps.noise(), lumps.finer().noise()
		dst.Relief[i] = float32((4.2*perDB)*large) + float32((2.6*perDB)*small)
		dst.Gain[i] += float32((0.85*perDB)*large) - float32((0.5*perDB)*small)
	}
	for i := range lanes(len(ground.Range)) {
		c := spot{dst.At.U[i], dst.At.V[i], t.Seed}.finer().finer().finer().finer().finer().cell()
		dst.Gain[i] += float32((1.3 * perDB) * c.noise())
		// A point is x times brighter than the bed with a chance of about 1/x: shells and pebbles.
		dst.Sparkle[i] = float32(1 / (float32(float32(int32(c.southWest*0x846ca68b>>8))*(1.0/(1<<24))) + 1e-4))
	}
}

// AddGrain multiplies power by a texture whose mean is about 1. The grain has one more pixel than the power.
// Rakings say how much a slope changes the echo, which is more where the sound grazes the bed.
func AddGrain(power []float32, grain *Grain, rakings []float32) {
	need(grain.Relief, padded(len(power))+1)
	needLanes(grain.Strength, len(power))
	needLanes(rakings, len(power))
	needLanes(grain.Gain, len(power))
	needLanes(grain.Relief, len(power))
	needLanes(power, len(power))
	needLanes(grain.Sparkle, len(power))
	if builtForX86 && active == useAVX2 {
		addGrainAVX2(power, grain, rakings)
	} else if builtForX86 && active == useAVX512 {
		addGrainAVX512(power, grain, rakings)
	} else if builtForArm && active == useNEON {
		addGrainNEON(power, grain, rakings)
	} else {
		addGrainGeneric(power, grain, rakings)
	}
}

//go:noescape
func addGrainAVX2(power []float32, grain *Grain, rakings []float32)

//go:noescape
func addGrainAVX512(power []float32, grain *Grain, rakings []float32)

//go:noescape
func addGrainNEON(power []float32, grain *Grain, rakings []float32)

func addGrainGeneric(power []float32, grain *Grain, rakings []float32) {
	need(grain.Relief, padded(len(power))+1)
	// The variances of Gain and of Relief's steps, and the mean of Sparkle.
	const gainVariance, stepVariance, meanSparkle = 0.38, 0.47, 9.2
	for i := range lanes(len(power)) {
		strength, raking := grain.Strength[i], rakings[i]
		octaves := grain.Gain[i] + float32(raking*(grain.Relief[i+1]-grain.Relief[i]))
		bias := float32(float32(strength*(ln2/2)) * (gainVariance + float32(float32(stepVariance*raking)*raking)))
		sparse := float32(float32(0.008*strength) * strength)
		power[i] = float32(power[i] * (float32((exp2(float32(strength*(octaves-bias))) + float32(sparse*grain.Sparkle[i])) / (1 + float32(sparse*meanSparkle)))))
	}
}

// AddNoise weighs power by the sensor's gain, and adds its noise.
func AddNoise(power, gain, noise []float32) {
	needLanes(power, len(power))
	needLanes(gain, len(power))
	needLanes(noise, len(power))
	if builtForX86 && active == useAVX2 {
		addNoiseAVX2(power, gain, noise)
	} else if builtForX86 && active == useAVX512 {
		addNoiseAVX512(power, gain, noise)
	} else if builtForArm && active == useNEON {
		addNoiseNEON(power, gain, noise)
	} else {
		addNoiseGeneric(power, gain, noise)
	}
}

//go:noescape
func addNoiseAVX2(power, gain, noise []float32)

//go:noescape
func addNoiseAVX512(power, gain, noise []float32)

//go:noescape
func addNoiseNEON(power, gain, noise []float32)

func addNoiseGeneric(power, gain, noise []float32) {
	for i := range lanes(len(power)) {
		power[i] = float32(power[i]*gain[i]) + noise[i]
	}
}

// Signal is complex numbers.
type Signal struct{ Re, Im []float32 }

// RandomEchoes draws circular Gaussian echoes of some mean power, from the hashes of first, first + step,
// and so on. The step is odd.
func RandomEchoes(dst *Signal, power []float32, first, step uint32) {
	needLanes(power, len(power))
	needLanes(dst.Re, len(power))
	needLanes(dst.Im, len(power))
	if builtForX86 && active == useAVX2 {
		randomEchoesAVX2(dst, power, first, step)
	} else if builtForX86 && active == useAVX512 {
		randomEchoesAVX512(dst, power, first, step)
	} else if builtForArm && active == useNEON {
		randomEchoesNEON(dst, power, first, step)
	} else {
		randomEchoesGeneric(dst, power, first, step)
	}
}

//go:noescape
func randomEchoesAVX2(dst *Signal, power []float32, first, step uint32)

//go:noescape
func randomEchoesAVX512(dst *Signal, power []float32, first, step uint32)

//go:noescape
func randomEchoesNEON(dst *Signal, power []float32, first, step uint32)

func randomEchoesGeneric(dst *Signal, power []float32, first, step uint32) {
	const offZero = 1e-3 // nearNormal has steps, one of which is 0: a pixel must have a level
	for i := range lanes(len(power)) {
		amplitude, seed := sqrt(float32(0.5*power[i])), first+uint32(i)*(step+step)
		dst.Re[i], dst.Im[i] = float32(amplitude*(nearNormal(hash(seed))+offZero)), float32(amplitude*nearNormal(hash(seed+step)))
	}
}

// Response is a symmetric filter, which may differ from column to column.
type Response struct {
	// Weights has a row for the centre and one for each step out to Radius, and these are Stride apart.
	Weights        []float32
	Radius, Stride int
}

// Convolve filters a signal, whose neighbours lie step apart. The signal begins Radius steps before dst does.
func Convolve(dst, src *Signal, r *Response, step int) {
	need(src.Re, padded(len(dst.Re))+2*r.Radius*step)
	need(src.Im, padded(len(dst.Re))+2*r.Radius*step)
	need(r.Weights, padded(len(dst.Re))+r.Radius*r.Stride)
	needLanes(r.Weights, len(dst.Re))
	needLanes(dst.Re, len(dst.Re))
	needLanes(dst.Im, len(dst.Re))
	if builtForX86 && active == useAVX2 {
		convolveAVX2(dst, src, r, step)
	} else if builtForX86 && active == useAVX512 {
		convolveAVX512(dst, src, r, step)
	} else if builtForArm && active == useNEON {
		convolveNEON(dst, src, r, step)
	} else {
		convolveGeneric(dst, src, r, step)
	}
}

//go:noescape
func convolveAVX2(dst, src *Signal, r *Response, step int)

//go:noescape
func convolveAVX512(dst, src *Signal, r *Response, step int)

//go:noescape
func convolveNEON(dst, src *Signal, r *Response, step int)

func convolveGeneric(dst, src *Signal, r *Response, step int) {
	need(src.Re, padded(len(dst.Re))+2*r.Radius*step)
	need(src.Im, padded(len(dst.Re))+2*r.Radius*step)
	need(r.Weights, padded(len(dst.Re))+r.Radius*r.Stride)
	centre := r.Radius * step
	for i := range lanes(len(dst.Re)) {
		re, im := float32(r.Weights[i]*src.Re[i+centre]), float32(r.Weights[i]*src.Im[i+centre])
		before, behind, row := centre, centre, 0
		for range r.Radius {
			before, behind, row = before-step, behind+step, row+r.Stride
			weight := r.Weights[i+row]
			re += float32(weight * (src.Re[i+before] + src.Re[i+behind]))
			im += float32(weight * (src.Im[i+before] + src.Im[i+behind]))
		}
		dst.Re[i], dst.Im[i] = re, im
	}
}

// AddPower adds a multiple of a signal's power to sum.
func AddPower(sum []float32, s *Signal, weight float32) {
	needLanes(sum, len(sum))
	needLanes(s.Re, len(sum))
	needLanes(s.Im, len(sum))
	if builtForX86 && active == useAVX2 {
		addPowerAVX2(sum, s, weight)
	} else if builtForX86 && active == useAVX512 {
		addPowerAVX512(sum, s, weight)
	} else if builtForArm && active == useNEON {
		addPowerNEON(sum, s, weight)
	} else {
		addPowerGeneric(sum, s, weight)
	}
}

//go:noescape
func addPowerAVX2(sum []float32, s *Signal, weight float32)

//go:noescape
func addPowerAVX512(sum []float32, s *Signal, weight float32)

//go:noescape
func addPowerNEON(sum []float32, s *Signal, weight float32)

func addPowerGeneric(sum []float32, s *Signal, weight float32) {
	for i := range lanes(len(sum)) {
		sum[i] += float32(weight * (float32(s.Re[i]*s.Re[i]) + float32(s.Im[i]*s.Im[i])))
	}
}
