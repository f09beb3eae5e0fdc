package input

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCountFindsEachMarkOnceAndStopsPastTheLimit(t *testing.T) {
	// Lines of seven bytes put the end of a block at every place in a mark.
	const lines = 2 * BlockBytes
	path := filepath.Join(t.TempDir(), "text")
	if err := os.WriteFile(path, []byte(strings.Repeat("a mark\n", lines)), 0o644); err != nil {
		t.Fatal(err)
	}
	f, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	if got := Count(f, "mark", lines); got != lines {
		t.Errorf("found %d of %d marks", got, lines)
	}
	if got := Count(f, "mark", 10); got <= 10 || got > BlockBytes {
		t.Errorf("went on to %d marks, for a limit of 10", got)
	}
}
