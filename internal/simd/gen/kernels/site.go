package kernels

// Purposes keep the draws from one rock's seed apart.
const (
	forEasting = iota
	forNorthing
	forLength
	forWidth
	forHeight
	forHeading
	forBurial
	forExponent
	forPlaneCount
	forFirstQuadrant
	forTilt
	forTiltAzimuth
	forPlanes // and three more for each plane
)

// RandomSites gives each rock of a cell its seed, and uniform draws for its two coordinates and its
// size. The cell's key comes in two halves.
func RandomSites(seed []uint32, u, v, size []float32, keyLow, keyHigh uint32) {
	for i := range lanes(len(seed)) {
		s := hash(hash(keyLow+uint32(i)) ^ keyHigh)
		seed[i] = s
		u[i], v[i], size[i] = uniform(s, forEasting), uniform(s, forNorthing), uniform(s, forLength)
	}
}

// WarpNormal turns uniform draws into standard normal ones between two quantiles.
func WarpNormal(u []float32, from, to float32) {
	for i := range lanes(len(u)) {
		u[i] = normalQuantile(Range{from, to}.at(u[i]))
	}
}

// WarpExponential turns uniform draws into unit exponential ones, up to the quantile mass.
func WarpExponential(u []float32, mass float32) {
	for i := range lanes(len(u)) {
		taken := u[i] * mass
		left := 1 - taken
		// The quotient undoes the rounding of left, which matters when little is taken.
		u[i] = choose(left < 1, -ln2*log2(left)*(taken/(1-left)), taken)
	}
}

// SizeLaw is a truncated power law with exponent α, entered by the share of rocks that are larger.
type SizeLaw struct {
	Length Range
	Ratio  float32 // (Length.Max / Length.Min)^(1 − α)
	Power  float32 // 1 / (1 − α)
	Steps  float32 // per metre
	Share  Range   // the part of the law to draw from
	// Sorting, from 0 to 1, is the weight that a rock's nearness to its source has in its size.
	Sorting  float32
	Nearness Range
}

// RandomLengths turns uniform draws into lengths. along holds the draws that give each rock's nearness.
func RandomLengths(size, along []float32, law *SizeLaw) {
	for i := range lanes(len(size)) {
		share := law.shareLarger(size[i], along[i])
		length := law.Length.Min * pow(law.Ratio*(1-share)+share, law.Power)
		size[i] = quantise(clamp(length, law.Length.Min, law.Length.Max), law.Steps)
	}
}

// A table of sizes has the base-2 logarithm of a length for each value of log₂(share larger / share
// smaller), from LeastOdds upward in steps of 1/StepsPerOdds. That resolves both tails.
const (
	LeastOdds    = -32
	StepsPerOdds = 16
	SizeSteps    = 48 * StepsPerOdds
)

// TabledLengths is RandomLengths for a table of SizeSteps + 1 sizes, in place of the power law.
func TabledLengths(size, along, table []float32, law *SizeLaw) {
	for i := range lanes(len(size)) {
		share := clamp(law.shareLarger(size[i], along[i]), 0, 0.999999)
		at := clamp((log2(share/(1-share))-LeastOdds)*StepsPerOdds, 0, SizeSteps-0.001)
		step := floor(at)
		length := exp2(Range{table[int32(step)], table[int32(step)+1]}.at(at - step))
		size[i] = quantise(clamp(length, law.Length.Min, law.Length.Max), law.Steps)
	}
}

// shareLarger is the share of rocks that are larger than the one with two draws.
func (law *SizeLaw) shareLarger(size, along float32) float32 {
	share := law.Share.at(size)
	if law.Sorting > 0 {
		share = trapezoid(share+law.Sorting*law.Nearness.at(along), law.Sorting)
	}
	return share
}

// trapezoid is the distribution function of a + weight·b for uniform a and b. Passing their sum
// through it couples two draws and leaves the result uniform.
func trapezoid(sum, weight float32) float32 {
	rise, fall := max(weight-sum, 0), max(sum-1, 0)
	inBody := sum - weight/2 - fall*fall/(2*weight)
	return choose(rise > 0, sum*sum/(2*weight), inBody)
}

// Posture is how a group's rocks lie.
type Posture struct {
	// A heading is Mean, plus a normal draw times Spread, plus a uniform draw times Sweep.
	Mean, Spread, Sweep       float32
	Burial                    Range
	HeadingSteps, BurialSteps float32
}

// RandomPostures draws the headings and burials that are negative, and rounds all of them.
func RandomPostures(heading, burial []float32, seed []uint32, p *Posture) {
	for i := range lanes(len(seed)) {
		u := uniform(seed[i], forHeading)
		degrees := p.Mean + u*p.Sweep
		if p.Spread > 0 {
			degrees += normalQuantile(u) * p.Spread
		}
		steps, turn := round(choose(heading[i] < 0, degrees, heading[i])*p.HeadingSteps), 360*p.HeadingSteps
		heading[i] = (steps - turn*floor(steps/turn)) / p.HeadingSteps
		burial[i] = quantise(choose(burial[i] < 0, p.Burial.at(uniform(seed[i], forBurial)), burial[i]), p.BurialSteps)
	}
}
