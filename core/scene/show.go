package scene

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/digits"
)

// show prints a number in a message as a user would type it.
func show(v float64) string {
	if size := math.Abs(v); 1e-6 <= size && size < 1e12 {
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return strconv.FormatFloat(v, 'g', -1, 64)
}

// about prints a computed number to three digits.
func about(v float64) string { return show(rounded(v)) }

func rounded(v float64) float64 { return digits.Round(v, 3) }

func showBox(b core.Box) string {
	return fmt.Sprintf("[%s, %s, %s, %s]", show(b.XMin), show(b.YMin), show(b.XMax), show(b.YMax))
}

// shorten cuts a user's text to a length that a message can quote.
func shorten(text string) string {
	const most = 60
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
