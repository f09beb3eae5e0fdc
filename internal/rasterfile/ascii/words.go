package ascii

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"math"
	"strconv"

	"github.com/clast-rocks/clast/internal/input"
)

// words steps through text that white space divides.
type words struct {
	scanner *bufio.Scanner
	word    []byte // nil at the end
	line    int
}

func newWords(file io.ReaderAt, size int64) *words {
	const bufferSize = 1 << 16
	raw := bufio.NewReaderSize(io.NewSectionReader(file, 0, size), bufferSize)
	w := &words{scanner: bufio.NewScanner(input.WithoutBOM(raw)), line: 1}
	w.scanner.Buffer(make([]byte, bufferSize), bufferSize)
	w.scanner.Split(w.split)
	w.next()
	return w
}

// split is bufio.ScanWords for ASCII, which is three times as fast, and counts lines.
func (w *words) split(data []byte, atEOF bool) (advance int, word []byte, err error) {
	start := 0
	for ; start < len(data) && data[start] <= ' '; start++ {
		if data[start] == '\n' {
			w.line++
		}
	}
	end := start
	for end < len(data) && data[end] > ' ' {
		end++
	}
	if start == end || end == len(data) && !atEOF {
		return start, nil, nil
	}
	return end, data[start:end], nil
}

func (w *words) next() {
	w.word = nil
	if w.scanner.Scan() {
		w.word = w.scanner.Bytes()
	}
}

func (w *words) err() error {
	if errors.Is(w.scanner.Err(), bufio.ErrTooLong) {
		return input.Errorf("line %d is not a row of numbers: separate the values by spaces", w.line)
	}
	return w.scanner.Err()
}

// number reads the current word. Like GDAL it takes a decimal comma, and null for nodata.
func (w *words) number() (float64, error) {
	v, err := strconv.ParseFloat(string(w.word), 64)
	if err == nil {
		return v, nil
	}
	if bytes.EqualFold(w.word, []byte("null")) || bytes.EqualFold(w.word, []byte("-nan")) {
		return math.NaN(), nil
	}
	if v, err = strconv.ParseFloat(string(bytes.Replace(w.word, []byte(","), []byte("."), 1)), 64); err != nil {
		return 0, input.Errorf("line %d: %.40q is not a number: mend it, or export the grid again", w.line, w.word)
	}
	return v, nil
}

// cell is number for a value that needs only the precision of a float32.
func (w *words) cell() (float32, error) {
	if v, ok := parsePlain(w.word); ok {
		return float32(v), nil
	}
	v, err := w.number()
	return float32(v), err
}

// parsePlain reads a decimal without an exponent, to within a few parts in 10¹⁶. GDAL prints twenty
// digits of each cell, on which strconv is several times slower.
func parsePlain(word []byte) (v float64, ok bool) {
	word, negative := bytes.CutPrefix(word, []byte("-"))
	whole, point, last := uint64(0), len(word), -1 // last is the index of the last digit in whole
	for i, c := range word {
		switch {
		case c == '.' && point == len(word):
			point = i
		case c < '0' || c > '9':
			return 0, false
		case whole < 1e18:
			whole, last = whole*10+uint64(c-'0'), i
		}
	}
	if last < 0 || last < point-1 {
		return 0, false
	}
	if v = float64(whole) / math.Pow10(max(last-point, 0)); negative {
		v = -v
	}
	return v, true
}
