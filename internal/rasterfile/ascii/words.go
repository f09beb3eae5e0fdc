package ascii

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"math"

	"github.com/clast-rocks/clast/internal/digits"
	"github.com/clast-rocks/clast/internal/input"
)

// words steps through text that white space divides.
type words struct {
	blocks *bufio.Scanner // of whole words
	text   []byte         // the rest of the block, from the current word on; empty at the end
	line   int
	mark   byte // the decimal mark that was last seen
}

func newWords(file io.ReaderAt, size int64) *words {
	w := &words{blocks: bufio.NewScanner(input.WithoutBOM(io.NewSectionReader(file, 0, size))), line: 1, mark: '.'}
	w.blocks.Buffer(make([]byte, input.BlockBytes), input.BlockBytes)
	w.blocks.Split(func(data []byte, atEOF bool) (end int, block []byte, err error) {
		for end = len(data); !atEOF && end > 0 && data[end-1] > ' '; {
			end--
		}
		if end == 0 {
			return 0, nil, nil
		}
		return end, data[:end], nil
	})
	w.skip(0)
	return w
}

func (w *words) atEnd() bool { return len(w.text) == 0 }

func (w *words) word() []byte {
	end := 0
	for end < len(w.text) && w.text[end] > ' ' {
		end++
	}
	return w.text[:end]
}

func (w *words) next() { w.skip(len(w.word())) }

// skip passes over n bytes and any white space after them.
func (w *words) skip(n int) {
	for {
		for text := w.text; n < len(text); n++ {
			if text[n] > ' ' {
				w.text = w.text[n:]
				return
			} else if text[n] == '\n' {
				w.line++
			}
		}
		if w.text, n = nil, 0; !w.blocks.Scan() {
			return
		}
		w.text = w.blocks.Bytes()
	}
}

func (w *words) err() error {
	if errors.Is(w.blocks.Err(), bufio.ErrTooLong) {
		return input.Errorf("line %d is not a row of numbers: separate the values by spaces", w.line)
	}
	return w.blocks.Err()
}

// number reads the current word. Like GDAL it takes a decimal comma, and null for nodata.
func (w *words) number() (float64, error) {
	word := w.word()
	if bytes.EqualFold(word, []byte("null")) || bytes.EqualFold(word, []byte("-nan")) {
		return math.NaN(), nil
	}
	plain := word
	if bytes.IndexByte(word, ',') >= 0 {
		plain, w.mark = bytes.Replace(word, []byte(","), []byte("."), 1), ','
	} else if bytes.IndexByte(word, '.') >= 0 {
		w.mark = '.'
	}
	v, err := digits.ParseFloat(plain)
	if err != nil {
		return 0, input.Errorf("line %d: %.40q is not a number: mend it, or export the grid again", w.line, word)
	}
	return v, nil
}

// take reads the current word as number does, and moves to the next.
func (w *words) take() (float64, error) {
	if v, n := digits.ScanBytes(w.text, w.mark); n > 0 && n < len(w.text) && w.text[n] <= ' ' {
		w.skip(n)
		return v, nil
	}
	v, err := w.number()
	w.next()
	return v, err
}
