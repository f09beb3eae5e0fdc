package digits

// A number's first 19 digits are multiplied by the first 64 bits of its power of ten, which nearly
// always settles how it rounds: Lemire (2021), "Number parsing at a gigabyte per second". strconv does
// much the same, but reads one digit at a time. It gets the few numbers that are left in doubt.

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"unsafe"
)

const (
	ones        = 0x0101010101010101
	maxExponent = 64 // of the powers of ten in the table
)

// power is a little over mantissa · 2^exponent, or just that. The mantissa's top bit is set.
type power struct {
	mantissa uint64
	exponent int
}

var powersOfTen = func() (table [2*maxExponent + 1]power) {
	one, ten, exact := big.NewFloat(1), big.NewFloat(10), new(big.Float).SetPrec(4*maxExponent).SetInt64(1)
	cut := new(big.Float).SetPrec(64).SetMode(big.ToZero)
	split := func(f *big.Float) power {
		exponent := f.MantExp(nil) - 64
		mantissa, _ := f.SetMantExp(f, -exponent).Uint64()
		return power{mantissa, exponent}
	}
	for e := range maxExponent + 1 {
		table[maxExponent+e], table[maxExponent-e] = split(cut.Set(exact)), split(cut.Quo(one, exact))
		exact.Mul(exact, ten)
	}
	return table
}()

// ParseFloat is strconv.ParseFloat(string(text), 64).
func ParseFloat(text []byte) (float64, error) {
	if v, n := ScanBytes(text, '.'); n == len(text) && n > 0 {
		return v, nil
	}
	return strconv.ParseFloat(string(text), 64)
}

// ScanBytes is [ScanFloat] for bytes.
func ScanBytes(text []byte, mark byte) (v float64, length int) {
	return ScanFloat(unsafe.String(unsafe.SliceData(text), len(text)), mark) // which keeps no part of it
}

// ScanFloat reads the number with which text starts, such as -1.5e3 if the decimal mark is a point, and
// gives the bits that strconv would, and its length. The length is 0 if there is no such number, and
// for one that is too hard: a few in a thousand, and those with a very large or small exponent.
func ScanFloat(text string, mark byte) (v float64, length int) {
	if len(text) == 0 {
		return 0, 0
	}
	var sign uint64
	if text[0] == '-' {
		sign = 1
	}
	first := int(sign)
	if text[0] == '+' {
		first = 1
	}

	// The digits make up whole, but for those dropped from its end. Few stand before the mark.
	var whole uint64
	at, exponent, dropped := first, 0, 0
	for ; at < len(text) && text[at]-'0' <= 9; at++ {
		whole = 10*whole + uint64(text[at]-'0')
	}
	count := at - first
	if count > 19 {
		return 0, 0
	}
	if at < len(text) && text[at] == mark {
		at++
		fraction := at
		for len(text) >= 8 {
			var w uint64
			if at <= len(text)-8 {
				w = load(text[at:at+8]) ^ zeros
			} else {
				w = load(text[len(text)-8:])>>uint(8*(at+8-len(text))) ^ zeros
			}
			if others := (w + 0x76*ones | w) & (0x80 * ones); others != 0 {
				if n := bits.TrailingZeros64(others) / 8 & 7; whole < room[n] {
					whole, at = whole*powers[n]+join(w<<((56-8*n)&63)<<8), at+n
				}
				break
			}
			if whole >= room[8] {
				break
			}
			whole, at = whole*1e8+join(w), at+8
		}
		for ; at < len(text) && text[at]-'0' <= 9; at++ {
			if whole < 1e18 {
				whole = 10*whole + uint64(text[at]-'0')
			} else {
				dropped++
			}
		}
		count, exponent = count+at-fraction, fraction-at+dropped
	}
	if count == 0 {
		return 0, 0
	}
	if at < len(text) && text[at]|0x20 == 'e' {
		written, n := scanExponent(text[at+1:])
		if n == 0 {
			return 0, 0
		}
		exponent, at = exponent+written, at+1+n
	}

	if whole == 0 {
		return math.Float64frombits(sign << 63), at
	}
	if exponent < -maxExponent || exponent > maxExponent {
		return 0, 0
	}
	// The true product is less than 2 above this one, and 8 more if whole, then over 2^59, was cut.
	p, shift := &powersOfTen[maxExponent+exponent], bits.LeadingZeros64(whole)
	high, _ := bits.Mul64(whole<<(shift&63), p.mantissa)
	product, doubt := int64(high>>1), int64(2)
	if dropped > 0 {
		doubt += 8
	}
	if v = float64(product); v != float64(product+doubt) {
		return 0, 0
	}
	return math.Float64frombits(math.Float64bits(v) + uint64(p.exponent+65-shift)<<52 | sign<<63), at
}

// room bounds the numbers that have at most 19 digits once so many more are appended.
var room = [...]uint64{1e19, 1e18, 1e17, 1e16, 1e15, 1e14, 1e13, 1e12, 1e11}

// join undoes spread.
func join(w uint64) uint64 {
	w = w * (10<<8 | 1) >> 8 & 0x00ff00ff00ff00ff
	w = w * (100<<16 | 1) >> 16 & 0x0000ffff0000ffff
	return w * (10000<<32 | 1) >> 32
}

// scanExponent reads a sign and up to four digits. The length is 0 for none or more.
func scanExponent(text string) (exponent, length int) {
	first := 0
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		first = 1
	}
	for length = first; length < len(text) && text[length]-'0' <= 9; length++ {
		exponent = 10*exponent + int(text[length]-'0')
	}
	if length == first || length > first+4 {
		return 0, 0
	}
	if text[0] == '-' {
		exponent = -exponent
	}
	return exponent, length
}

// load gives the first eight bytes, the first in the lowest. It compiles to one instruction.
func load(b string) uint64 {
	_ = b[7]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 | uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}
