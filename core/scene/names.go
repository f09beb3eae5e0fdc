package scene

import (
	"fmt"
	"slices"
	"strings"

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
	named := func(want string) int { return slices.IndexFunc(valid, func(v T) bool { return v.String() == want }) }
	i := named(name) // as on each row of a rocks.csv
	if i < 0 {
		i = named(canonical(name))
	}
	if i >= 0 {
		return valid[i], nil
	}
	names := make([]string, len(valid))
	for i, v := range valid {
		names[i] = v.String()
	}
	guess := input.Guess(canonical(shorten(name)), names)
	return found, input.Errorf("unknown name %q%s; choose from %s", shorten(name), guess, strings.Join(names, ", "))
}

func nearest(typed string, names []string) (best string, likely bool) {
	return input.Nearest(canonical(shorten(typed)), names)
}
