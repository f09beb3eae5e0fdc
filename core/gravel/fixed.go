package gravel

// fixed is a number of pixels, or a factor, in 1024ths. The packer's inner loop is a chain in which
// each stone waits for the one before, and whole numbers keep its links short.
type fixed int

const (
	fixedBits       = 10
	one       fixed = 1 << fixedBits
)

func toFixed(v float64) fixed { return fixed(v * float64(one)) }

func (f fixed) times(g fixed) fixed { return f * g >> fixedBits }

func (f fixed) floor() int { return int(f >> fixedBits) }

func (f fixed) round() int { return (f + one/2).floor() }

// dice hands out the bytes of one key, for draws that need no more than that.
type dice uint64

func (d *dice) roll() uint8 {
	*d = *d>>8 | *d<<56
	return uint8(*d)
}

func (d *dice) between(lo, hi fixed) fixed { return lo + (2*fixed(d.roll())+1)*(hi-lo)>>9 }
