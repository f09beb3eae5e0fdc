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
	Range, Height []float32
	At            Coordinates
}

// Grain is a row's texture before a sonar lights it. Gain and Relief are in octaves of power.
type Grain struct {
	At                              Coordinates
	Strength, Gain, Relief, Sparkle []float32
}

// TextureOctaves is how many times finer than its lattice a texture's finest noise is, by √5 each time.
const TextureOctaves = 5

// PlaceGrain finds the ground that each pixel shows, which layover has moved.
func PlaceGrain(dst *Coordinates, ground *GroundRow, t *Texture, s *Sensor, u, v uint32) {
	needLanes(ground.Range, len(ground.Range))
	needLanes(ground.Height, len(ground.Range))
	needLanes(ground.At.U, len(ground.Range))
	needLanes(ground.At.V, len(ground.Range))
	needLanes(dst.U, len(ground.Range))
	needLanes(dst.V, len(ground.Range))
	if builtForX86 && active == useAVX2 {
		placeGrainAVX2(dst, ground, t, s, u, v)
	} else if builtForX86 && active == useAVX512 {
		placeGrainAVX512(dst, ground, t, s, u, v)
	} else if builtForArm && active == useNEON {
		placeGrainNEON(dst, ground, t, s, u, v)
	} else {
		placeGrainGeneric(dst, ground, t, s, u, v)
	}
}

//go:noescape
func placeGrainAVX2(dst *Coordinates, ground *GroundRow, t *Texture, s *Sensor, u, v uint32)

//go:noescape
func placeGrainAVX512(dst *Coordinates, ground *GroundRow, t *Texture, s *Sensor, u, v uint32)

//go:noescape
func placeGrainNEON(dst *Coordinates, ground *GroundRow, t *Texture, s *Sensor, u, v uint32)

func placeGrainGeneric(dst *Coordinates, ground *GroundRow, t *Texture, s *Sensor, u, v uint32) {
	for i := range lanes(len(ground.Range)) {
		r, z := ground.Range[i], float32((ground.Height[i]-s.Datum)*s.PerMetre)
		moved := minFloat(sqrt(maxFloat(float32(r*r)+float32(z*(s.Altitude+s.Altitude-z)), 0))-abs(r), 1<<14)
		moved = choose(abs(z) < Miss, maxFloat(moved, -(1<<14)), 0)
		dst.U[i], dst.V[i] = ground.At.U[i]+u+uint32(int32(float32(moved*t.UPerPixel))), ground.At.V[i]+v+uint32(int32(float32(moved*t.VPerPixel)))
	}
}

const octavesPerDB = 1 / 3.0103

// BroadGrain hashes the strength of a texture and its broad gain, at every step-th pixel up to the last.
func BroadGrain(strength, gain []float32, at *Coordinates, backscatter []float32, t *Texture, step, last uint32) {
	need(at.U, 1)
	need(at.V, 1)
	need(backscatter, 1)
	needLanes(strength, len(strength))
	needLanes(gain, len(strength))
	if builtForX86 && active == useAVX2 {
		broadGrainAVX2(strength, gain, at, backscatter, t, step, last)
	} else if builtForX86 && active == useAVX512 {
		broadGrainAVX512(strength, gain, at, backscatter, t, step, last)
	} else if builtForArm && active == useNEON {
		broadGrainNEON(strength, gain, at, backscatter, t, step, last)
	} else {
		broadGrainGeneric(strength, gain, at, backscatter, t, step, last)
	}
}

//go:noescape
func broadGrainAVX2(strength, gain []float32, at *Coordinates, backscatter []float32, t *Texture, step, last uint32)

//go:noescape
func broadGrainAVX512(strength, gain []float32, at *Coordinates, backscatter []float32, t *Texture, step, last uint32)

//go:noescape
func broadGrainNEON(strength, gain []float32, at *Coordinates, backscatter []float32, t *Texture, step, last uint32)

func broadGrainGeneric(strength, gain []float32, at *Coordinates, backscatter []float32, t *Texture, step, last uint32) {
	for i := range lanes(len(strength)) {
		pixel := min(uint32(i)*step, last)
		broad := spot{at.U[pixel], at.V[pixel], t.Seed}
		// Coarser sediment is rougher, by the eighth root of its backscatter, and any is rougher in places.
		coarseness, patchiness := sqrt(sqrt(sqrt(float32(backscatter[pixel]*15.85)))), 1+float32(0.14*broad.noise())
		strength[i] = float32(float32(float32(t.Strength*coarseness)*patchiness) * patchiness)
		gain[i] = float32((0.56*octavesPerDB)*broad.finer().noise()) + float32((0.76*octavesPerDB)*broad.finer().finer().noise())
	}
}

// FineGrain hashes the rest of a texture whose Gain is the broad one. It uses up At.
func FineGrain(dst *Grain, t *Texture) {
	needLanes(dst.At.U, len(dst.Gain))
	needLanes(dst.At.V, len(dst.Gain))
	needLanes(dst.Relief, len(dst.Gain))
	needLanes(dst.Gain, len(dst.Gain))
	needLanes(dst.Sparkle, len(dst.Gain))
	if builtForX86 && active == useAVX2 {
		fineGrainAVX2(dst, t)
	} else if builtForX86 && active == useAVX512 {
		fineGrainAVX512(dst, t)
	} else if builtForArm && active == useNEON {
		fineGrainNEON(dst, t)
	} else {
		fineGrainGeneric(dst, t)
	}
}

