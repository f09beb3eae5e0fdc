package kernels

// NodataBits is the one NaN that stands for nodata in output. Processors differ in the NaNs that
// their arithmetic makes, so files get this one.
const NodataBits uint32 = 0x7FC00000

// CountNumbers counts the values that are not NaN.
func CountNumbers(values []float32) (count int) {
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
	for i := range lanes(len(level)) {
		level[i] = fromBits(choose(isNumber(height[i]), bits(level[i]), NodataBits))
	}
}
