package shell

import "testing"

func TestQuote(t *testing.T) {
	for text, want := range map[string]string{
		"data/bed-1.tif": "data/bed-1.tif", "": "''", "my bed.tif": "'my bed.tif'", "a$b": "'a$b'", "Ann's": `'Ann'\''s'`,
	} {
		if got := Quote(text); got != want {
			t.Errorf("Quote(%q) = %s, want %s", text, got, want)
		}
	}
}
