package gravel

// fixed is a fixed-point number of pixels, or a factor, in 1024ths. Each stone of a row starts where
// the last one ended, so the packer's speed is that of its arithmetic's latency, which integers cut.
type fixed int

const (
	fixedBits       = 10
	one       fixed = 1 << fixedBits
)

func toFixed(v float64) fixed { return fixed(v * float64(one)) }

func (f fixed) times(g fixed) fixed { return f * g >> fixedBits }

func (f fixed) floor() int { return int(f >> fixedBits) }

func (f fixed) round() int { return (f + one/2).floor() }

// randomBytes hands out the eight bytes of one random key, for choices that need only a byte each.
type randomBytes uint64

func (b *randomBytes) next() uint8 {
	*b = *b>>8 | *b<<56
	return uint8(*b)
}

func (b *randomBytes) between(lo, hi fixed) fixed { return lo + (2*fixed(b.next())+1)*(hi-lo)>>9 }
