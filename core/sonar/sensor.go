package sonar

import (
	"cmp"
	"math"

	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// What sets one kind of sonar apart from another. docs/sonar.md says what each constant was set against.

const (
	defaultResolution = 1.5 // pixels
	defaultBeam       = 0.2 // degrees

	// A side-scan is nadirDB down beneath itself, and has its full gain from fullGainAngle out.
	nadirDB       = -17
	fullGainAngle = 55 // degrees
)

// The limits of docs/limits.md, in pixels. A strip holds as many rows beyond its own as the beam is wide.
const (
	maxResolution = 16
	maxBeamArea   = 2e6
)

// shadowLaw gives what fills a shadow by default, in dB from a level bed, where the slant range equals the
// altitude, and how much more for each tenfold range.
func shadowLaw(s scene.Sensor) (beneath, perDecade float64) {
	if s == scene.SideScan {
		return -45, 30
	}
	return -23, 10
}

func decades(ratio float64) float64 { return exact.Log(ratio) / math.Ln10 }

func fromDB(dB float64) float64 { return exact.Exp(float64(dB * (math.Ln10 / 10))) }

// faintestShadow, in dB, is where noise stops gaining on the echo, unless the scene asks for more.
const faintestShadow = -4

func (p *Pass) chooseSensor(written *scene.Sonar) {
	p.Sensor, p.Texture = cmp.Or(written.Sensor, scene.SAS), *cmp.Or(written.Texture, new(1.0))
	p.Resolution = *cmp.Or(written.Resolution, new(math.Round(defaultResolution*p.Pixel*1e6)/1e6))
	if p.Sensor == scene.SideScan {
		p.Beam = *cmp.Or(written.Beam, new(defaultBeam))
	}
	beneath, perDecade := shadowLaw(p.Sensor)
	natural := beneath + float64(perDecade*decades(p.midSlant()*p.Pixel/p.Altitude))
	p.ShadowDB = *cmp.Or(written.ShadowDB, new(min(math.Round(10*natural)/10, faintestShadow)))
	p.GreyDB = *cmp.Or(written.GreyDB, &[2]float64{-18, 20})
}

func (p *Pass) midSlant() float64 { return p.slant((p.Range[0] + p.Range[1]) / (2 * p.Pixel)) }

func (p *Pass) checkSensor() error {
	if width := p.Resolution / p.Pixel; width > maxResolution {
		return input.Errorf("a resolution of %g m is %.0f pixels, and the limit is %d: raise sonar.pixel_m, or lower sonar.resolution_m", p.Resolution, width, maxResolution)
	}
	cols := p.outward.Cols
	if width := p.along(cols - 1).width; width > maxResolution && width*float64(cols) > maxBeamArea {
		return input.Errorf("at the far range the beam is %.0f pixels wide, and for a swath of %d pixels the limit is %.0f: raise sonar.pixel_m, or lower sonar.beam_deg or range_m",
			width, cols, max(maxBeamArea/float64(cols), maxResolution))
	}
	return nil
}

// shadowFill is the power of noise and multipath at a ground range in pixels, as a share of a level bed's.
func (p *Pass) shadowFill(ground float64) float64 {
	_, perDecade := shadowLaw(p.Sensor)
	return fromDB(min(p.ShadowDB+float64(perDecade*decades(p.slant(ground)/p.midSlant())), max(p.ShadowDB, faintestShadow)))
}

// verticalGain is the beam pattern at a ground range in pixels.
func (p *Pass) verticalGain(ground float64) float64 {
	if p.Sensor != scene.SideScan {
		return 1
	}
	fullSine, _ := exact.SincosDeg(fullGainAngle)
	t := min(math.Abs(ground)/p.slant(ground)/fullSine, 1)
	return fromDB(nadirDB * (1 - float64(t*t)))
}

// pingGain is the gain of a row. A side-scan's jumps a little from ping to ping, and wanders as it rolls.
func (p *Pass) pingGain(key random.Key, row int) float64 {
	if p.Sensor != scene.SideScan {
		return 1
	}
	dB := 0.0
	for _, octave := range [...]struct {
		pings int
		dB    float64
	}{{1, 0.15}, {5, 0.5}, {23, 1}} {
		node := func(i int) float64 {
			rng := key.With(uint64(octave.pings)).With(uint64(i)).Stream()
			return rng.Normal()
		}
		from, to, t := node(row/octave.pings), node(row/octave.pings+1), float64(row%octave.pings)/float64(octave.pings)
		dB += float64(octave.dB * (from + float64(t*(to-from))))
	}
	return fromDB(dB)
}

// spread is a point-spread function in one direction, for amplitude. Its lengths are in pixels.
type spread struct {
	width  float64 // at half its power
	beam   bool
	null   float64 // how far out it first falls to zero
	radius int     // how far out it ends
}

// focused is the response of a matched filter or a synthetic aperture: a sinc, tapered to end after one side lobe.
func focused(width float64) spread {
	null := max(width/0.832, 1)
	return spread{width, false, null, max(int(math.Ceil(2*null-0.6))-1, simd.LeastRadius)}
}

// beam is the main lobe of a line array that both sends and receives.
func beam(width float64) spread {
	null := max(width/0.638, 1)
	return spread{width, true, null, max(int(math.Ceil(0.9*null))-1, simd.LeastRadius)}
}

// end is where a spread's last lobe does.
func (s spread) end() float64 {
	if s.beam {
		return s.null
	}
	return 2 * s.null
}

func (s spread) at(offset int) float64 {
	if offset == 0 {
		return 1
	} else if offset > s.radius || float64(offset) >= s.end() {
		return 0
	}
	x := float64(offset) / s.null
	sin, _ := exact.SincosDeg(float64(180 * x))
	sinc := sin / (math.Pi * x)
	if s.beam {
		return sinc * sinc
	}
	return sinc * (1 - float64(x*x/4))
}

func (p *Pass) across() spread { return focused(p.Resolution / p.Pixel) }

// along is the spread along the track in one of a side's columns. A side-scan's is at least a ping, which is a row.
func (p *Pass) along(col int) spread {
	if p.Sensor != scene.SideScan {
		return p.across()
	}
	return beam(max(1, p.slant(p.rangeAt(col))*p.Beam*(math.Pi/180)))
}

// halo is the rows of pixels that a strip needs on either side of its own.
func (p *Pass) halo() int { return p.along(p.outward.Cols - 1).radius }