//go:noescape
func fineGrainAVX2(dst *Grain, t *Texture)

//go:noescape
func fineGrainAVX512(dst *Grain, t *Texture)

//go:noescape
func fineGrainNEON(dst *Grain, t *Texture)

func fineGrainGeneric(dst *Grain, t *Texture) {
	for i := range lanes(len(dst.Gain)) {
		lumps := spot{dst.At.U[i], dst.At.V[i], t.Seed}.finer().finer().finer()
		dst.At.U[i], dst.At.V[i], dst.Relief[i] = lumps.finer().u, lumps.finer().v, lumps.noise()
	}
	for i := range lanes(len(dst.Gain)) {
		large, small := dst.Relief[i], spot{dst.At.U[i], dst.At.V[i], t.Seed}.noise()
		dst.Relief[i] = float32((4.2*octavesPerDB)*large) + float32((2.6*octavesPerDB)*small)
		dst.Gain[i] += float32((0.85*octavesPerDB)*large) - float32((0.5*octavesPerDB)*small)
	}
	for i := range lanes(len(dst.Gain)) {
		// The finest cells are hardly wider than a pixel, so they need no blending.
		word := scramble(spot{dst.At.U[i], dst.At.V[i], ^t.Seed}.finer().node())
		const perDeviation = 1.2247449 / (1 << 31) // of the sum of two words
		dst.Gain[i] += float32((1.3 * octavesPerDB * perDeviation) * (float32(int32(word)) + float32(int32(word*0x7feb352d))))
		// A point is x times brighter than the bed with a chance of about 1/x: shells and pebbles.
		dst.Sparkle[i] = float32(1 / (float32(float32(int32(word*0x846ca68b>>8))*(1.0/(1<<24))) + 1e-4))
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

// RandomEchoes makes circular Gaussian echoes of some mean power, from normal draws of unit power and random signs.
func RandomEchoes(dst *Signal, power []float32, draws, signs *Signal) {
	needLanes(power, len(power))
	needLanes(draws.Re, len(power))
	needLanes(signs.Re, len(power))
	needLanes(draws.Im, len(power))
	needLanes(signs.Im, len(power))
	needLanes(dst.Re, len(power))
	needLanes(dst.Im, len(power))
	if builtForX86 && active == useAVX2 {
		randomEchoesAVX2(dst, power, draws, signs)
	} else if builtForX86 && active == useAVX512 {
		randomEchoesAVX512(dst, power, draws, signs)
	} else if builtForArm && active == useNEON {
		randomEchoesNEON(dst, power, draws, signs)
	} else {
		randomEchoesGeneric(dst, power, draws, signs)
	}
}

//go:noescape
func randomEchoesAVX2(dst *Signal, power []float32, draws, signs *Signal)

//go:noescape
func randomEchoesAVX512(dst *Signal, power []float32, draws, signs *Signal)

//go:noescape
func randomEchoesNEON(dst *Signal, power []float32, draws, signs *Signal)

func randomEchoesGeneric(dst *Signal, power []float32, draws, signs *Signal) {
	for i := range lanes(len(power)) {
		amplitude := sqrt(power[i])
		dst.Re[i], dst.Im[i] = float32(amplitude*timesSignOf(draws.Re[i], signs.Re[i])), float32(amplitude*timesSignOf(draws.Im[i], signs.Im[i]))
	}
}

// LeastRadius is that of the narrowest Response.
const LeastRadius = 2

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
	// The nearest steps are written out: a loop over so few would cost more than their sums.
	centre := r.Radius * step
	before2, before, behind, behind2, row1, row2 := centre-2*step, centre-step, centre+step, centre+2*step, r.Stride, 2*r.Stride
	for i := range lanes(len(dst.Re)) {
		w0, w1, w2 := r.Weights[i], r.Weights[i+row1], r.Weights[i+row2]
		dst.Re[i] = float32(w0*src.Re[i+centre]) + float32(w1*(src.Re[i+before]+src.Re[i+behind])) + float32(w2*(src.Re[i+before2]+src.Re[i+behind2]))
		dst.Im[i] = float32(w0*src.Im[i+centre]) + float32(w1*(src.Im[i+before]+src.Im[i+behind])) + float32(w2*(src.Im[i+before2]+src.Im[i+behind2]))
	}
	for further := range r.Radius - LeastRadius {
		out := further + (LeastRadius + 1)
		near, far, row := centre-out*step, centre+out*step, out*r.Stride
		for i := range lanes(len(dst.Re)) {
			weight := r.Weights[i+row]
			dst.Re[i] += float32(weight * (src.Re[i+near] + src.Re[i+far]))
			dst.Im[i] += float32(weight * (src.Im[i+near] + src.Im[i+far]))
		}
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
