// Code generated from gen/kernels/site.go. DO NOT EDIT.

package simd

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
	needLanes(seed, len(seed))
	needLanes(u, len(seed))
	needLanes(v, len(seed))
	needLanes(size, len(seed))
	if builtForX86 && active == useAVX2 {
		randomSitesAVX2(seed, u, v, size, keyLow, keyHigh)
	} else if builtForX86 && active == useAVX512 {
		randomSitesAVX512(seed, u, v, size, keyLow, keyHigh)
	} else if builtForArm && active == useNEON {
		randomSitesNEON(seed, u, v, size, keyLow, keyHigh)
	} else {
		randomSitesGeneric(seed, u, v, size, keyLow, keyHigh)
	}
}

//go:noescape
func randomSitesAVX2(seed []uint32, u, v, size []float32, keyLow, keyHigh uint32)

//go:noescape
func randomSitesAVX512(seed []uint32, u, v, size []float32, keyLow, keyHigh uint32)

//go:noescape
func randomSitesNEON(seed []uint32, u, v, size []float32, keyLow, keyHigh uint32)

func randomSitesGeneric(seed []uint32, u, v, size []float32, keyLow, keyHigh uint32) {
	for i := range lanes(len(seed)) {
		s := hash(hash(keyLow+uint32(i)) ^ keyHigh)
		seed[i] = s
		u[i], v[i], size[i] = uniform(s, forEasting), uniform(s, forNorthing), uniform(s, forLength)
	}
}

// WarpNormal turns uniform draws into standard normal ones between two quantiles.
func WarpNormal(u []float32, from, to float32) {
	needLanes(u, len(u))
	if builtForX86 && active == useAVX2 {
		warpNormalAVX2(u, from, to)
	} else if builtForX86 && active == useAVX512 {
		warpNormalAVX512(u, from, to)
	} else if builtForArm && active == useNEON {
		warpNormalNEON(u, from, to)
	} else {
		warpNormalGeneric(u, from, to)
	}
}

//go:noescape
func warpNormalAVX2(u []float32, from, to float32)

//go:noescape
func warpNormalAVX512(u []float32, from, to float32)

//go:noescape
func warpNormalNEON(u []float32, from, to float32)

func warpNormalGeneric(u []float32, from, to float32) {
	for i := range lanes(len(u)) {
		u[i] = normalQuantile(Range{from, to}.at(u[i]))
	}
}

// WarpExponential turns uniform draws into unit exponential ones, up to the quantile mass.
func WarpExponential(u []float32, mass float32) {
	needLanes(u, len(u))
	if builtForX86 && active == useAVX2 {
		warpExponentialAVX2(u, mass)
	} else if builtForX86 && active == useAVX512 {
		warpExponentialAVX512(u, mass)
	} else if builtForArm && active == useNEON {
		warpExponentialNEON(u, mass)
	} else {
		warpExponentialGeneric(u, mass)
	}
}

//go:noescape
func warpExponentialAVX2(u []float32, mass float32)

//go:noescape
func warpExponentialAVX512(u []float32, mass float32)

//go:noescape
func warpExponentialNEON(u []float32, mass float32)

