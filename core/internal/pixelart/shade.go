package pixelart

import (
	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/simd"
)

// stepGrid holds a sprite's steps while they are cleaned up, with a border so that every pixel has
// neighbours.
type stepGrid struct {
	steps  []Step
	stride int
}

const (
	border  = 2
	outside = 0xff
)

func (g *stepGrid) reset(width, height int) {
	g.stride = width + 2*border
	g.steps = simd.Resize(g.steps, g.stride*(height+2*border))
	g.steps[0] = outside
	for filled := 1; filled < len(g.steps); {
		filled += copy(g.steps[filled:], g.steps[:filled])
	}
}

func (g *stepGrid) index(x, y int) int { return (y+border)*g.stride + x + border }

// shade gives each pixel its step.
func (m *maker) shade() {
	m.illuminate(m.shadingSun().direction())
	half, light, bright := thresholds(m.surface.light)
	darkest, brightest := CoreShade, Bright
	if m.Width < 7 {
		darkest, brightest = OpenShade, Light
	}
	g, i := &m.steps, 0
	g.reset(m.Width, len(m.rows))
	for y, span := range m.rows {
		row := g.steps[g.index(int(span.Min), y):][:span.Max-span.Min]
		cosines, ups := m.surface.light[i:][:len(row)], m.surface.normals.Z[i:][:len(row)]
		for x, v := range cosines {
			step := OpenShade + bit.Byte(v >= half) + bit.Byte(v >= light) + bit.Byte(v >= bright)
			step -= bit.Byte(v < half-0.12) & bit.Byte(ups[x] < 0.12)
			row[x] = min(max(step, darkest), brightest)
		}
		i += len(row)
	}
	if m.cleanUp(); m.Width >= 9 {
		m.cleanUp()
	}
	for y, span := range m.rows {
		shades, steps := m.sprite.shades[y*m.Width:], g.steps[g.index(0, y):]
		for x := span.Min; x < span.Max; x++ {
			shades[x] = int32(steps[x])
		}
	}
}

// shadingSun raises a low sun for small stones. They have too few pixels to show a side lit and a
// top in shade, and a field of them would only glitter.
func (m *maker) shadingSun() Sun {
	const raised, small, large = 64, 6, 21
	sun := m.Look.Sun
	if sun.Elevation < raised {
		smallness := min(max(float64(large-m.Width)/(large-small), 0), 1)
		sun.Elevation += float64(smallness * smallness * (raised - sun.Elevation))
	}
	return sun
}

// thresholds gives the cosines between normal and sun at which HalfLight, Light and Bright begin.
// They mostly follow percentiles of the stone's own cosines, which keeps it lit under a low sun.
func thresholds(cosines []float32) (half, light, bright float32) {
	const bins = 64 // to a unit
	var histogram [2*bins + 1]int32
	for _, v := range cosines {
		histogram[min(uint(int((v+1)*bins)), 2*bins)]++
	}
	for bin, below := 0, int32(0); bin < len(histogram); bin++ {
		below += histogram[bin]
		histogram[bin] = below
	}
	percentile := func(percent int) float32 {
		bin, wanted := 0, int32(percent*len(cosines))
		for stride := bins; stride > 0; stride /= 2 { // a binary search, with no branch to mispredict
			bin += stride * bit.Of(100*histogram[bin+stride-1] < wanted)
		}
		bin += bit.Of(100*histogram[bin] < wanted)
		return float32((float32(bin) + 0.5 - bins) / bins)
	}
	blend := func(percent int, fixed float32) float32 { return float32(0.7*percentile(percent)) + float32(0.3*fixed) }
	// No stone goes without shade or without a highlight, or it would look flat.
	half = max(percentile(24), blend(34, 0.38))
	light = max(percentile(40), blend(50, 0.60))
	return half, light, min(blend(80, 0.88), percentile(87))
}

// cleanUp merges specks into the patch beside them: a pixel whose step no neighbour shares and, on
// a stone of 9 px or more, one whose step is outvoted by three neighbours.
func (m *maker) cleanUp() {
	steps, stride, enough := m.steps.steps, m.steps.stride, 1+bit.Byte(m.Width >= 9)
	for y, span := range m.rows {
		start := m.steps.index(0, y)
		for i := start + int(span.Min); i < start+int(span.Max); i++ {
			own, left, right, above, below := steps[i], steps[i-1], steps[i+1], steps[i-stride], steps[i+stride]
			alike := bit.Byte(own == left) + bit.Byte(own == right) + bit.Byte(own == above) + bit.Byte(own == below)
			if alike >= enough {
				continue
			}
			// A ballot is a count of votes, then a rank that settles ties, and then the step.
			ballot := func(step Step, rank int) int {
				votes := bit.Byte(step == left) + bit.Byte(step == right) + bit.Byte(step == above) + bit.Byte(step == below)
				return int(votes*bit.Byte(step != outside))<<16 | rank<<8 | int(step)
			}
			winner := max(4<<8|int(own), ballot(left, 3), ballot(right, 2), ballot(above, 1), ballot(below, 0))
			votes := winner >> 16
			merges := bit.Byte(alike == 0) | bit.Byte(votes == 3) | bit.Byte(votes == 2)&bit.Byte(left|right|above|below == outside)
			steps[i] = own + merges*(Step(winner)-own)
		}
	}
}
