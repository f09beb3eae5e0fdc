package publish

import (
	"path/filepath"
	"testing"
)

func TestASubfolderArrivesWholeWithItsDraftsAlone(t *testing.T) {
	run := func(dir string, left, content files) {
		f := drafted(t, dir, nil)
		defer f.Close()
		put(t, f.Work(), left)
		for name, s := range content {
			must(t, f.WriteBytes(name, []byte(s)))
		}
		must(t, commit(t, f))
		must(t, Claim{Command: "field"}.Check(t.Context(), dir))
	}
	first := files{"a": "1", "sub/b": "2", "sub/c": "3", "sub.txt": "4"}
	for _, left := range []files{nil, {"sub/stale": "of a stopped run"}} {
		dir := t.TempDir()
		run(dir, left, first)
		holds(t, dir, first)
		must(t, write(filepath.Join(dir, "sub", "notes"), text("mine")))
		run(dir, nil, files{"sub/b": "5"})
		holds(t, dir, files{"sub/b": "5", "sub/notes": "mine"})
	}
}
