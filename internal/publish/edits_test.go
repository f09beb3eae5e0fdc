package publish

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/clast-rocks/clast/internal/input"
)

func put(t *testing.T, dir string, content files) {
	t.Helper()
	for name, s := range content {
		must(t, write(filepath.Join(dir, name), text(s)))
	}
}

func refusedFor(t *testing.T, err error, name string) {
	t.Helper()
	if !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), name+"\n") {
		t.Errorf("got %v, want a refusal that names %s", err, name)
	}
}

func TestAnEditIsFoundWhateverItsSizeAndTime(t *testing.T) {
	for _, size := range []int{3, largeFile} {
		dir, claim := t.TempDir(), Claim{Command: "field"}
		path, old := filepath.Join(dir, "rocks.csv"), strings.Repeat("1", size)
		publish(t, dir, files{"rocks.csv": old, "gone": "old"})
		must(t, os.Remove(filepath.Join(dir, "gone")))
		later := time.Now().Add(time.Hour)
		must(t, os.Chtimes(path, later, later))
		must(t, claim.Check(t.Context(), dir))
		for _, edit := range []string{old[1:] + "2", old + "2"} {
			put(t, dir, files{"rocks.csv": edit})
			must(t, os.Chtimes(path, later, later))
			refusedFor(t, claim.Check(t.Context(), dir), "rocks.csv")
		}
		claim.Overwrite = true
		must(t, claim.Check(t.Context(), dir))
	}
}

func TestAnEditDuringTheRunStopsItsCommit(t *testing.T) {
	for _, size := range []int{3, largeFile} {
		dir, edit := t.TempDir(), strings.Repeat("2", size)
		publish(t, dir, files{"a": strings.Repeat("1", size)})
		must(t, os.Chtimes(filepath.Join(dir, "a"), time.Time{}, time.Now().Add(-time.Minute)))
		f := drafted(t, dir, files{"b": "new"})
		put(t, dir, files{"a": edit})
		refusedFor(t, commit(t, f), "a")
		f.Close()
		holds(t, dir, files{"a": edit})
	}
}

func TestWithoutChecksumsSizeAndTimeTellAnEdit(t *testing.T) {
	dir, claim := t.TempDir(), Claim{Command: "field"}
	put(t, dir, files{ManifestName: `{"format": 1, "command": "field", "files": {"a": 3, "b": 3}}`})
	put(t, dir, files{"a": "old", "b": "old"}) // after the manifest, as in a copy
	must(t, claim.Check(t.Context(), dir))
	put(t, dir, files{"a": "longer"})
	refusedFor(t, claim.Check(t.Context(), dir), "a")
	put(t, dir, files{"a": "new"})
	must(t, os.Chtimes(filepath.Join(dir, "a"), time.Time{}, time.Now().Add(10*time.Second)))
	refusedFor(t, claim.Check(t.Context(), dir), "a")

	// A run that adds to the folder keeps the edit, and so does not hide it from the next.
	f, err := Open(dir)
	must(t, err)
	must(t, f.Claim(t.Context(), Claim{Command: "field", Adds: true}))
	must(t, commit(t, f))
	f.Close()
	refusedFor(t, claim.Check(t.Context(), dir), "it: "+filepath.Join(dir, "a"))
}

func TestCachesGoWithTheirFiles(t *testing.T) {
	dir := t.TempDir()
	publish(t, dir, files{"height.tif": "old", "height.png": "old", "report.png": "old", "images/val/1.png": "old", "labels/val/1.txt": "old"})
	for _, cache := range []string{
		"height.tif.ovr", "height.tif.aux.xml", "height.tif.MSK", "height.tif.msk.ovr", "height.tif.ovr.aux.xml", "height.png.aux.xml",
		"bed.tif.ovr", "images/val/1.npy", "labels/val.cache", "labels/train.cache",
	} {
		put(t, dir, files{cache: "stale"})
	}
	put(t, dir, files{"height.aux": "EHFA_HEADER_TAG of height.tif"})
	want := files{
		"height.npy": "mine", "height.qml": "mine", "height.tif.bak": "mine", "mine.tif.ovr": "mine", "report.aux": "LaTeX on report.png",
		"bed.aux": "EHFA_HEADER_TAG of bed.img", "images/val/mine.npy": "mine", "labels/test.cache": "mine",
	}
	put(t, dir, want)
	fresh := files{"height.tif": "new", "bed.tif": "new", "labels/train/2.txt": "new"}
	publish(t, dir, fresh)
	maps.Copy(want, fresh)
	holds(t, dir, want)
}
