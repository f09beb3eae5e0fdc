package scene_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/clast-rocks/clast/core/scene"
)

func TestTheExamplesResolveWithoutWarnings(t *testing.T) {
	paths, err := filepath.Glob("../../docs/examples/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no examples: %v", err)
	}
	for _, path := range paths {
		s, err := scene.Load(path, scene.Options{})
		if err != nil {
			t.Fatal(err)
		}
		same(t, nil, s.Warnings)
		readsBack(t, s)
	}
}

func TestTheReferenceNamesEveryKey(t *testing.T) {
	page, err := os.ReadFile("../../docs/scene.md")
	if err != nil {
		t.Fatal(err)
	}
	const survey = "bottom: {bed: {file: survey.tif, positive_down: true, z_scale: 1}}"
	written, err := json.Marshal([]scene.Spec{parse(t, everyKey).Spec(), parse(t, survey).Spec()})
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range regexp.MustCompile(`"(\w+)":`).FindAllSubmatch(written, -1) {
		if !regexp.MustCompile("[`. {]" + string(key[1]) + "[`:]").Match(page) {
			t.Errorf("docs/scene.md does not name %s", key[1])
		}
	}
}
