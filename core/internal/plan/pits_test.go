package plan

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core/internal/place"
)

func TestKeepLongestAgreesWithASort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var rocks []place.Rock
		for id, length := range rapid.SliceOfN(rapid.IntRange(1, 6), 1, 30).Draw(t, "lengths") {
			rocks = append(rocks, place.Rock{ID: uint32(id), Length: float32(length)})
		}
		n := rapid.IntRange(0, len(rocks)).Draw(t, "n")
		want := slices.SortedStableFunc(slices.Values(rocks), func(a, b place.Rock) int { return cmp.Compare(b.Length, a.Length) })[:n]
		slices.SortFunc(want, func(a, b place.Rock) int { return cmp.Compare(a.ID, b.ID) })
		if got, _ := keepLongest(rocks, n); !slices.Equal(got, want) {
			t.Errorf("kept %v, want %v", got, want)
		}
	})
}
