package kernels

// Unseen is the tangent of a sample on nodata.
const Unseen = -Miss

// Sensor is a sonar over a level datum. Its lengths are in pixels, or in samples if a pixel has many.
type Sensor struct {
	Datum    float32 // in metres, like the heights
	PerMetre float32
	Altitude float32
}

// Profile is a run of samples, a pixel apart, that leads away from the track.
type Profile struct {
	Range          []float32 // along the ground
	Height         []float32
	Before, Behind []float32 // the heights of the profiles on either side
	ID             []uint32
	Backscatter    []float32 // Lambert's constant for the bed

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
		root := sqrt(abs(square))
		layover := choose(square > 0, timesSignOf(excess/(root+abs(r)), r), -root-r)
		p.Tangent[i] = choose(depth > 0, r/depth, Unseen)
		p.Landing[i] = choose(depth > 0, 0.5+layover, 0)
	}
	return above
}

// Pieces are the echoes of the surface between each sample of a profile and the next.
type Pieces struct {
	Rock []uint32 // the id at the piece's higher end
	// Area is in pixels. Diffuse and Lobe are the two terms of the echo, for a μ of 1. Lobe is for
	// rock alone.
	Area, Diffuse, Lobe []float32
	Face                []float32 // the gain of a rock's surface there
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

// Slope finds the rock and the area of a profile's pieces, and counts the walls among them.
func Slope(dst *Pieces, p *Profile, s *Sensor) (walls int) {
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
		if isWall(dst.Rock[i], across) {
			walls++
		}
	}
	return walls
}

// isWall reports whether a piece is a rock's face that rises more steeply than 45° away from the track.
func isWall(rock uint32, across float32) bool { return rock != 0 && across > 1 }

// TurnWalls corrects the area of walls. One that runs aslant the track is sampled as a staircase, whose every
// step seems to face the sensor, so its heading is taken from the gradient of the 6 × 5 samples round it.
// Those begin at the start of patch, in rows stride apart.
func TurnWalls(dst *Pieces, p *Profile, s *Sensor, patch []float32, stride int) {
	need(p.Height, padded(len(dst.Rock))+1)
	need(patch, padded(len(dst.Rock))+4*stride+5)
	for i := range lanes(len(dst.Rock)) {
		near := p.Height[i]
		across := (p.Height[i+1] - near) * s.PerMetre
		if isWall(dst.Rock[i], across) {
			// The weights are a Gaussian of σ 1.2 and its derivative.
			outward, sideways, offset, at := float32(0), float32(0), float32(-2), 0
			for range 5 {
				a, b, c := patch[i+at]-near, patch[i+(at+1)]-near, patch[i+(at+2)]-near
				d, e, f := patch[i+(at+3)]-near, patch[i+(at+4)]-near, patch[i+(at+5)]-near
				weight := choose(abs(offset) > 1, float32(0.2494), 1-0.2934*abs(offset))
				outward += weight * (0.2854*(f-a) + 0.6868*(e-b) + 0.4584*(d-c))
				sideways += weight * offset * (0.1142*(f+a) + 0.4578*(e+b) + 0.9169*(d+c))
				offset, at = offset+1, at+stride
			}
			const perSideways = 1.132 // makes the two sums agree on a plane
			along := across * min(abs(perSideways*sideways/outward), 8)
			dst.Area[i] = choose(outward > 0, sqrt(1+across*across+along*along), dst.Area[i])
		}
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
		dst.Diffuse[i] = max(facing*facing/(dst.Area[i]*(r*r+depth*depth)), 0)
	}
	for i := range lanes(len(dst.Rock)) {
		if dst.Rock[i] != 0 {
			// The sine of the grazing angle keeps a rock from gaining as fast on the bed as Lambert's law would have it.
			r, depth := p.Range[i], s.Altitude-(p.Height[i]-s.Datum)*s.PerMetre
			cos, area := sqrt(dst.Diffuse[i]/dst.Area[i]), dst.Area[i]*depth/sqrt(r*r+depth*depth)
			dst.Diffuse[i], dst.Lobe[i] = max(area*cos, 0), max(area*lobe(cos), 0)
		}
	}
}

// RoughenFaces gives rock its mottling, of σ 3.6 dB at a strength of 1. The first piece lies at (u, v) on the
// lattice, and the next ones step further each.
func RoughenFaces(dst *Pieces, strength float32, u, v, step uint32) {
	for i := range lanes(len(dst.Rock)) {
		if dst.Rock[i] != 0 {
			s := spot{u + uint32(i)*step, v, dst.Rock[i] * 0x7feb352d}.finer()
			dst.Face[i] = exp2(strength * (s.noise() + 0.66*s.finer().noise() - 0.5*strength))
		}
	}
}

// Share finds the plain pieces of a sighted profile, whose first sample is in the pixel first.
func Share(dst *Pieces, p *Profile, first int32) {
	need(p.Tangent, padded(len(dst.Rock))+1)
	need(p.Landing, padded(len(dst.Rock))+1)
	for i := range lanes(len(dst.Rock)) {
		from, to := p.Landing[i], 1+p.Landing[i+1]
		whole := floor(from)
		plain := dst.Rock[i] == 0 && p.Tangent[i] > Unseen && p.Tangent[i+1] > p.Tangent[i] && to > from && to <= whole+2 && abs(whole) < 1<<24
		power := p.Backscatter[i] * dst.Diffuse[i]
		share := power * clamp((whole+1-from)/(to-from), 0, 1)
		dst.Pixel[i] = choose(plain, first+int32(i)+int32(choose(plain, whole, 0)), -1)
		dst.First[i], dst.Second[i] = share, power-share
		dst.Skips[i] = uint8(choose(plain && floor(p.Landing[i+1]) == whole, uint32(0), 1))
	}
}

// lobe is 5·exp(−θ²/2σ²) for a σ of 15°. The series for θ² is short only where the lobe is nothing.
func lobe(cos float32) float32 {
	const sigma = twoPi * 15 / 360
	u := 1 - cos
	return 5 * exp2(u*(2+u*(1.0/3+u*(4.0/45+u*(1.0/35))))*(-log2E/(2*sigma*sigma)))
}

// Decibels turns power into a level.
func Decibels(power []float32) {
	const perOctave = 3.010299956639812
	for i := range lanes(len(power)) {
		power[i] = perOctave * log2(power[i])
	}
}

// Tone gives the grey of each level. It is black at blackDB from a level bed's, and white 1/perDB above that. NaN is black.
func Tone(grey []uint8, level, levelBed []float32, blackDB, perDB float32) {
	for i := range lanes(len(level)) {
		t := clamp((level[i]-levelBed[i]-blackDB)*perDB, 0, 1)
		grey[i] = uint8(int32(round(255 * t * sqrt(t))))
	}
}
