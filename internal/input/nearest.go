package input

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest finds the name most like a mistyped one, and says whether it is like enough to be meant.
func Nearest(typed string, names []string) (best string, likely bool) {
	least, letters := math.MaxInt, utf8.RuneCountInString(typed)
	for _, name := range names {
		distance := levenshtein.ComputeDistance(typed, name)
		// A dropped unit or prefix, as in "cell" or "till", is many edits but one slip.
		if len(typed) > 2 && len(name) > 2 && (strings.Contains(name, typed) || strings.HasPrefix(typed, name)) {
			distance = min(distance, 2)
		}
		if distance < least {
			best, least = name, distance
		}
	}
	return best, least <= max(2, letters/3) && least < letters
}

// Guess is " (did you mean NAME?)" if one of the names is likely, and else empty.
func Guess(typed string, names []string) string {
	if best, likely := Nearest(typed, names); likely {
		return fmt.Sprintf(" (did you mean %s?)", best)
	}
	return ""
}
