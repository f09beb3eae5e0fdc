package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// stored is a copy of what release 0.1.0 wrote, which every later release must open.
type stored struct {
	*testing.T
	dir string
}

func copyStored(t *testing.T) stored {
	s := stored{t, t.TempDir()}
	s.must(os.CopyFS(s.dir, os.DirFS("testdata/v0.1.0")))
	return s
}

func (s stored) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s stored) path(name string) string { return filepath.Join(s.dir, name) }

func (s stored) read(name string) []byte {
	s.Helper()
	data, err := os.ReadFile(s.path(name))
	s.must(err)
	return data
}

func (s stored) decode(name string) (object map[string]any) {
	s.Helper()
	s.must(json.Unmarshal(s.read(name), &object))
	return object
}

func (s stored) encode(name string, object any) {
	s.Helper()
	data, err := json.Marshal(object)
	s.must(err)
	s.must(os.WriteFile(s.path(name), data, 0o600))
}

func (s stored) clast(args ...string) {
	s.Helper()
	var stderr bytes.Buffer
	if status := execute(s.Context(), args, io.Discard, &stderr); status != 0 {
		s.Fatalf("clast %s exits %d: %s", args, status, &stderr)
	}
}

// upgrade takes the changelog's steps for a scene.
func (s stored) upgrade(scene string) {
	s.Helper()
	straight := strings.NewReplacer("ripples: {", "ripples: {irregularity: 0, ", "ripples:\n", "ripples:\n      irregularity: 0\n")
	text := "contact: overlap\n" + straight.Replace(string(s.read(scene)))
	if !strings.Contains(text, "tolerance_m") {
		text = "tolerance_m: 0.006\n" + text
	}
	s.must(os.WriteFile(s.path(scene), []byte(text), 0o600))
}

// upgradeDecoded does the same to the scene of a manifest.
func upgradeDecoded(scene map[string]any) {
	scene["contact"] = "overlap"
	scene["bottom"].(map[string]any)["bed"].(map[string]any)["ripples"].(map[string]any)["irregularity"] = 0.0
}

func (s stored) givesTheStoredHeights(scene string) {
	s.Helper()
	s.clast("field", s.path(scene), "-o", s.path("again"), "--write", "height.npy")
	if !bytes.Equal(s.read("again/height.npy"), s.read("field/height.npy")) {
		s.Errorf("%s gives other heights than it did in 0.1.0", scene)
	}
}

// The scenes open as they are, and give their old field once they say that rocks overlap and ripples are straight.
func TestStoredScenesGiveTheSameHeights(t *testing.T) {
	s := copyStored(t)
	for _, scene := range []string{"scene.yaml", "checked.yaml"} {
		s.clast("field", s.path(scene), "-o", s.path("solid"))
		s.upgrade(scene)
		s.givesTheStoredHeights(scene)
	}
	scene := s.decode("field/manifest.json")["scene"].(map[string]any)
	s.encode("from-manifest.json", scene)
	s.clast("field", s.path("from-manifest.json"), "-o", s.path("solid"))
	upgradeDecoded(scene)
	s.encode("from-manifest.json", scene)
	s.givesTheStoredHeights("from-manifest.json")
}

func TestAStoredTableGivesTheSameHeights(t *testing.T) {
	s := copyStored(t)
	s.upgrade("scene.yaml")
	ground, _, _ := strings.Cut(string(s.read("scene.yaml")), "  rocks:")
	// Scour belongs to a group, and only the first group has it, so its rows need a list of their own.
	header, rows, _ := strings.Cut(string(s.read("field/rocks.csv")), "\n")
	scoured, others := header+"\n", header+"\n"
	for row := range strings.Lines(rows) {
		if strings.Split(row, ",")[1] == "0" {
			scoured += row
		} else {
			others += row
		}
	}
	for name, text := range map[string]string{
		"scoured.csv": scoured,
		"others.csv":  others,
		"whole.yaml":  ground + "  rocks: [{file: field/rocks.csv}]\n",
		"listed.yaml": ground + "  rocks: [{file: scoured.csv, preset: dropstones, scour: {current_heading_deg: 90}}, {file: others.csv}]\n",
	} {
		s.must(os.WriteFile(s.path(name), []byte(text), 0o600))
	}
	s.givesTheStoredHeights("listed.yaml")

	s.clast("field", s.path("whole.yaml"), "-o", s.path("whole"), "--write", "rocks.csv")
	if got, want := s.decode("whole/manifest.json")["rocks"], s.decode("field/manifest.json")["rocks"]; got != want {
		t.Errorf("the table gives %v rocks, not %v", got, want)
	}
}

