package world

import (
	"encoding/xml"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/digits"
	"github.com/clast-rocks/clast/internal/space"
)

// The decimals of coordinates in metres, and of unit normals.
const pointDecimals, normalDecimals = 6, 4

// numbers prints values to nine digits, with a separator between them.
func numbers(separator string, values ...float64) string {
	var text []byte
	for i, v := range values {
		if i > 0 {
			text = append(text, separator...)
		}
		text = strconv.AppendFloat(text, v+0, 'g', 9, 64) // adding 0 takes the sign off a negative zero
	}
	return string(text)
}

// spaced is a vector as XML formats have it.
func spaced(v space.Vec) string { return numbers(" ", v.X, v.Y, v.Z) }

// appendTriple appends three coordinates with a separator between them.
func appendTriple(dst []byte, x, y, z float32, decimals int, separator byte) []byte {
	dst = append(digits.AppendFloat(dst, float64(x), decimals), separator)
	dst = append(digits.AppendFloat(dst, float64(y), decimals), separator)
	return digits.AppendFloat(dst, float64(z), decimals)
}

// appendCorners appends the indices of some triangles, with a separator between them.
func appendCorners(dst []byte, a, b, c []uint32, separator byte) []byte {
	for t := range a {
		dst = append(digits.AppendUint(dst, uint64(a[t])), separator)
		dst = append(digits.AppendUint(dst, uint64(b[t])), separator)
		dst = append(digits.AppendUint(dst, uint64(c[t])), separator)
	}
	return dst[:len(dst)-1]
}

// xmlText makes a user's text fit to stand in an element or an attribute.
func xmlText(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder does not fail
	return escaped.String()
}
