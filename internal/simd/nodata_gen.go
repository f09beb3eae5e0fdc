// Code generated from gen/kernels/nodata.go. DO NOT EDIT.

package simd

// NodataBits is the one NaN that stands for nodata in output. Processors differ in the NaNs that
// their arithmetic makes, so files get this one.
const NodataBits uint32 = 0x7FC00000

// CountNumbers counts the values that are not NaN.
func CountNumbers(values []float32) (count int) {
	needLanes(values, len(values))
	if builtForX86 && active == useAVX2 {
		return countNumbersAVX2(values)
	} else if builtForX86 && active == useAVX512 {
		return countNumbersAVX512(values)
	} else if builtForArm && active == useNEON {
		return countNumbersNEON(values)
	} else {
		return countNumbersGeneric(values)
	}
}

//go:noescape
func countNumbersAVX2(values []float32) (count int)

//go:noescape
func countNumbersAVX512(values []float32) (count int)

//go:noescape
func countNumbersNEON(values []float32) (count int)

func countNumbersGeneric(values []float32) (count int) {
	for i := range lanes(len(values)) {
		if isNumber(values[i]) {
			count++
		}
	}
	return count
}

func isNumber(x float32) bool { return x >= -Miss }

// Blank makes a level NaN where the height is.
func Blank(level, height []float32) {
	needLanes(height, len(level))
	needLanes(level, len(level))
	if builtForX86 && active == useAVX2 {
		blankAVX2(level, height)
	} else if builtForX86 && active == useAVX512 {
		blankAVX512(level, height)
	} else if builtForArm && active == useNEON {
		blankNEON(level, height)
	} else {
		blankGeneric(level, height)
	}
}

//go:noescape
func blankAVX2(level, height []float32)

//go:noescape
func blankAVX512(level, height []float32)

//go:noescape
func blankNEON(level, height []float32)

func blankGeneric(level, height []float32) {
	for i := range lanes(len(level)) {
		level[i] = fromBits(choose(isNumber(height[i]), bits(level[i]), NodataBits))
	}
}