func TestAStoredManifestLetsARerunReplaceItsFiles(t *testing.T) {
	s := copyStored(t)
	s.clast("field", s.path("scene.yaml"), "-o", s.path("field"), "--write", "rocks.csv,height.tif")
	files, err := filepath.Glob(s.path("field/*"))
	s.must(err)
	want := []string{s.path("field/height.tif"), s.path("field/manifest.json"), s.path("field/rocks.csv")}
	if diff := cmp.Diff(want, files); diff != "" {
		t.Error(diff)
	}
}

func TestStoredShardsMergeIntoTheSameFiles(t *testing.T) {
	s := copyStored(t)
	shards := s.read("shards.zip")
	archive, err := zip.NewReader(bytes.NewReader(shards), int64(len(shards)))
	s.must(err)
	s.must(os.CopyFS(s.path("merged"), archive))
	// The build that wrote them was not stamped with its release, and so has the version of this test.
	for _, name := range []string{"merged/shards/0-of-2/shard.json", "merged/shards/1-of-2/shard.json"} {
		stamped := bytes.Replace(s.read(name), []byte(`"devel"`), []byte(`"v0.1.0"`), 1)
		s.must(os.WriteFile(s.path(name), stamped, 0o600))
	}
	s.clast("merge", s.path("merged"))

	for line := range strings.Lines(string(s.read("merged.sha256"))) {
		want, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		if got := fmt.Sprintf("%x", sha256.Sum256(s.read("merged/"+name))); got != want {
			t.Errorf("%s differs from the one that 0.1.0 merged", name)
		}
	}
	got, want := s.decode("merged/manifest.json"), s.decode("merged-manifest.json")
	upgradeDecoded(want["scene"].(map[string]any))
	for _, group := range want["groups"].([]any) {
		group.(map[string]any)["left_out"] = 0.0
	}
	for _, group := range want["scene"].(map[string]any)["bottom"].(map[string]any)["rocks"].([]any) {
		group.(map[string]any)["tilt_deg"], group.(map[string]any)["imbrication_deg"] = 0.0, 0.0
	}
	for _, key := range []string{"extent", "cell_m", "cols", "rows", "crs", "origin", "height_png", "rocks", "groups", "cover_sample", "scene"} {
		if diff := cmp.Diff(want[key], got[key]); diff != "" {
			t.Errorf("the manifest's %s: %s", key, diff)
		}
	}
}

func TestAStoredDatasetTakesMoreChips(t *testing.T) {
	s := copyStored(t)
	const val = "dataset/annotations/instances_val.json"
	picture, before := s.read("dataset/images/train/000000.png"), s.decode(val)["annotations"].([]any)
	add := []string{"dataset", s.path("scene.yaml"), "-o", s.path("dataset"), "--count=28", "--chip=24", "--min-px=1", "--seed=1000"}
	var stderr strings.Builder
	if status := execute(t.Context(), add, io.Discard, &stderr); status != 2 || !strings.Contains(stderr.String(), "`contact: overlap`") {
		t.Errorf("adding chips of solid rocks exits %d: %s", status, &stderr)
	}
	s.upgrade("scene.yaml")
	s.clast(add...)
	after, manifest := s.decode(val)["annotations"].([]any), s.decode("dataset/manifest.json")
	if len(before) == 0 || len(after) <= len(before) || !cmp.Equal(before, after[:len(before)]) {
		t.Errorf("the annotations %v became %v", before, after)
	}
	if !bytes.Equal(picture, s.read("dataset/images/train/000000.png")) || len(manifest["chips"].([]any)) != 30 || len(manifest["crc32c"].(map[string]any)) != 63 {
		t.Errorf("a chip has changed, or the manifest lacks one: %v", manifest)
	}
}

// Small stones had coarser bodies then. They keep them through any number of tables, also beside new stones.
func TestStoredSmallStonesKeepTheirBodies(t *testing.T) {
	s := copyStored(t)
	heights := func(name, groups string) []byte {
		scene := s.path(name + ".yaml")
		s.must(os.WriteFile(scene, []byte("{extent: [0, 0, 0.3, 0.3], cell_m: 0.01, bottom: {rocks: ["+groups+"]}}"), 0o600))
		s.clast("field", scene, "-o", s.path(name), "--write", "height.npy,rocks.csv")
		return s.read(name + "/height.npy")
	}
	for _, step := range [][2]string{{"small", "once"}, {"once", "twice"}, {"twice", "thrice"}} {
		if !bytes.Equal(heights(step[1], "{file: "+step[0]+"/rocks.csv}"), s.read("small/height.npy")) {
			t.Errorf("read back %s, the table gives other heights", step[1])
		}
	}
	mixed := heights("mixed", "{file: small/rocks.csv}, {shape: subangular, count: 9, d_min: 0.03, d_max: 0.05}")
	if !bytes.Equal(heights("unmixed", "{file: mixed/rocks.csv}"), mixed) {
		t.Error("a table of old and new stones gives other heights")
	}
}