func warpExponentialGeneric(u []float32, mass float32) {
	for i := range lanes(len(u)) {
		taken := float32(u[i] * mass)
		left := 1 - taken
		// The quotient undoes the rounding of left, which matters when little is taken.
		u[i] = choose(left < 1, float32(float32(-ln2*log2(left))*(float32(taken/(1-left)))), taken)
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
	needLanes(size, len(size))
	needLanes(along, len(size))
	if builtForX86 && active == useAVX2 {
		randomLengthsAVX2(size, along, law)
	} else if builtForX86 && active == useAVX512 {
		randomLengthsAVX512(size, along, law)
	} else if builtForArm && active == useNEON {
		randomLengthsNEON(size, along, law)
	} else {
		randomLengthsGeneric(size, along, law)
	}
}

//go:noescape
func randomLengthsAVX2(size, along []float32, law *SizeLaw)

//go:noescape
func randomLengthsAVX512(size, along []float32, law *SizeLaw)

//go:noescape
func randomLengthsNEON(size, along []float32, law *SizeLaw)

func randomLengthsGeneric(size, along []float32, law *SizeLaw) {
	for i := range lanes(len(size)) {
		share := law.shareLarger(size[i], along[i])
		length := float32(law.Length.Min * pow(float32(law.Ratio*(1-share))+share, law.Power))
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
	needLanes(size, len(size))
	needLanes(along, len(size))
	need(table, 1)
	if builtForX86 && active == useAVX2 {
		tabledLengthsAVX2(size, along, table, law)
	} else if builtForX86 && active == useAVX512 {
		tabledLengthsAVX512(size, along, table, law)
	} else if builtForArm && active == useNEON {
		tabledLengthsNEON(size, along, table, law)
	} else {
		tabledLengthsGeneric(size, along, table, law)
	}
}

//go:noescape
func tabledLengthsAVX2(size, along, table []float32, law *SizeLaw)

//go:noescape
func tabledLengthsAVX512(size, along, table []float32, law *SizeLaw)

//go:noescape
func tabledLengthsNEON(size, along, table []float32, law *SizeLaw)

func tabledLengthsGeneric(size, along, table []float32, law *SizeLaw) {
	for i := range lanes(len(size)) {
		share := clamp(law.shareLarger(size[i], along[i]), 0, 0.999999)
		at := clamp(float32((log2(float32(share/(1-share)))-LeastOdds)*StepsPerOdds), 0, SizeSteps-0.001)
		step := floor(at)
		length := exp2(Range{table[int32(step)], table[int32(step)+1]}.at(at - step))
		size[i] = quantise(clamp(length, law.Length.Min, law.Length.Max), law.Steps)
	}
}

// shareLarger is the share of rocks that are larger than the one with two draws.
func (law *SizeLaw) shareLarger(size, along float32) float32 {
	share := law.Share.at(size)
	if law.Sorting > 0 {
		share = trapezoid(share+float32(law.Sorting*law.Nearness.at(along)), law.Sorting)
	}
	return share
}

// trapezoid is the distribution function of a + weight·b for uniform a and b. Passing their sum
// through it couples two draws and leaves the result uniform.
func trapezoid(sum, weight float32) float32 {
	rise, fall := maxFloat(weight-sum, 0), maxFloat(sum-1, 0)
	inBody := sum - float32(weight/2) - float32(float32(fall*fall)/(float32(2*weight)))
	return choose(rise > 0, float32(float32(sum*sum)/(float32(2*weight))), inBody)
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
	needLanes(seed, len(seed))
	needLanes(heading, len(seed))
	needLanes(burial, len(seed))
	if builtForX86 && active == useAVX2 {
		randomPosturesAVX2(heading, burial, seed, p)
	} else if builtForX86 && active == useAVX512 {
		randomPosturesAVX512(heading, burial, seed, p)
	} else if builtForArm && active == useNEON {
		randomPosturesNEON(heading, burial, seed, p)
	} else {
		randomPosturesGeneric(heading, burial, seed, p)
	}
}

//go:noescape
func randomPosturesAVX2(heading, burial []float32, seed []uint32, p *Posture)

//go:noescape
func randomPosturesAVX512(heading, burial []float32, seed []uint32, p *Posture)

//go:noescape
func randomPosturesNEON(heading, burial []float32, seed []uint32, p *Posture)

func randomPosturesGeneric(heading, burial []float32, seed []uint32, p *Posture) {
	for i := range lanes(len(seed)) {
		u := uniform(seed[i], forHeading)
		degrees := p.Mean + float32(u*p.Sweep)
		if p.Spread > 0 {
			degrees += float32(normalQuantile(u) * p.Spread)
		}
		steps, turn := round(float32(choose(heading[i] < 0, degrees, heading[i])*p.HeadingSteps)), float32(360*p.HeadingSteps)
		heading[i] = float32((steps - float32(turn*floor(float32(steps/turn)))) / p.HeadingSteps)
		burial[i] = quantise(choose(burial[i] < 0, p.Burial.at(uniform(seed[i], forBurial)), burial[i]), p.BurialSteps)
	}
}
