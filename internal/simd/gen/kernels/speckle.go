package kernels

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
	for i := range lanes(len(ground.Range)) {
		r, z := ground.Range[i], (ground.Height[i]-s.Datum)*s.PerMetre
		moved := min(sqrt(max(r*r+z*(s.Altitude+s.Altitude-z), 0))-abs(r), 1<<14)
		moved = choose(abs(z) < Miss, max(moved, -(1<<14)), 0)
		dst.U[i], dst.V[i] = ground.At.U[i]+u+uint32(int32(moved*t.UPerPixel)), ground.At.V[i]+v+uint32(int32(moved*t.VPerPixel))
	}
}

const octavesPerDB = 1 / 3.0103

// BroadGrain hashes the strength of a texture and its broad gain, at every step-th pixel up to the last.
func BroadGrain(strength, gain []float32, at *Coordinates, backscatter []float32, t *Texture, step, last uint32) {
	for i := range lanes(len(strength)) {
		pixel := min(uint32(i)*step, last)
		broad := spot{at.U[pixel], at.V[pixel], t.Seed}
		// Coarser sediment is rougher, by the eighth root of its backscatter, and any is rougher in places.
		coarseness, patchiness := sqrt(sqrt(sqrt(backscatter[pixel]*15.85))), 1+0.14*broad.noise()
		strength[i] = t.Strength * coarseness * patchiness * patchiness
		gain[i] = (0.56*octavesPerDB)*broad.finer().noise() + (0.76*octavesPerDB)*broad.finer().finer().noise()
	}
}

// FineGrain hashes the rest of a texture whose Gain is the broad one. It uses up At.
func FineGrain(dst *Grain, t *Texture) {
	for i := range lanes(len(dst.Gain)) {
		lumps := spot{dst.At.U[i], dst.At.V[i], t.Seed}.finer().finer().finer()
		dst.At.U[i], dst.At.V[i], dst.Relief[i] = lumps.finer().u, lumps.finer().v, lumps.noise()
	}
	for i := range lanes(len(dst.Gain)) {
		large, small := dst.Relief[i], spot{dst.At.U[i], dst.At.V[i], t.Seed}.noise()
		dst.Relief[i] = (4.2*octavesPerDB)*large + (2.6*octavesPerDB)*small
		dst.Gain[i] += (0.85*octavesPerDB)*large - (0.5*octavesPerDB)*small
	}
	for i := range lanes(len(dst.Gain)) {
		// The finest cells are hardly wider than a pixel, so they need no blending.
		word := scramble(spot{dst.At.U[i], dst.At.V[i], ^t.Seed}.finer().node())
		const perDeviation = 1.2247449 / (1 << 31) // of the sum of two words
		dst.Gain[i] += (1.3 * octavesPerDB * perDeviation) * (float32(int32(word)) + float32(int32(word*0x7feb352d)))
		// A point is x times brighter than the bed with a chance of about 1/x: shells and pebbles.
		dst.Sparkle[i] = 1 / (float32(int32(word*0x846ca68b>>8))*(1.0/(1<<24)) + 1e-4)
	}
}

// AddGrain multiplies power by a texture whose mean is about 1. The grain has one more pixel than the power.
// Rakings say how much a slope changes the echo, which is more where the sound grazes the bed.
func AddGrain(power []float32, grain *Grain, rakings []float32) {
	need(grain.Relief, padded(len(power))+1)
	// The variances of Gain and of Relief's steps, and the mean of Sparkle.
	const gainVariance, stepVariance, meanSparkle = 0.38, 0.47, 9.2
	for i := range lanes(len(power)) {
		strength, raking := grain.Strength[i], rakings[i]
		octaves := grain.Gain[i] + raking*(grain.Relief[i+1]-grain.Relief[i])
		bias := strength * (ln2 / 2) * (gainVariance + stepVariance*raking*raking)
		sparse := 0.008 * strength * strength
		power[i] *= (exp2(strength*(octaves-bias)) + sparse*grain.Sparkle[i]) / (1 + sparse*meanSparkle)
	}
}

// AddNoise weighs power by the sensor's gain, and adds its noise.
func AddNoise(power, gain, noise []float32) {
	for i := range lanes(len(power)) {
		power[i] = power[i]*gain[i] + noise[i]
	}
}

// Signal is complex numbers.
type Signal struct{ Re, Im []float32 }

// RandomEchoes makes circular Gaussian echoes of some mean power, from normal draws of unit power and random signs.
func RandomEchoes(dst *Signal, power []float32, draws, signs *Signal) {
	for i := range lanes(len(power)) {
		amplitude := sqrt(power[i])
		dst.Re[i], dst.Im[i] = amplitude*timesSignOf(draws.Re[i], signs.Re[i]), amplitude*timesSignOf(draws.Im[i], signs.Im[i])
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
	// The nearest steps are written out: a loop over so few would cost more than their sums.
	centre := r.Radius * step
	before2, before, behind, behind2, row1, row2 := centre-2*step, centre-step, centre+step, centre+2*step, r.Stride, 2*r.Stride
	for i := range lanes(len(dst.Re)) {
		w0, w1, w2 := r.Weights[i], r.Weights[i+row1], r.Weights[i+row2]
		dst.Re[i] = w0*src.Re[i+centre] + w1*(src.Re[i+before]+src.Re[i+behind]) + w2*(src.Re[i+before2]+src.Re[i+behind2])
		dst.Im[i] = w0*src.Im[i+centre] + w1*(src.Im[i+before]+src.Im[i+behind]) + w2*(src.Im[i+before2]+src.Im[i+behind2])
	}
	for further := range r.Radius - LeastRadius {
		out := further + (LeastRadius + 1)
		near, far, row := centre-out*step, centre+out*step, out*r.Stride
		for i := range lanes(len(dst.Re)) {
			weight := r.Weights[i+row]
			dst.Re[i] += weight * (src.Re[i+near] + src.Re[i+far])
			dst.Im[i] += weight * (src.Im[i+near] + src.Im[i+far])
		}
	}
}

// AddPower adds a multiple of a signal's power to sum.
func AddPower(sum []float32, s *Signal, weight float32) {
	for i := range lanes(len(sum)) {
		sum[i] += weight * (s.Re[i]*s.Re[i] + s.Im[i]*s.Im[i])
	}
}
