package sonar

import (
	"bytes"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/simd"
)

// exactLooks is the most looks that are drawn one by one. More are that many, drawn in toward their mean.
const exactLooks = 8

// blockStride keeps the rows of a block from sharing sets of the cache.
const blockStride = block + simd.Lanes

// developer turns the mean power of a strip into its pixels, a block of columns at a time. A look is a
// random echo from each pixel, summed through the point-spread function and then detected.
type developer struct {
	imager *Imager
	side   *side
	strip  *Strip
	power  *powerRows
	cols   span // of the block at hand

	echoes, focused simd.Signal // one row, before and after the point-spread function
	halfway         simd.Signal // the block's rows, filtered across the track alone
	sum             []float32
	pings           []float32 // the gain of each row
	grey            []uint8
	complexes       []complex64
}

// powerRows is the mean power of a side's pixels, for the rows of a strip and its halo, with margins.
type powerRows struct {
	top, cols int
	cells     []float32
}

func (p *powerRows) reset(top, bottom, cols int) {
	p.top, p.cols, p.cells = top, cols, simd.Resize(p.cells, (bottom-top)*simd.Padded(cols))
}

func (p *powerRows) row(row int) []float32 { return p.cells[(row-p.top)*simd.Padded(p.cols):][:p.cols] }

func (d *developer) develop(im *Imager, s *side, power *powerRows, strip *Strip) {
	d.imager, d.side, d.power, d.strip = im, s, power, strip
	rows, o := strip.Bottom-strip.Top, &im.optics
	d.halfway.Resize((rows + 2*o.halo) * blockStride)
	d.sum, d.pings = simd.Resize(d.sum, rows*blockStride), simd.Resize(d.pings, rows)
	for i := range d.pings {
		d.pings[i] = float32(im.pass.pingGain(im.pings, strip.Top+i))
	}
	looks, speckled := min(im.pass.Looks, exactLooks), 0.0 // the weight of the looks, beside that of their mean
	if looks > 0 {
		speckled = math.Sqrt(float64(looks) / float64(im.pass.Looks))
	}
	for col := 0; col < s.grid.Cols; col += block {
		d.cols = span{col, min(col+block, s.grid.Cols)}
		d.echoes.Resize(d.cols.len() + 2*o.margin)
		d.focused.Resize(d.cols.len())
		clear(d.sum)
		if speckled < 1 {
			d.addMean(float32(1 - speckled))
		}
		for look := 0; look < looks || look == 0 && im.opts.Complex; look++ {
			d.addLook(look, float32(speckled/float64(max(looks, 1))))
		}
		d.detect()
	}
}

// filter passes each row that source puts in d.echoes through a point-spread function, and has use take
// each of the strip's rows from d.focused.
func (d *developer) filter(r *responses, source, use func(row int)) {
	along, n := &r.along[d.cols.from/block], d.cols.len()
	first := d.strip.Top - along.Radius
	halfway := func(row int) simd.Signal {
		at := (row - first) * blockStride
		return simd.Signal{Re: d.halfway.Re[at:], Im: d.halfway.Im[at:]}
	}
	for row := first; row < d.strip.Bottom+along.Radius; row++ {
		source(row)
		newest := halfway(row)
		newest.Re = newest.Re[:n]
		simd.Convolve(&newest, &d.echoes, &r.across, 1)
		if done := row - along.Radius; done >= d.strip.Top {
			oldest := halfway(done - along.Radius)
			simd.Convolve(&d.focused, &oldest, along, blockStride)
			use(done)
		}
	}
}

func (d *developer) meanPower(row int) []float32 {
	return d.power.row(row)[d.cols.from:][:len(d.echoes.Re)]
}

func (d *developer) sumOf(row int) (sum []float32, gain float32) {
	return d.sum[(row-d.strip.Top)*blockStride:][:d.cols.len()], d.pings[row-d.strip.Top]
}

func (d *developer) addMean(weight float32) {
	clear(d.echoes.Im)
	d.filter(&d.imager.optics.power, func(row int) { copy(d.echoes.Re, d.meanPower(row)) }, func(row int) {
		sum, gain := d.sumOf(row)
		simd.AddScaled(sum, d.focused.Re, weight*gain)
	})
}

func (d *developer) addLook(look int, weight float32) {
	key := d.side.speckle.With(uint64(look))
	d.filter(&d.imager.optics.amplitude, func(row int) {
		drawEchoes(&d.echoes, d.meanPower(row), key.With(uint64(row)), d.cols.from)
	}, func(row int) {
		sum, gain := d.sumOf(row)
		if simd.AddPower(sum, &d.focused, weight*gain); look == 0 && d.imager.opts.Complex {
			d.keepComplex(row, float32(math.Sqrt(float64(gain))))
		}
	})
}

func (d *developer) keepComplex(row int, gain float32) {
	d.complexes = simd.Resize(d.complexes, d.cols.len())
	for i := range d.complexes {
		d.complexes[i] = complex(gain*d.focused.Re[i], gain*d.focused.Im[i])
	}
	place(d, d.strip.Complex, d.complexes, row)
}

// detect turns the block's sums into levels and greys.
func (d *developer) detect() {
	d.grey = simd.Resize(d.grey, d.cols.len())
	black, white := d.imager.pass.GreyDB[0], d.imager.pass.GreyDB[1]
	for row := d.strip.Top; row < d.strip.Bottom; row++ {
		level, _ := d.sumOf(row)
		simd.Decibels(level)
		simd.Tone(d.grey, level, d.imager.optics.levelBed[d.cols.from:], float32(black), float32(1/(white-black)))
		place(d, d.strip.Level, level, row)
		place(d, d.strip.Grey, d.grey, row)
	}
}

// place copies a row of the block at hand into a layer of the strip.
func place[T any](d *developer, layer, pixels []T, row int) {
	dst := layer[(row-d.strip.Top)*d.imager.pass.Grid.Cols+d.side.inImage(d.cols).from:][:len(pixels)]
	if copy(dst, pixels); d.side.mirrored {
		slices.Reverse(dst)
	}
}

// unseen marks the pixels of a mask that are outside the scene or on nodata, until blankUnseen.
const unseen = 255

func (s *Strip) blankUnseen() {
	for from := 0; ; {
		n := bytes.IndexByte(s.Mask[from:], unseen)
		if n < 0 {
			return
		}
		from += n
		to := from
		for to < len(s.Mask) && s.Mask[to] == unseen {
			to++
		}
		clear(s.Mask[from:to])
		clear(s.Grey[from:to])
		if fillNodata(s.Level[from:to]); len(s.Complex) > 0 {
			fillNodata(mem.View[float32](s.Complex[from:to]))
		}
		from = to
	}
}
