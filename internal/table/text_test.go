package table

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"
)

func TestFreeTextStaysTextAndReadsBack(t *testing.T) {
	for _, text := range []string{
		"rock", "a, b", `5" stone`, `"`, "=1+2", "+x", "-", "-5", "@home", "＝1", "'=1", "''=1", "'", "'tis", "NA", "'NA", "None",
		"1,5", "1,234", "a;b;c;d;e;f;g", "a|b|c|d|e|f", "a b c d e f g", "# no", "two\nlines", "größer",
	} {
		file := []byte("x,length,label\n")
		for range 3 {
			file = append(AppendFreeText(append(file, "1.250,2.500,"...), text), '\n')
		}
		rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
		if err != nil || len(rows) != 4 || strings.ContainsAny(rows[1][2][:1], "=+-@") || !strings.HasSuffix(rows[1][2], text) {
			t.Errorf("%q is written as %q: %v", text, rows, err)
		}
		r, err := NewReader(bytes.NewReader(file), "t.csv", func(h Header) bool { return h.Has(X, Length) })
		if err != nil || !r.Next() {
			t.Fatalf("%q: %v", text, err)
		}
		if x, err := r.Float(0); x != 1.25 || r.FreeText(2) != text {
			t.Errorf("%q reads back as %q, beside %v: %v", text, r.FreeText(2), x, err)
		}
	}
}
