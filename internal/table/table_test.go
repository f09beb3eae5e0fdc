package table_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/table"
)

// points reads x, y and z, by name if there is a header and by position if not.
func points(src io.Reader) (rows [][3]float64, err error) {
	r, err := table.NewPoints(src, "t.csv", false)
	if err != nil {
		return nil, err
	}
	for r.Next() {
		rows = append(rows, r.Point)
	}
	return rows, r.Err()
}

func TestEveryWayOfSavingGivesTheSameRows(t *testing.T) {
	want := [][3]float64{{1.5, 5400000.25, -3}, {4.125, 6, 0.5}}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("x\ty\tz\r\n1.5\t5400000.25\t-3\r\n4.125\t6\t0.5\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"bare":              "1.5,5400000.25,-3\n4.125,6,0.5",
		"byte-order mark":   "\ufeff1.5,5400000.25,-3\r\n4.125,6,0.5\r\n",
		"UTF-16":            utf16,
		"CR alone":          "x,y,z\r1.5,5400000.25,-3\r4.125,6,0.5\r",
		"comma and space":   "1.5, 5400000.25 , -3\n4.125, 6, 0.5\n",
		"semicolon":         "sep=;\nX;Y;Z\n1,5;5400000,25;-3\n4,125;6;0,5\n",
		"semicolon, points": "1.5;5400000.25;-3\n4.125;6;0.5\n",
		"bars":              "1.5|5400000.25|-3\n4.125|6|0.5\n",
		"aligned":           "    x          y    z\n  1.5 5400000.25   -3  \n4.125 \t        6  0.5\n",
		"spaces, commas":    "1,5 5400000,25 -3\n4,125 6 0,5\n",
		"quoted":            "\"x\",\"y\",\"z\"\n\"1,5\",\"5400000,25\",\"-3\"\n\"4,125\",\"6\",\"0,5\"\n",
		"thousands":         "1.5,\"5,400,000.25\",\u22123\n4.125,6,0.5\n",
		"German thousands":  "1,5;5.400.000,25;-3\n4,125;6;0,5\n",
		"French thousands":  "1,5;5\u202f400\u202f000,25;-3\n4,125;6;0,5\n",
		"titles":            "Survey of \"the bay\", 2024,,\n,,\n\nZ (m),x,Y\nm,m,m\n-3,1.5,5400000.25\n,,\n \n0.5,4.125,6\n\n",
		"dated title":       "Survey 12 3 2024\n1.5 5400000.25 -3\n4.125 6 0.5\n",
		"count line":        "2\n1.5 5400000.25 -3\n4.125 6 0.5\n",
		"NumPy":             "# z x y\n-3 1.5 5400000.25\n# 7 8 9\n0.5 4.125 6\n",
		"CloudCompare":      "//Z,X,Y\n-3,1.5,5400000.25\n0.5,4.125,6\n",
		"pandas":            ",x,y,z\n0,1.5,5400000.25,-3\n1,4.125,6,0.5\n",
		"numbered":          "#,x,y,z\n#1,1.5,5400000.25,-3\n#2,4.125,6,0.5\n",
		"second column":     ",1.5,5400000.25,-3\n,4.125,6,0.5\n",
		"notes":             "x,y,z,note\n1.5,5400000.25,-3,\"caf\xe9; two\nlines\"\n4.125,6,0.5,\n",
	} {
		got, err := points(iotest.OneByteReader(strings.NewReader(text)))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestErrorsNameTheirPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"title\r\n\r\nx,y,z\r\n1,2,3\r\n\r\n4,5 m,6\r\n": `t.csv, row 6, column 2 (y): "5 m" is not a number`,
		"1,2,oops\n4,5,6\n":                   `row 1, column 3: "oops" is not a number`,
		"1 2\n4 5 6\n":                        "row 1, column 3: it is empty",
		"1\t2\t3\t9\n4\t\t6\t9\n":             "row 2, column 2: it is empty",
		"x,y,z\n1,5,2,5,3,5\n":                "row 2: it has 6 fields, but the header has 3",
		"1.5\t1,234\t3\n":                     `"1,234" could be a fraction or thousands`,
		"1,5;1.234;3\n":                       `"1.234" could be a fraction or thousands`,
		"1,2,3\n#N/A,5,6\n":                   `row 2, column 1: "#N/A" is not a number`,
		"1,2,3\n4,5,6,\"open\n7,8,9\n":        "row 2: a quote is out of place",
		"n,x,y,z\n6\" pick,1,2,3\nb,4,5,6\n":  "row 2: a quote is out of place",
		"lat,lon,z\n54°0'1\"N,3°0'2\"E,5\n":   "row 2: a quote is out of place",
		"name,x,y,z\na,1,2,3\nTotal:,1,2,3\n": `row 3: "Total:" sums up other rows`,
		"PK\x03\x04\x00\x00":                  "not a text table",
		"only words here\n":                   "found no table",
		"":                                    "found no table",
	} {
		if _, err := points(strings.NewReader(text)); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want bad input with %q", text, err, want)
		}
	}
}

