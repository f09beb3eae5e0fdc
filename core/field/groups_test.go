package field_test

import (
	"image"
	"slices"
	"strings"
	"testing"
)

// A whole field draws sparse groups a sheet at a time, and counts their cells in one pass. A small window does neither.
func TestManySparseGroupsAreTheSameInAWindow(t *testing.T) {
	for _, contact := range []string{"overlap", "solid"} {
		groups := strings.Repeat("{preset: glacial_till, density: 0.01}, {density: 0.02, d_max: 2}, ", 40) + "{density: 8, d_max: 0.15}"
		text := "contact: " + contact + "\nextent: [0, 0, 110, 30]\ncell_m: 0.1\nbottom: {rocks: [" + groups + "]}"
		whole := draw(t, text, drawing{tile: 20})
		counted := make([]int64, len(whole.cover))
		for _, id := range whole.ids {
			if i, ok := slices.BinarySearchFunc(whole.rocks, id, func(r rock, id uint32) int { return int(r.ID) - int(id) }); ok {
				counted[whole.rocks[i].Group]++
			}
		}
		if large := draw(t, text, drawing{}); !slices.Equal(large.cover, counted) || !slices.Equal(large.rocks, whole.rocks) {
			t.Errorf("%s: large tiles give other rocks, or the cover %v where the ids give %v", contact, large.cover, counted)
		}
		for left := 0; left < 1100; left += 220 {
			part := draw(t, text, drawing{window: image.Rect(left, 40, left+220, 260)})
			for i, id := range part.ids {
				if k := whole.index(left+i%220, 40+i/220); id != whole.ids[k] || part.height[i] != whole.height[k] {
					t.Fatalf("%s: cell %d of the window at column %d has rock %d, want %d", contact, i, left, id, whole.ids[k])
				}
			}
		}
	}
}
