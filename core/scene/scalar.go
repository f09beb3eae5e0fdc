package scene

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// setScalar parses text as v's type. Numbers are always decimal, so that 045 is 45.
func setScalar(v reflect.Value, text string) (ok bool) {
	switch target := v.Addr().Interface().(type) {
	case *string:
		*target, ok = text, true
	case *Side:
		*target, ok = Side(text), true
	case *Sensor:
		*target, ok = Sensor(text), true
	case *bool:
		*target = slices.Contains([]string{"true", "yes", "on"}, canonical(text))
		ok = *target || slices.Contains([]string{"false", "no", "off"}, canonical(text))
	case *float64:
		*target, ok = parseNumber(text)
	case *HeadingSpec:
		target.Degrees, ok = parseNumber(text)
		target.Uniform = canonical(text) == uniform
		ok = ok || target.Uniform
	case *int, *int64:
		n, err := strconv.ParseInt(wholeText(text), 10, v.Type().Bits())
		v.SetInt(n)
		ok = err == nil
	case *uint32, *uint64:
		n, err := strconv.ParseUint(wholeText(text), 10, v.Type().Bits())
		v.SetUint(n)
		ok = err == nil
	}
	return ok
}

func parseNumber(text string) (float64, bool) {
	v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return v, err == nil && !math.IsNaN(v) && !math.IsInf(v, 0)
}

// wholeText spells out a whole number that was written as 2e8, 500.0 or 200_000.
func wholeText(text string) string {
	const largestExact = 1 << 53
	if v, ok := parseNumber(text); ok && v == math.Trunc(v) && math.Abs(v) < largestExact {
		return strconv.FormatInt(int64(v), 10)
	}
	return text
}
