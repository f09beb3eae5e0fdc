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
	// Lambert and Lobe are the two terms of the echo, for a μ of 1. Lobe is for rock alone.
	Lambert, Lobe []float32
	// Most pieces are plain: bed that faces the sensor and lands, near end first, on two pixels at
	// most. Pixel is the first of those, or negative if the piece is not plain, and First and Second
	// are the power that each gets.
	Pixel         []int32
	First, Second []float32
}

// Echo finds the pieces of a sighted profile, whose first sample is in the pixel first.
func Echo(dst *Pieces, p *Profile, s *Sensor, first int32) {
	need(p.Height, padded(len(dst.Rock))+1)
	need(p.Before, padded(len(dst.Rock))+1)
	need(p.Behind, padded(len(dst.Rock))+1)
	need(p.ID, padded(len(dst.Rock))+1)
	need(p.Tangent, padded(len(dst.Rock))+1)
	need(p.Landing, padded(len(dst.Rock))+1)
	for i := range lanes(len(dst.Rock)) {
		near, far := p.Height[i], p.Height[i+1]
		across := (far - near) * s.PerMetre
		toBefore, toBehind := abs(p.Before[i]-near+(p.Before[i+1]-far)), abs(p.Behind[i]-near+(p.Behind[i+1]-far))
		gentler := min(toBefore, min(toBehind, Miss)) // min passes over the NaN of nodata
		along := choose(gentler < Miss, gentler*(0.5*s.PerMetre), 0)

		r, depth := p.Range[i]+0.5, s.Altitude-(near-s.Datum)*s.PerMetre-0.5*across
		area, facing := sqrt(1+across*across+along*along), max(across*r+depth, 0)
		lambert := max(facing*facing/(area*(r*r+depth*depth)), 0)
		rock := choose(far > near, p.ID[i+1], p.ID[i])
		dst.Rock[i], dst.Lambert[i] = rock, lambert
		if rock != 0 {
			dst.Lobe[i] = max(area*lobe(sqrt(lambert/area)), 0)
		}

		from, to := p.Landing[i], 1+p.Landing[i+1]
		whole := floor(from)
		plain := rock == 0 && p.Tangent[i] > Unseen && p.Tangent[i+1] > p.Tangent[i] && to > from && to <= whole+2 && abs(whole) < 1<<24
		power := s.BedMu * lambert
		share := power * clamp((whole+1-from)/(to-from), 0, 1)
		dst.Pixel[i] = choose(plain, first+int32(i)+int32(choose(plain, whole, 0)), -1)
		dst.First[i], dst.Second[i] = share, power-share
	}
}

// lobe is 5·exp(−θ²/2σ²) for a σ of 15°. The series for θ² is short only where the lobe is nothing.
func lobe(cos float32) float32 {
	const sigma = twoPi * 15 / 360
	u := 1 - cos
	return 5 * exp2(u*(2+u*(1.0/3+u*(4.0/45+u*(1.0/35))))*(-log2E/(2*sigma*sigma)))
}

// Exposure is one row of an image on its way from power to pixels.
type Exposure struct {
	// Before, Power and Behind are three rows of power, and begin one pixel before the others.
	Before, Power, Behind []float32
	Height                []float32 // NaN for nodata
	Noise, BedDB          []float32 // the noise floor as power, and the level of a flat bed

	Level []float32
	Grey  []uint8

	// The draws of pixel i come from its row's key, and from KeyLow + i.
	KeyLow, KeyHigh uint32
	// Speckle is the mean of Looks exponential draws. With Spread above zero it is the cube of a normal
	// draw of that σ instead: Wilson and Hilferty (1931), "The distribution of chi-square".
	Looks           int
	PerLook, Spread float32
}

// Develop blurs a row, adds noise and speckle, and gives its levels in dB and its greys.
func Develop(e *Exposure) {
	need(e.Before, padded(len(e.Level))+2)
	need(e.Power, padded(len(e.Level))+2)
	need(e.Behind, padded(len(e.Level))+2)
	for i := range lanes(len(e.Level)) {
		before := blur(e.Before[i], e.Before[i+1], e.Before[i+2])
		behind := blur(e.Behind[i], e.Behind[i+1], e.Behind[i+2])
		power := blur(before, blur(e.Power[i], e.Power[i+1], e.Power[i+2]), behind)*(1.0/36) + e.Noise[i]

		seed, product := hash(e.KeyLow+uint32(i))^e.KeyHigh, float32(1)
		for range e.Looks {
			product *= draw(seed, 0)
			seed += 0x9e3779b9
		}
		speckle := choose(e.PerLook > 0, log2(product)*(-ln2*e.PerLook), 1)
		if e.Spread > 0 {
			root := 1 - e.Spread*e.Spread + e.Spread*normalQuantile(draw(seed, 0))
			speckle = root * root * root
		}

		const dBPerOctave = 3.010299956639812
		level, known := dBPerOctave*log2(power*speckle), e.Height[i] >= -Miss
		t := clamp((level-e.BedDB[i]+18)*(1.0/38), 0, 1)
		e.Level[i] = fromBits(choose(known, bits(level), uint32(0x7FC00000)))
		e.Grey[i] = uint8(int32(choose(known, round(255*t*sqrt(t)), 0)))
	}
}

// blur is six times the mean with the weights 1/6, 2/3 and 1/6.
func blur(a, b, c float32) float32 { return a + c + 4*b }
