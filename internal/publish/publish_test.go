package publish

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clast-rocks/clast/internal/input"
)

type files = map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func text(s string) func(io.Writer) error {
	return func(w io.Writer) error { _, err := io.WriteString(w, s); return err }
}

// holds checks every file under dir, hidden ones too, but for the manifest.
func holds(t *testing.T, dir string, want files) {
	t.Helper()
	got := files{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || name == ManifestName {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(data)
		return err
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal(diff)
	}
}

func drafted(t *testing.T, dir string, content files) *Folder {
	t.Helper()
	f, err := Open(dir)
	must(t, err)
	must(t, f.Claim(t.Context(), Claim{Command: "field"}))
	for name, s := range content {
		must(t, f.write(newDir, name, text(s)))
	}
	return f
}

func commit(t *testing.T, f *Folder) error {
	h := new(Header)
	return Commit(t.Context(), f, h, h)
}

func publish(t *testing.T, dir string, content files) {
	t.Helper()
	f := drafted(t, dir, content)
	defer f.Close()
	must(t, commit(t, f))
}

func TestANewRunReplacesOnlyTheOldOne(t *testing.T) {
	dir := t.TempDir()
	publish(t, dir, files{"a": "old", "sub/stale": "old"})
	must(t, write(filepath.Join(dir, "notes"), text("mine")))
	publish(t, dir, files{"a": "newer"})
	holds(t, dir, files{"a": "newer", "notes": "mine"})
	m, err := readHeader(dir)
	if err != nil || !cmp.Equal(m.Files, map[string]int64{"a": 5}) {
		t.Fatal(m, err)
	}
}

func TestAnAbandonedRunLeavesNoFolder(t *testing.T) {
	dir := t.TempDir()
	drafted(t, filepath.Join(dir, "x", "y"), files{"a": "new"}).Close()
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Fatal(left)
	}
}

func TestClaimsThatWouldLoseDataAreRefused(t *testing.T) {
	dir := t.TempDir()
	publish(t, dir, files{"a": "old"})
	must(t, write(filepath.Join(dir, "notes"), text("mine")))
	for want, claim := range map[string]Claim{
		"run of clast field": {Command: "sonar"},
		"in the way":         {Command: "field", Names: []string{"notes"}},
		"is an input":        {Command: "field", Inputs: []string{dir + "/./a"}},
	} {
		if err := claim.Check(t.Context(), dir); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		holds(t, dir, files{"a": "old", "notes": "mine"})
	}
	for _, manifest := range []string{`{"name": "my app"}`, `[`, `{"format": 1, "command": "field", "files": {"../x": 1}}`} {
		must(t, write(filepath.Join(dir, ManifestName), text(manifest)))
		if err := (Claim{Command: "field"}).Check(t.Context(), dir); !errors.Is(err, input.ErrBad) {
			t.Errorf("%s: got %v", manifest, err)
		}
	}
}

func TestOneRunAtATime(t *testing.T) {
	dir := t.TempDir()
	first := drafted(t, dir, files{"a": "first"})
	if _, err := Open(dir); !errors.Is(err, input.ErrBad) {
		t.Fatal(err)
	}
	must(t, commit(t, first))
	first.Close()
	holds(t, dir, files{"a": "first"})
}

func TestACommitCutAtAnyRenameCanBeFinishedOrUndone(t *testing.T) {
	before, after := files{"a": "old", "b": "old"}, files{"a": "new", "c/d": "new"}
	for done := range 7 {
		for _, undo := range []bool{false, true} {
			dir := t.TempDir()
			publish(t, dir, before)
			f := drafted(t, dir, after)
			s, err := f.prepare(t.Context(), new(Header), text(`{"format": 1, "command": "field"}`))
			must(t, err)
			for _, m := range slices.Concat(s.Out, s.In)[:done] {
				must(t, f.rename(m.From, m.To))
			}
			want := after
			if undo {
				must(t, f.undo(s))
				want = before
			}
			f.Close()
			drafted(t, dir, nil).Close()
			holds(t, dir, want)
		}
	}
}

func TestLooseFilesArriveTogetherOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	a, b := filepath.Join(dir, "a"), filepath.Join(dir, "b")
	must(t, WriteFiles(t.Context(), File{a, text("old")}))
	err := WriteFiles(t.Context(), File{a, text("new")}, File{b, func(io.Writer) error { return io.ErrShortWrite }})
	if !errors.Is(err, io.ErrShortWrite) {
		t.Fatal(err)
	}
	holds(t, dir, files{"a": "old"})
	must(t, WriteFiles(t.Context(), File{a, text("new")}, File{b, text("new")}))
	holds(t, dir, files{"a": "new", "b": "new"})
}
