package geotiff

import (
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/simd"
)

// predictor applies the floating-point predictor: each row's bytes are laid out in four planes, most
// significant first, and each byte becomes its difference from the one before.
type predictor struct {
	tile   [tileBytes]byte
	before [TileSize]uint32
}

func (p *predictor) apply(cells []uint32) []byte {
	for at := 0; at < tileCells; at += TileSize {
		row, out := cells[at:][:TileSize], p.tile[4*at:]
		p.before[0] = row[TileSize-1] >> 8 // each plane carries on from the end of the plane above
		copy(p.before[1:], row)
		simd.DifferBytes(&simd.BytePlanes{B3: out, B2: out[TileSize:], B1: out[2*TileSize:], B0: out[3*TileSize:]}, row, p.before[:])
	}
	return p.tile[:]
}

// unpredictFloats undoes the floating-point predictor on a row of values of the given size, each
// pixel having samples of them. It spoils row, and leaves the values in dst, little-endian.
func unpredictFloats(dst, row []byte, size, samples int) {
	for first := range samples {
		accumulate(row[first:], samples)
	}
	count := len(row) / size
	if size == 4 { // the common case, in one pass
		cells := mem.View[uint32](dst)[:count]
		b3, b2, b1, b0 := row[:count], row[count:][:count], row[2*count:][:count], row[3*count:][:count]
		for i := range cells {
			cells[i] = uint32(b3[i])<<24 | uint32(b2[i])<<16 | uint32(b1[i])<<8 | uint32(b0[i])
		}
		return
	}
	for plane := range size {
		for i, b := range row[plane*count:][:count] {
			dst[i*size+size-1-plane] = b
		}
	}
}

// unpredictIntegers undoes the horizontal predictor on a row of little-endian values.
func unpredictIntegers(row []byte, size, samples int) {
	switch size {
	case 1:
		accumulate(row, samples)
	case 2:
		accumulate(mem.View[uint16](row), samples)
	case 4:
		accumulate(mem.View[uint32](row), samples)
	default:
		accumulate(mem.View[uint64](row), samples)
	}
}

// accumulate turns differences into values, for the first of every pixel's samples.
func accumulate[T number](row []T, samples int) {
	var sum T
	for i := 0; i < len(row); i += samples {
		sum += row[i]
		row[i] = sum
	}
}

type number interface {
	int8 | int16 | int32 | uint8 | uint16 | uint32 | uint64 | float32 | float64
}
