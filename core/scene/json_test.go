package scene_test

import (
	"testing"
)

func TestJSONIsReadAsItsStandardSays(t *testing.T) {
	for text, want := range map[string]string{
		`{"bottom": {"rocks": [{"label": "rock \ud83e\udea8"}]}}`:            "rock 🪨",
		"\ufeff{\"bottom\"\n:\t{\"rocks\"\r\n\t:[{\"label\":\"a\\/b\"}]}}":   "a/b",
		"{\"bottom\": {\"rocks\": [{\"label\": \"a \u2028 b\uffff\"}]}}":     "a \u2028 b\uffff",
		`{"bottom": {"rocks": [{"label": "null", "density": 1E-2}]}}`:        "null",
		`{"bottom": {"rocks": [{"label": null, "seed": 9007199254740993}]}}`: "rock",
	} {
		same(t, want, parse(t, text).Groups[0].Label)
	}
	same(t, 9007199254740993, parse(t, `{"seed": 9007199254740993}`).Seed)
}

func TestAMistakeInJSONNamesItsLine(t *testing.T) {
	only(t, mistakes(t, "{\n\"bottom\": {\"rocks\": [{\n\"label\": \"\\ud83e\\udea8\",\n\n\"densty\": 1}]}}", options("")), "s.yaml:5: bottom.rocks[0].densty")
}
