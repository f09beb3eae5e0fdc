package sonar

import (
	"bytes"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/internal/simd"
)

// tracer follows a profile away from the track, and adds each echo to the pixels that it lands on.
// Its pixels are numbered as the profile's samples are, and places are in pixels.
type tracer struct {
	imager *Imager
	echoes // of the stretch at hand
	power  []float32
	evidence

	horizon float32 // the greatest tangent of the look angle so far; a later sample with less is hidden
	seen    uint32  // the rock that was last visible, or 0 for the bed
	// Unless the last piece was lit, a gap is open from the place gapFrom, cast by the rock caster.
	lit     bool
	gapFrom float64
	caster  uint32

	rock     uint32 // the one whose material is at hand
	material material
}

// trace fills power, and gathers evidence for the pixels in shown. It fails if the profile rises
// above the sensor.
func (t *tracer) trace(im *Imager, power []float32, r *relief, row int, shown span) (ok bool) {
	clear(power)
	t.imager, t.power, t.rock = im, power, 0
	t.horizon, t.seen, t.lit, t.gapFrom, t.caster = simd.Unseen, 0, false, 0, 0
	t.evidence.reset(len(power), shown)
	start, ok := t.skipSilent(im, r, row)
	if !ok {
		return false
	}
	for first := start; first < len(power)-1; first += stretch {
		n := min(stretch, len(power)-1-first)
		if !t.find(im, r, row, first, n) {
			t.evidence = evidence{}
			return false
		}
		for i := 0; i < n; i++ {
			if t.lit {
				i = t.addPlain(i)
			} else {
				i = t.skipHidden(i)
			}
			if i < n {
				t.addPiece(first, i)
			}
		}
	}
	if !t.lit {
		t.closeGap(float64(len(power)))
	}
	return true
}

// addPlain is the fast path for plain pieces: those of bare bed that face the sensor and land on at
// most two pixels. After a lit sample they are all visible. It gives the first piece that is not plain.
func (t *tracer) addPlain(from int) int {
	q, power := &t.pieces, t.power
	n := len(q.Rock)
	pixels, first, second, next := q.Pixel[:n], q.First[:n], q.Second[:n], power[1:]
	power = power[:len(next)]
	i := t.addInStep(from)
	for ; uint(i) < uint(n); i++ {
		k := uint(pixels[i])
		if k >= uint(len(next)) {
			break
		}
		power[k] += first[i]
		next[k] += second[i]
	}
	if i > from {
		t.horizon, t.seen = t.profile.Tangent[i], 0
	}
	return i
}

// addInStep adds the plain pieces that land on one pixel after another, as all do on a level bed, if
// they are enough to repay vector arithmetic. It gives the next piece.
func (t *tracer) addInStep(i int) int {
	const fewest = simd.Lanes
	q := &t.pieces
	skips, k := q.Skips[i:len(q.Rock)], int(q.Pixel[i])
	n := bytes.IndexByte(skips, 1)
	if n < 0 {
		n = len(skips)
	}
	if n = min(n, len(t.power)-simd.Lanes-k); n < fewest || k < 0 {
		return i
	}
	t.power[k] += q.First[i]
	vek32.Add_Inplace(t.power[k+1:k+n], q.Second[i:i+n-1])
	vek32.Add_Inplace(t.power[k+1:k+n], q.First[i+1:i+n])
	t.power[k+n] += q.Second[i+n-1]
	return i + n
}

// skipHidden gives the next piece that may end the open gap, or change what casts it.
func (t *tracer) skipHidden(i int) int {
	tangents := t.profile.Tangent[:len(t.pieces.Rock)+1]
	if tangents[i] == simd.Unseen {
		for i+1 < len(tangents) && tangents[i+1] == simd.Unseen {
			i++
		}
		return i
	}
	for i+1 < len(tangents) && tangents[i+1] <= t.horizon && tangents[i+1] != simd.Unseen {
		i++
	}
	return i
}

// addPiece is the general path, for piece i of the stretch that begins at the sample first.
func (t *tracer) addPiece(first, i int) {
	p := &t.profile
	near, far := p.Tangent[i], p.Tangent[i+1]
	from, to := float64(first+i)+float64(p.Landing[i]), float64(first+i+1)+float64(p.Landing[i+1])
	if near > t.horizon { // the first sample, or the first after nodata
		t.horizon, t.seen = near, p.ID[i]
	}
	switch {
	case far == simd.Unseen:
		t.openGap(from, 0)
	case near == simd.Unseen && far > t.horizon:
		t.openGap(to, p.ID[i+1])
	case near == simd.Unseen:
		t.openGap(to, t.seen)
	case far <= t.horizon:
		t.openGap(from, t.seen)
	default:
		visible := float32(1)
		if near < t.horizon {
			// Tangent times depth is ground range, so these are the two ends' distances from the ray.
			below, above := float32((t.horizon-near)*t.depth(i)), float32((far-t.horizon)*t.depth(i+1))
			visible = above / (above + below)
			from = to - float64(float64(visible)*(to-from))
		}
		if !t.lit {
			t.closeGap(from)
			t.gaps[len(t.gaps)-1].endsOnBed = t.pieces.Rock[i] == 0
		}
		t.horizon, t.seen, t.lit = far, t.pieces.Rock[i], true
		power, untextured := t.echo(i)
		t.spread(from, to, float64(visible*power), float64(visible*untextured))
	}
}

func (t *tracer) depth(i int) float32 {
	s := &t.imager.sensor
	return s.Altitude - float32((t.profile.Height[i]-s.Datum)*s.PerMetre)
}

// echo is the power of the whole of a piece, with and without its rock's texture.
func (t *tracer) echo(i int) (power, untextured float32) {
	q, m := &t.pieces, &t.material
	if q.Rock[i] == 0 {
		power = t.profile.Backscatter[i] * q.Diffuse[i]
		return power, power
	}
	if t.rock != q.Rock[i] {
		t.rock, *m = q.Rock[i], t.imager.materials.of(q.Rock[i])
	}
	diffuse, lobe := float32(m.diffuse*q.Diffuse[i]), float32(m.lobe*q.Lobe[i])
	return float32(m.ownGain*q.Face[i]*diffuse) + lobe, diffuse + lobe
}
