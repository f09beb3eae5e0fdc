package journal

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// Whatever is cut from or changed in the files, going on from the checkpoint that Open finds ends in the
// right bytes, and no step before the damage is repeated.
func TestResumesFromTheLastIntactCheckpoint(t *testing.T) {
	newDir := t.TempDir
	rapid.Check(t, func(t *rapid.T) {
		must := func(err error) {
			if err != nil {
				t.Fatal(err)
			}
		}
		dir := newDir()
		const header, step = 3, 5
		steps := rapid.IntRange(1, 6).Draw(t, "steps")
		want := rapid.SliceOfN(rapid.ByteMin(1), step*steps, step*steps).Draw(t, "bytes")
		complete := func() (resumedAt int) {
			j, err := Open(context.Background(), dir, []Stream{{Name: "data", HeaderBytes: header}}, 1)
			must(err)
			for resumedAt = j.Done; j.Done < steps; {
				_, err := j.Writer(0).Write(want[step*j.Done:][:step])
				must(err)
				j.Done++
				j.Counts[0] += step
				must(j.Save())
			}
			must(j.Close())
			return resumedAt
		}
		complete()

		victim := rapid.SampledFrom([]string{"data" + suffix, logName}).Draw(t, "victim")
		data, err := os.ReadFile(filepath.Join(dir, victim))
		must(err)
		at := rapid.IntRange(header, len(data)-1).Draw(t, "at")
		intact := (at - header) / step
		if victim == logName {
			intact = bytes.Count(data[:at], []byte("\n"))
		}
		if data[at] ^= 1; rapid.Bool().Draw(t, "cut") {
			data = data[:at]
		}
		must(os.WriteFile(filepath.Join(dir, victim), data, 0o600))

		if got := complete(); got != intact {
			t.Fatalf("resumed after step %d, want %d", got, intact)
		}
		got, err := os.ReadFile(filepath.Join(dir, "data"+suffix))
		must(err)
		if last := Last(dir); !bytes.Equal(got[header:], want) || last.Counts[0] != int64(len(want)) {
			t.Fatalf("got %v and %+v, want %v", got[header:], last, want)
		}
	})
}

func TestCheckpointsKeepNineTenthsOfTheWork(t *testing.T) {
	now, checkpoints := time.Now(), 0
	p, saved := NewPace(0, now), 0
	for done := 1; done <= 100_000; done++ {
		if now = now.Add(time.Millisecond); p.Due(done, now) {
			saved = done
			checkpoints++
		}
		if done-saved > done/10 {
			t.Fatalf("a stop after %d tiles would keep %d", done, saved)
		}
	}
	if checkpoints > 300 {
		t.Errorf("%d checkpoints would slow the run", checkpoints)
	}
}
