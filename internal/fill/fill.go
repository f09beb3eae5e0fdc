// Package fill knows the fill values that exporters write where there is no height.
package fill

// Usual are the values that stand for nodata in files that do not declare one.
var Usual = [...]float64{
	-999, -999.25, -999.9, -999.99, -9999, -9999.9, -9999.99, -99999, -99999.9, -99999.99, -999999, -1e6, -9999999, -1e8,
	9999, 9999.9, 9999.99, 99999, 99999.9, 99999.99, 999999, 1e6, 9999999, 1e8, -8888, -88888,
	-32766, -32767, -32768, 32767, 65535, -1 << 31, 1<<31 - 1, 1<<32 - 1,
}

// Huge is the size from which any value is nodata, as ±3.4e38 and Surfer's 1.7e38 are.
const Huge = 1e9