type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return copy(p, bytes.Repeat([]byte{'7'}, len(p))), nil
}

func TestAnEndlessRowIsRefusedEarly(t *testing.T) {
	var src endless
	_, err := points(io.MultiReader(strings.NewReader("1,2,3\n"), &src))
	if err == nil || !strings.Contains(err.Error(), "after row 1: a row is longer") || src.read > 2<<20 {
		t.Errorf("after %d bytes: %v", src.read, err)
	}
}

func TestAFailedReadIsNotTheEnd(t *testing.T) {
	src := io.MultiReader(strings.NewReader(strings.Repeat("1,2,3\n", 30000)), iotest.ErrReader(io.ErrUnexpectedEOF))
	if _, err := points(src); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
}

func TestWrittenNumbersReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		separator := rapid.SampledFrom([]string{",", ", ", ";", "\t", " ", "  "}).Draw(t, "separator")
		ending := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ending")
		mark := "."
		if separator[0] != ',' && rapid.Bool().Draw(t, "decimal comma") {
			mark = ","
		}
		want := [][3]float64{{0.5, 0, 0}}
		for _, v := range rapid.SliceOfN(rapid.Float64Range(-1e7, 1e7), 1, 8).Draw(t, "values") {
			want = append(want, [3]float64{v, float64(int(v)) / 8, 1})
		}
		var text strings.Builder
		for _, row := range want {
			for i, v := range row {
				text.WriteString(strings.Replace(strconv.FormatFloat(v, 'g', -1, 64), ".", mark, 1) + []string{separator, separator, ending}[i])
			}
		}
		copies := rapid.SampledFrom([]int{1, 1, 1, 1000}).Draw(t, "copies") // past the part that is sniffed
		got, err := points(strings.NewReader(strings.Repeat(text.String(), copies)))
		if err != nil || !slices.Equal(got, slices.Repeat(want, copies)) {
			t.Fatalf("%q gave %d rows, %v", text.String(), len(got), err)
		}
	})
}

func TestShortDecimalsRoundAsStrconvDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`-?[0-9]{1,9}\.[0-9]{0,9}`).Draw(t, "number")
		want, _ := strconv.ParseFloat(text, 64)
		if got, err := points(strings.NewReader(text + ",0,0")); err != nil || got[0][0] != want {
			t.Fatalf("got %v, %v", got, err)
		}
	})
}

func FuzzReader(f *testing.F) {
	for _, seed := range []string{"x,y,z\n1,2,3\n", "t\r;1,5;2.000,5;3\r", "# x y z\n1\t2 \"3\"\n", "\xff\xfe1\x00,\x002\x00,\x003\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rows, err := points(strings.NewReader(text))
		if err != nil && !errors.Is(err, input.ErrBad) {
			t.Fatalf("%v is not bad input", err)
		}
		if lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r"); len(rows) > lines {
			t.Fatalf("%d rows from %d lines", len(rows), lines)
		}
	})
}

func BenchmarkReader(b *testing.B) {
	var text bytes.Buffer
	for i := range 100000 {
		fmt.Fprintf(&text, "%d.5 %d.5 -%d.125\n", 512000+i%300, 5400000+i/300, i%97)
	}
	b.SetBytes(int64(text.Len()))
	for b.Loop() {
		if _, err := points(bytes.NewReader(text.Bytes())); err != nil {
			b.Fatal(err)
		}
	}
}
