package fieldfiles

import (
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/scene"
)

func TestLeftOutRocksAreCountedAndWarnedOf(t *testing.T) {
	s, err := scene.Parse([]byte("bottom: {rocks: [{}, {label: crowd}, {shape: prismatic}, {density: 0}]}"), scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := planField(&workspace.Workspace{Scene: s}, Options{Write: []string{"rocks.csv"}})
	if err != nil {
		t.Fatal(err)
	}
	tally, counts := export.Layout{Counters: tallyCounters(p.Job)}.NewChunk(), make([]int64, p.Counters)
	for range 2 {
		for group := range 3 {
			tallyRocks(tally, &core.Rocks{Group: group, ID: make([]uint32, 95)})
		}
		tallyLeftOut(tally, &field.Tile{LeftOut: []int64{5, 6, 400, 0}})
		tally.MoveCounts(counts)
	}
	m := p.manifest(counts)
	for i, want := range []int64{10, 12, 800, 0} {
		if got := m.Groups[i]; got.LeftOut != want || got.Cover != 0 {
			t.Errorf("group %d is %+v, want %d left out", i, got, want)
		}
	}
	if warnings := p.crowdingWarnings(m); m.Rocks != 570 || len(warnings) != 1 || !strings.Contains(warnings[0], "bottom.rocks[1]: 12 of its 202 rocks") {
		t.Errorf("%d rocks, and the warnings %q", m.Rocks, warnings)
	}
}
