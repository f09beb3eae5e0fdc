package journal

import (
	"errors"
	"io"
	"testing"
	"time"
)

func TestAStopKeepsOnlyWholePieces(t *testing.T) {
	for begun, want := range map[string]int{"": 2, "half": 1} {
		dir, streams := t.TempDir(), []Stream{{Name: "a"}}
		j, err := Open(t.Context(), dir, streams, 0)
		if err != nil {
			t.Fatal(err)
		}
		j.rest = time.Hour
		write := func(text string) error {
			_, err := io.WriteString(j.Writer(0), text)
			return err
		}
		if err := errors.Join(write("whole"), j.Advance(9), write("whole"), j.Advance(9), write(begun), j.Stop(), j.Close()); err != nil {
			t.Fatal(err)
		}
		if j, err = Open(t.Context(), dir, streams, 0); err != nil {
			t.Fatal(err)
		}
		if err := j.Close(); err != nil || j.Done != want || j.Lengths[0] != int64(want*len("whole")) {
			t.Errorf("with %q begun, kept %d pieces in %d bytes (%v)", begun, j.Done, j.Lengths[0], err)
		}
	}
}
