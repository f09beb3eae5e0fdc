package kernels

// Unseen is the tangent of a sample on nodata.
const Unseen = -Miss

// Sensor is a sonar over a level datum. Its lengths are in pixels.
type Sensor struct {
	Datum    float32 // in metres, like the heights
	PerMetre float32
	Altitude float32
	BedMu    float32 // Lambert's constant for the bed
}

// Profile is a run of samples, a pixel apart, that leads away from the track.
type Profile struct {
	Range          []float32 // along the ground
	Height         []float32
	Before, Behind []float32 // the heights of the profiles on either side
	ID             []uint32

	// Tangent is that of the angle between the vertical and the line of sight. Landing is the ground
	// range that an echo appears at, from the near edge of the sample's own pixel.
	Tangent, Landing []float32
}

// Sight finds the tangents and landings of a profile, and counts the samples that are not below
// the sensor.
func Sight(p *Profile, s *Sensor) (above int) {
	for i := range lanes(len(p.Range)) {
		r, z := p.Range[i], (p.Height[i]-s.Datum)*s.PerMetre
		depth := s.Altitude - z
		if depth <= 0 {
			above++
		}
		// Layover is small beside the range, so it is found without subtracting the two. An echo that
		// comes before the datum's first has no ground range, and lands behind the track.
		excess := -z * (depth + s.Altitude)
		square := r*r + excess
		sum := sqrt(abs(square)) + abs(r)
		layover := choose(square > 0, excess/sum, -sum)
		p.Tangent[i] = choose(depth > 0, r/depth, Unseen)
		p.Landing[i] = choose(depth > 0, 0.5+timesSignOf(layover, r), 0)
	}
	return above
}

// Pieces are the echoes of the surface between each sample of a profile and the next.
type Pieces struct {
	Rock []uint32 // the id at the piece's higher end
	// Area is in pixels. Lambert and Lobe are the two terms of the echo, for a μ of 1. Lobe is for
	// rock alone.
	Area, Lambert, Lobe []float32
	// Most pieces are plain: bed that faces the sensor and lands, near end first, on two pixels at
	// most. Pixel is the first of those, or negative if the piece is not plain, and First and Second
	// are the power that each gets.
	Pixel         []int32
	First, Second []float32
	// Skips is 0 if the piece is plain and ends one pixel on from where it begins, and otherwise 1.
	Skips []uint8
}

// The work on a row is split into short kernels because each is one chain of dependent steps: the
// processor overlaps several rounds of a short loop, and hardly two of a long one.

// Slope finds the rock and the area of a profile's pieces.
func Slope(dst *Pieces, p *Profile, s *Sensor) {
	need(p.Height, padded(len(dst.Rock))+1)
	need(p.Before, padded(len(dst.Rock))+1)
	need(p.Behind, padded(len(dst.Rock))+1)
	need(p.ID, padded(len(dst.Rock))+1)
	for i := range lanes(len(dst.Rock)) {
		near, far := p.Height[i], p.Height[i+1]
		across := (far - near) * s.PerMetre
		toBefore, toBehind := abs(p.Before[i]-near+(p.Before[i+1]-far)), abs(p.Behind[i]-near+(p.Behind[i+1]-far))
		gentler := min(toBefore, min(toBehind, Miss)) // min passes over the NaN of nodata
		along := choose(gentler < Miss, gentler*(0.5*s.PerMetre), 0)
		dst.Rock[i], dst.Area[i] = choose(far > near, p.ID[i+1], p.ID[i]), sqrt(1+across*across+along*along)
	}
}

// Echo finds the two terms of the pieces' echoes.
func Echo(dst *Pieces, p *Profile, s *Sensor) {
	need(p.Height, padded(len(dst.Rock))+1)
	for i := range lanes(len(dst.Rock)) {
		near := p.Height[i]
		across := (p.Height[i+1] - near) * s.PerMetre
		r, depth := p.Range[i]+0.5, s.Altitude-(near-s.Datum)*s.PerMetre-0.5*across
		facing := max(across*r+depth, 0)
		dst.Lambert[i] = max(facing*facing/(dst.Area[i]*(r*r+depth*depth)), 0)
	}
	for i := range lanes(len(dst.Rock)) {
		if dst.Rock[i] != 0 {
			dst.Lobe[i] = max(dst.Area[i]*lobe(sqrt(dst.Lambert[i]/dst.Area[i])), 0)
		}
	}
}

