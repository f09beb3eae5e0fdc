package main

import (
	"slices"
	"strings"
	"testing"
)

func TestTheEngineRunsACommandInMemory(t *testing.T) {
	got := run([]string{"tileset", "--size", "16x16", "--palette", "two tones.hex"}, []file{{"two tones.hex", []byte("101820\ne0d8c0\n")}})
	var names []string
	for _, f := range got.files {
		names = append(names, f.name)
	}
	if got.message != "" || got.line != "clast tileset --size 16x16 --palette 'two tones.hex'" ||
		!slices.Equal(names, []string{"tileset.png", "tileset.tsx", "tileset.tmx", "tileset.tres"}) {
		t.Errorf("%q gives %v and %q", got.line, names, got.message)
	}
	strip := run([]string{"ramps"}, nil).files[0].content
	if got := run([]string{"bar", "--palette", "bar.png"}, []file{{"bar.png", strip}}); !strings.Contains(got.message, "bar.png is an input") {
		t.Errorf("got %q, where the command refuses to replace its input", got.message)
	}
	if got := run([]string{"bar", "--wet", "2"}, nil); !strings.HasPrefix(got.message, "clast: --wet is 2") || got.files != nil {
		t.Errorf("got %q", got.message)
	}
}

// The page offers these values, so a command must take them.
func TestEveryChoiceIsAccepted(t *testing.T) {
	for _, c := range describe() {
		for _, o := range c.Options {
			for _, value := range o.Choices {
				args := []string{c.Name, "--" + o.Name, value}
				if c.Name == "sheet" {
					args = append(args, "--widths", "8")
				}
				if got := run(args, nil); got.message != "" {
					t.Errorf("%s: %s", got.line, got.message)
				}
			}
			if o.Choices != nil && !slices.Contains(o.Choices, o.Default) {
				t.Errorf("%s --%s: %q is not among %v", c.Name, o.Name, o.Default, o.Choices)
			}
		}
	}
}
