package sonar

import "github.com/clast-rocks/clast/internal/random"

// A real rock's crest is rougher than its body in the field, and a real aperture sees round it. So a shadow
// ends in a ragged fringe, which fades into the bed.
const (
	longestFringe  = 0.45 // as a share of its shadow, at a texture of 1 or more
	shortestFrayed = 10   // samples: a shorter shadow's fringe would not show
	crestLump      = 0.16 // metres
)

// fray adds the fringes of a classified profile's shadows to its power. They lie within the shadows' labels.
func (t *tracer) fray(r *relief, line int) {
	im := t.imager
	longest, altitude := longestFringe*min(im.pass.Texture, 1), im.sensor.Altitude
	place := float64(float64(line) * min(im.pass.Pixel/float64(im.pass.fineness)/crestLump, 1))
	for _, g := range t.gaps {
		if g.caster == 0 || !g.endsOnBed || g.sign < 0 || g.to-g.from < shortestFrayed {
			continue
		}
		notch := notchAt(im.materials.key.With(uint64(g.caster)), place)
		length := float64(longest * notch * notch * (g.to - g.from))
		g.from = g.to - length
		pixels, backscatter := g.pixels(span{0, int(min(max(g.to, 0), float64(len(t.power))))}), r.backscatters(line)
		for k := pixels.from; k < pixels.to; k++ {
			lit, tangent := float32(max(float64(k)+0.5-g.from, 0)/length), im.ranges[k]/altitude
			t.power[k] += backscatter[k] * lit * lit * lit / (1 + float32(tangent*tangent))
		}
	}
}

// notchAt is from 0 to 1, and changes smoothly between whole places.
func notchAt(rock random.Key, place float64) float64 {
	const ahead = 1 << 20 // the lines of a halo are negative
	node := uint64(place + ahead)
	from, to := rock.With(node).Float(), rock.With(node+1).Float()
	return from + float64((place+ahead-float64(node))*(to-from))
}
