package scene_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

func TestCheckCatchesEditsThatBreakARule(t *testing.T) {
	for want, edit := range map[string]func(*scene.Scene){
		"cell_m":              func(s *scene.Scene) { s.Cell = 0 },
		"extent":              func(s *scene.Scene) { s.Extent.XMax = math.NaN() },
		"rocks[0].density":    func(s *scene.Scene) { s.Groups[0].Density = -1 },
		"rocks[1].bbox":       func(s *scene.Scene) { s.Groups[1].Region = nil },
		"at[0].length":        func(s *scene.Scene) { s.Groups[3].Listed[0].Length = 0 },
		"the named constants": func(s *scene.Scene) { s.Groups[2].Lithology = 99 },
		"tolerance_m":         func(s *scene.Scene) { *s = scene.Scene{} },
	} {
		s := parse(t, everyKey)
		edit(s)
		if err := s.Check(); !errors.Is(err, core.ErrBadInput) || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want a mistake in %s", err, want)
		}
	}
}
