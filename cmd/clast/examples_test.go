package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestTheExampleScenesMakeRocksInEveryGroup(t *testing.T) {
	scenes, err := filepath.Glob("../../docs/examples/*.yaml")
	if err != nil || len(scenes) == 0 {
		t.Fatalf("no examples: %v", err)
	}
	for _, path := range scenes {
		dir := t.TempDir()
		var stderr bytes.Buffer
		if status := execute(t.Context(), []string{"field", path, "--cell", "0.1", "-o", dir}, io.Discard, &stderr); status != 0 {
			t.Fatalf("%s exits %d: %s", path, status, &stderr)
		}
		text, err := os.ReadFile(filepath.Join(dir, "manifest.json"))
		if err != nil {
			t.Fatal(err)
		}
		var manifest struct{ Groups []struct{ Rocks int } }
		if err := json.Unmarshal(text, &manifest); err != nil || len(manifest.Groups) == 0 {
			t.Fatalf("%s has no groups: %v", path, err)
		}
		for i, g := range manifest.Groups {
			if g.Rocks == 0 {
				t.Errorf("group %d of %s has no rocks", i, path)
			}
		}
	}
}
