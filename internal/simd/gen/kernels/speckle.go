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
	const perDB = 1 / 3.0103
	for i := range lanes(len(ground.Range)) {
		r, z := ground.Range[i], (ground.Height[i]-s.Datum)*s.PerMetre
		moved := min(sqrt(max(r*r+z*(s.Altitude+s.Altitude-z), 0))-abs(r), 1<<14)
		moved = choose(abs(z) < Miss, max(moved, -(1<<14)), 0)
		dst.At.U[i], dst.At.V[i] = ground.At.U[i]+u+uint32(int32(moved*t.UPerPixel)), ground.At.V[i]+v+uint32(int32(moved*t.VPerPixel))
	}
	for i := range lanes(len(ground.Range)) {
		broad := spot{dst.At.U[i], dst.At.V[i], t.Seed}
		// Coarser sediment is rougher, by the eighth root of its backscatter, and any is rougher in places.
		coarseness, patchiness := sqrt(sqrt(sqrt(ground.Backscatter[i]*15.85))), 1+0.14*broad.noise()
		dst.Strength[i] = t.Strength * coarseness * patchiness * patchiness
		dst.Gain[i] = (0.55*perDB)*broad.finer().noise() + (0.7*perDB)*broad.finer().finer().noise()
	}
	for i := range lanes(len(ground.Range)) {
		lumps := spot{dst.At.U[i], dst.At.V[i], t.Seed}.finer().finer().finer()
		large, small := lumps.noise(), lumps.finer().noise()
		dst.Relief[i] = (4.2*perDB)*large + (2.6*perDB)*small
		dst.Gain[i] += (0.85*perDB)*large - (0.5*perDB)*small
	}
	for i := range lanes(len(ground.Range)) {
		c := spot{dst.At.U[i], dst.At.V[i], t.Seed}.finer().finer().finer().finer().finer().cell()
		dst.Gain[i] += (1.3 * perDB) * c.noise()
		// A point is x times brighter than the bed with a chance of about 1/x: shells and pebbles.
		dst.Sparkle[i] = 1 / (float32(int32(c.southWest*0x846ca68b>>8))*(1.0/(1<<24)) + 1e-4)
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

// RandomEchoes draws circular Gaussian echoes of some mean power, from the hashes of first, first + step,
// and so on. The step is odd.
func RandomEchoes(dst *Signal, power []float32, first, step uint32) {
	const offZero = 1e-3 // nearNormal has steps, one of which is 0: a pixel must have a level
	for i := range lanes(len(power)) {
		amplitude, seed := sqrt(0.5*power[i]), first+uint32(i)*(step+step)
		dst.Re[i], dst.Im[i] = amplitude*(nearNormal(hash(seed))+offZero), amplitude*nearNormal(hash(seed+step))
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
	centre := r.Radius * step
	for i := range lanes(len(dst.Re)) {
		re, im := r.Weights[i]*src.Re[i+centre], r.Weights[i]*src.Im[i+centre]
		before, behind, row := centre, centre, 0
		for range r.Radius {
			before, behind, row = before-step, behind+step, row+r.Stride
			weight := r.Weights[i+row]
			re += weight * (src.Re[i+before] + src.Re[i+behind])
			im += weight * (src.Im[i+before] + src.Im[i+behind])
		}
		dst.Re[i], dst.Im[i] = re, im
	}
}

// AddPower adds a multiple of a signal's power to sum.
func AddPower(sum []float32, s *Signal, weight float32) {
	for i := range lanes(len(sum)) {
		sum[i] += weight * (s.Re[i]*s.Re[i] + s.Im[i]*s.Im[i])
	}
}