// Share finds the plain pieces of a sighted profile, whose first sample is in the pixel first.
func Share(dst *Pieces, p *Profile, s *Sensor, first int32) {
	need(p.Tangent, padded(len(dst.Rock))+1)
	need(p.Landing, padded(len(dst.Rock))+1)
	for i := range lanes(len(dst.Rock)) {
		from, to := p.Landing[i], 1+p.Landing[i+1]
		whole := floor(from)
		plain := dst.Rock[i] == 0 && p.Tangent[i] > Unseen && p.Tangent[i+1] > p.Tangent[i] && to > from && to <= whole+2 && abs(whole) < 1<<24
		power := s.BedMu * dst.Lambert[i]
		share := power * clamp((whole+1-from)/(to-from), 0, 1)
		dst.Pixel[i] = choose(plain, first+int32(i)+int32(choose(plain, whole, 0)), -1)
		dst.First[i], dst.Second[i] = share, power-share
		dst.Skips[i] = uint8(choose(plain && floor(p.Landing[i+1]) == whole, uint32(0), 1))
	}
}

// AddShares adds second and then first to power, and leaves alone what lies past its end.
func AddShares(power, first, second []float32) {
	for i := range lanes(len(power)) {
		power[i] = choose(int32(i) < int32(len(power)), power[i]+second[i]+first[i], power[i])
	}
}

// lobe is 5·exp(−θ²/2σ²) for a σ of 15°. The series for θ² is short only where the lobe is nothing.
func lobe(cos float32) float32 {
	const sigma = twoPi * 15 / 360
	u := 1 - cos
	return 5 * exp2(u*(2+u*(1.0/3+u*(4.0/45+u*(1.0/35))))*(-log2E/(2*sigma*sigma)))
}

// Speckle is the law of one row's speckle, which has mean 1. It is the mean of Looks exponential
// draws, or with Spread above zero the cube of a normal draw of that σ: Wilson and Hilferty (1931),
// "The distribution of chi-square".
type Speckle struct {
	Looks  int
	Spread float32
	// The row's draws are the hashes of First, First + Step, and so on, Stride apart from one pixel to
	// the next. Step is odd.
	First, Step, Stride uint32
}

// RandomSpeckle draws uniform numbers and multiplies each pixel's together.
func RandomSpeckle(dst []float32, s *Speckle) {
	for i := range lanes(len(dst)) {
		seed := s.First + uint32(i)*s.Stride
		product := uniform(seed, 0)
		for range s.Looks - 1 {
			seed += s.Step
			product *= uniform(seed, 0)
		}
		dst[i] = product
	}
}

// BlurRow blurs a row of power, which begins one pixel before dst does.
func BlurRow(dst, power []float32) {
	need(power, padded(len(dst))+2)
	for i := range lanes(len(dst)) {
		dst[i] = blur(power[i], power[i+1], power[i+2])
	}
}

// Exposure is three rows from BlurRow, and the noise floor.
type Exposure struct{ Before, Power, Behind, Noise []float32 }

// Develop turns the draws in dst into speckle, and multiplies that by the blurred power plus noise.
func Develop(dst []float32, e *Exposure, s *Speckle) {
	looks := float32(int32(s.Looks))
	perLook := -ln2 / max(looks, 1)
	for i := range lanes(len(dst)) {
		speckle := choose(looks > 0, log2(dst[i])*perLook, 1)
		if s.Spread > 0 {
			root := 1 - s.Spread*s.Spread + s.Spread*normalQuantile(dst[i])
			speckle = root * root * root
		}
		dst[i] = speckle * (blur(e.Before[i], e.Power[i], e.Behind[i])*(1.0/36) + e.Noise[i])
	}
}

// blur is six times the mean with the weights 1/6, 2/3 and 1/6.
func blur(a, b, c float32) float32 { return a + c + 4*b }

// Decibels turns power into a level.
func Decibels(power []float32) {
	const perOctave = 3.010299956639812
	for i := range lanes(len(power)) {
		power[i] = perOctave * log2(power[i])
	}
}

// Blank makes a level NaN where the height is.
func Blank(level, height []float32) {
	for i := range lanes(len(level)) {
		level[i] = fromBits(choose(height[i] >= -Miss, bits(level[i]), NodataBits))
	}
}

// Tone gives the grey of each level, from 18 dB below a level bed's to 20 dB above. NaN is black.
func Tone(grey []uint8, level, levelBed []float32) {
	for i := range lanes(len(level)) {
		t := clamp((level[i]-levelBed[i]+18)*(1.0/38), 0, 1)
		grey[i] = uint8(int32(round(255 * t * sqrt(t))))
	}
}
