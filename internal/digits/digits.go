// Package digits reads numbers, and prints them with a fixed count of decimals, several times faster than strconv.
// The functions that print append, and may overwrite the spare capacity of dst.
package digits

import (
	"encoding/binary"
	"math"
	"math/bits"
	"strconv"
)

const zeros = 0x3030303030303030 // eight times '0'

var (
	powers = [...]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7}
	scales = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7}
)

// fours has the four decimal digits of each number, one to a byte, the first in the lowest.
var fours = func() (table [10000]uint32) {
	for v := range uint32(len(table)) {
		table[v] = v/1000 | v/100%10<<8 | v/10%10<<16 | v%10<<24
	}
	return table
}()

// spread gives the eight digits of v < 10⁸, one to a byte, the first in the lowest.
func spread(v uint64) uint64 {
	return uint64(fours[uint32(v)/10000]) | uint64(fours[uint32(v)%10000])<<32
}

// appendWord appends the first n bytes of w with a single store.
func appendWord(dst []byte, w uint64, n int) []byte {
	return binary.LittleEndian.AppendUint64(dst, w)[:len(dst)+n]
}

// AppendUint appends v in decimal.
func AppendUint(dst []byte, v uint64) []byte {
	if v >= 1e8 {
		return appendWord(AppendUint(dst, v/1e8), spread(v%1e8)|zeros, 8)
	}
	w := spread(v)
	leading := bits.TrailingZeros64(w|1<<56) / 8
	return appendWord(dst, (w|zeros)>>(8*leading&63), 8-leading)
}

// AppendFixed appends v/10^decimals with that many decimals, from 1 to 7.
func AppendFixed(dst []byte, v int64, decimals int) []byte {
	u := uint64(v)
	if v < 0 {
		dst, u = append(dst, '-'), -u
	}
	fraction := (spread(u%powers[decimals]) | zeros) >> (8 * (8 - decimals) & 63)
	return appendWord(AppendUint(dst, u/powers[decimals]), fraction<<8|'.', decimals+1)
}

// AppendFloat appends v rounded to a number of decimals from 1 to 7. It never prints "-0.0".
func AppendFloat(dst []byte, v float64, decimals int) []byte {
	const room = 32 // for a sign, and two words of which the second begins within 16 bytes
	scaled := float64(v * scales[decimals])
	// Adding 2⁵² rounds to even, and leaves the whole number in the low bits.
	u := math.Float64bits(math.Abs(scaled)+1<<52) - (1023+52)<<52
	if u >= 1e8 || cap(dst)-len(dst) < room {
		return appendAnyFloat(dst, v, decimals)
	}
	// Neither the sign nor the count of digits could be predicted, so there is no branch on them.
	negative, whole := (math.Float64bits(scaled)&-u)>>63, uint64(8-decimals)&7
	w, text := spread(u), (*[room]byte)(dst[len(dst):cap(dst)])
	leading := uint64(bits.TrailingZeros64(w|1<<((8*whole-8)&63))) & 56
	point := (negative + whole - leading/8) % 16
	text[0] = '-'
	binary.LittleEndian.PutUint64(text[negative:], (w|zeros)>>leading)
	binary.LittleEndian.PutUint64(text[point:], (w|zeros)>>(8*whole)<<8|'.')
	return dst[:len(dst)+int(point)+decimals+1]
}

func appendAnyFloat(dst []byte, v float64, decimals int) []byte {
	scaled := float64(v * scales[decimals])
	if !(math.Abs(scaled) < 1<<53) {
		return strconv.AppendFloat(dst, v, 'f', decimals, 64)
	}
	return AppendFixed(dst, int64(math.RoundToEven(scaled)), decimals)
}

// AppendScientific appends v with six significant digits, as in 1.25000e-03.
func AppendScientific(dst []byte, v float32) []byte {
	const decimals, least = 5, 1e5
	if !(1e-37 < v && v < 1e38) {
		return strconv.AppendFloat(dst, float64(v), 'e', decimals, 32)
	}
	// 1233/4096 is log₁₀ 2, so this is the exponent, or one less.
	exponent := (int(math.Float32bits(v)>>23) - 127) * 1233 >> 12
	mantissa := math.RoundToEven(float64(v) * math.Pow10(decimals-exponent))
	if mantissa >= 10*least {
		exponent++
		mantissa = math.RoundToEven(float64(v) * math.Pow10(decimals-exponent))
	}
	sign := byte('+')
	if exponent < 0 {
		sign, exponent = '-', -exponent
	}
	return append(AppendFixed(dst, int64(mantissa), decimals), 'e', sign, byte('0'+exponent/10), byte('0'+exponent%10))
}
