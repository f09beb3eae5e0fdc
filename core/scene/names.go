package scene

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"github.com/clast-rocks/clast/internal/input"
)

// canonical forgives the ways that people type a name: "Glacial till" is glacial_till.
func canonical(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' {
			return '_'
		}
		return r
	}, strings.ToLower(strings.TrimSpace(name)))
}

// lookUp finds the value that has a name.
func lookUp[T fmt.Stringer](name string, valid []T) (found T, err error) {
	want := canonical(name)
	for _, v := range valid {
		if v.String() == want {
			return v, nil
		}
	}
	names := make([]string, len(valid))
	for i, v := range valid {
		names[i] = v.String()
	}
	guess := ""
	if best, likely := nearest(name, names); likely {
		guess = fmt.Sprintf(" (did you mean %s?)", best)
	}
	return found, input.Errorf("unknown name %q%s; choose from %s", shorten(name), guess, strings.Join(names, ", "))
}

// nearest finds the name most like a mistyped one, and says whether it is like enough to be meant.
func nearest(typed string, names []string) (best string, likely bool) {
	typed = canonical(shorten(typed))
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

// shorten cuts a user's text to a length that a message can quote.
func shorten(text string) string {
	const most = 60
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
