package digits

import "strconv"

// Round keeps so many significant digits of a number, so that it prints with no more.
func Round(v float64, significant int) float64 {
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', significant, 64), 64)
	return v
}
