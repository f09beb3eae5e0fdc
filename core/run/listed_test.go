package run

import (
	"strings"
	"testing"
)

func TestAListedRockOnNodataIsNamed(t *testing.T) {
	const text = "{cell_m: 1, bottom: {bed: {file: bed.asc}, rocks: [{file: picks.csv}]}}"
	s := loadScene(t, text, "bed.asc", holedBed(1), "picks.csv", "x,y,length\n556465,5394937,1\n556443,5394949,1\n")
	var warnings []string
	o := FieldOptions{Scene: s, Output: Output{Dir: t.TempDir(), Warn: func(w string) { warnings = append(warnings, w) }}}
	_, err := Check(t.Context(), o)
	must(t, err)
	_, err = Field(t.Context(), o)
	must(t, err)
	if len(warnings) != 2 || warnings[0] != warnings[1] || !strings.Contains(warnings[0], "under rock 2 at (556443, 5394949), which") {
		t.Errorf("Check and then Field warned of %q", warnings)
	}
}
