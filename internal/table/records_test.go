package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

var quickSeeds = []string{
	"x,y,z\n1,2,3\n4.5, -5e3,6\n\n7,8,9,10\n", "1 2 3\n  4  5 6  \n7 \v 8 \u00a09\n1 2\n", "z;y;x\n1,5;2;3\n4,25;5;6;\n1.500;2;3\n",
	"1\t2\t3\n4\t 5\t6\n\"7\n\"\t8\t9\n1\t\t3\n", "0,1,2\n1.5,2,3\n0,1,2\n4,5,6\n", "2\n1 2 3\n4 5 6\n1\n7 8 9\n", "1 5 6 7\n2 5 6 7\n3 5 6 7\n4 5 6 7\n",
	",1,2,3\n,4,5,6\n7,8,9,1\n", "\"1,5\",2,3\n4,5,6\n7,8,9\n", "1 2 3.25\n1 2 3.25 \n1 2 3.2", "1|2|3\n4|5|NaN\n6|7|8\"\n",
}

func FuzzRecordsAreThoseOfEncodingCSV(f *testing.F) {
	for _, seed := range quickSeeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ReplaceAll(text, "\r", "\n")
		for _, separator := range separators(text) {
			ours := newRecords(iotest.DataErrReader(io.MultiReader(strings.NewReader(text), strings.NewReader(text))), separator)
			theirs := newCSV(strings.NewReader(text+text), separator)
			for {
				got, line, err := ours.next()
				want, wantErr := theirs.Read()
				wantLine := line
				if bad, ok := errors.AsType[*csv.ParseError](wantErr); ok {
					wantLine = bad.StartLine
				} else if wantErr == nil {
					wantLine, _ = theirs.FieldPos(0)
				}
				if (err == nil) != (wantErr == nil) || line != wantLine || len(got) != len(want) || !slices.Equal(trim(got), trim(want)) {
					t.Fatalf("parted by %q: %q on line %d, %v; want %q on line %d, %v", separator, got, line, err, want, wantLine, wantErr)
				}
				if err != nil {
					break
				}
			}
		}
	})
}

func FuzzPlainRowsReadAsOthersDo(f *testing.F) {
	for i, seed := range quickSeeds {
		f.Add(seed, i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, text string, gaps bool) {
		transcript := func(plain bool) (said []string) {
			p, err := NewPoints(strings.NewReader(text), "t.pts", gaps)
			if err != nil {
				return nil
			}
			if !plain {
				p.plainFields = 0
			}
			for p.Next() {
				said = append(said, fmt.Sprint(p.Point, p.Location(1), p.IsPlain(), p.Text(0), p.Text(3)))
			}
			return append(said, fmt.Sprint(p.Err(), p.Warnings()))
		}
		if got, want := transcript(true), transcript(false); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func BenchmarkRecords(b *testing.B) {
	text := strings.Repeat("1207,512034.2817,5400210.0466,0.4312,0.3307,0.2215,131.52,0.25,rounded,granite\n", 10000)
	b.Run("records", func(b *testing.B) {
		for b.Loop() {
			for r, err := newRecords(strings.NewReader(text), ','), error(nil); err == nil; {
				_, _, err = r.next()
			}
		}
	})
	b.Run("csv", func(b *testing.B) {
		for b.Loop() {
			for r, err := newCSV(strings.NewReader(text), ','), error(nil); err == nil; {
				_, err = r.Read()
			}
		}
	})
}
