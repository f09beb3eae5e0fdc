package run

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
)

func putFile(tb testing.TB, text string, path ...string) {
	tb.Helper()
	must(tb, os.WriteFile(filepath.Join(path...), []byte(text), 0o600))
}

func refused(tb testing.TB, err error, says string) {
	tb.Helper()
	if !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), says) {
		tb.Errorf("got %v, want a refusal that says %q", err, says)
	}
}

func TestManifestsHoldTheChecksumOfEachFile(t *testing.T) {
	check := func(dir string, files map[string]int64, sums map[string]string) {
		for name := range files {
			data, err := os.ReadFile(filepath.Join(dir, name))
			must(t, err)
			if want := fmt.Sprintf("%08x", crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli))); sums[name] != want {
				t.Errorf("%s has the checksum %s, not %q", name, want, sums[name])
			}
		}
	}
	s := loadScene(t, mixedScene)
	r := runInto(t, "", everyFile(s))
	check(r.Dir, r.Manifest.Files, r.Manifest.Checksums)
	dir, image := sonarInto(t, SonarOptions{Scene: s})
	check(dir, image.Files, image.Checksums)
	dir, chips := datasetInto(t, DatasetOptions{Scene: s, Count: 3, Chip: 64})
	check(dir, chips.Files, chips.Checksums)
}

func TestAnEditStopsARerunAndItsWorkIsKept(t *testing.T) {
	o := FieldOptions{Scene: loadScene(t, mixedScene), Write: []string{"rocks.csv"}}
	first := runInto(t, "", o)
	edit := strings.Replace(string(readFile(t, first, "rocks.csv")), "id", "ID", 1)
	o.Dir = t.TempDir()
	must(t, os.CopyFS(o.Dir, os.DirFS(first.Dir)))

	o.Progress = func(int64, int64) { putFile(t, edit, o.Dir, "rocks.csv") }
	_, err := Field(t.Context(), o)
	refused(t, err, "rocks.csv")
	o.Progress = func(int64, int64) { t.Error("the work began") }
	_, err = Field(t.Context(), o)
	refused(t, err, "rocks.csv")

	o.Progress, o.Overwrite = nil, true
	if r := runInto(t, o.Dir, o); r.KeptTiles != r.Tiles {
		t.Errorf("kept %d tiles of %d", r.KeptTiles, r.Tiles)
	}
	sameFiles(t, hashes(t, first.Dir), hashes(t, o.Dir))
}

func TestUsersFilesInAShardsFolderStay(t *testing.T) {
	dir, o := t.TempDir(), FieldOptions{Scene: loadScene(t, mixedScene), Write: []string{"height.tif"}}
	makeShards(t, dir, 2, o)
	shard := filepath.Join(dir, "shards", "0-of-2")
	for _, name := range []string{"notes.txt", "survey.zip.part", "survey.1.part", "manifest.json"} {
		putFile(t, "mine", shard, name)
	}
	o.Write = []string{"rocks.csv"}
	for _, count := range []int{2, 3} { // the folder that is left is no shard to the second merge
		makeShards(t, dir, count, o)
		_, err := Merge(t.Context(), Output{Dir: dir})
		must(t, err)
		if left := hashes(t, filepath.Join(dir, "shards")); len(left) != 6 || len(hashes(t, shard)) != 5 {
			t.Errorf("the shards left %v", left)
		}
	}
}
