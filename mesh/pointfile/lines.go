package pointfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/clast-rocks/clast/internal/digits"
	"github.com/clast-rocks/clast/internal/input"
)

const maxLineBytes = 16 << 20

// lines walks text that may end its lines with LF, CR LF or CR.
type lines struct {
	*bufio.Scanner
	name   string
	number int
}

func newLines(r io.Reader, name string, before int) *lines {
	l := &lines{bufio.NewScanner(input.WithLF(r)), name, before}
	l.Buffer(make([]byte, input.BlockBytes), maxLineBytes)
	searched := 0 // bufio.ScanLines would search a long line again after every read
	l.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if end := bytes.IndexByte(data[searched:], '\n'); end >= 0 {
			end, searched = searched+end, 0
			return end + 1, data[:end], nil
		} else if !atEOF {
			searched = len(data)
			return 0, nil, nil
		}
		searched = 0
		return bufio.ScanLines(data, atEOF)
	})
	return l
}

// next splits the next line into words, skipping comments and empty lines. At the end there are no words.
func (l *lines) next(words [][]byte) ([][]byte, error) {
	for words = words[:0]; len(words) == 0 && l.Scan(); {
		l.number++
		if line := l.Bytes(); len(line) > input.BlockBytes {
			words = slices.Grow(words, len(line)/2+1) // append would leave four times as much behind
		}
		words = appendWords(words, l.Bytes())
	}
	if err := l.Err(); errors.Is(err, bufio.ErrTooLong) {
		return nil, input.Errorf("%s, line %d: it is longer than %d MiB; put each vertex and each face on a line of its own", l.name, l.number+1, maxLineBytes>>20)
	} else if err != nil {
		return nil, input.Errorf("cannot read %s after line %d: %w", l.name, l.number, err)
	}
	return words, nil
}

// appendWords appends the words before any comment.
func appendWords(words [][]byte, line []byte) [][]byte {
	for len(line) > 0 {
		n := digits.WordLength(line)
		if n < len(line) && line[n] != ' ' && line[n] != '\t' { // a comment, or text that may hold other white space
			text, _, _ := bytes.Cut(line, []byte("#"))
			return slices.AppendSeq(words, bytes.FieldsSeq(text))
		}
		if n > 0 {
			words = append(words, line[:n])
		}
		line = line[min(n+1, len(line)):]
	}
	return words
}

func (l *lines) errorf(format string, args ...any) error {
	return input.Errorf("%s, line %d: "+format, append([]any{l.name, l.number}, args...)...)
}

func (l *lines) coordinate(word []byte) (float64, error) {
	v, err := digits.ParseFloat(word)
	if !isFinite(v) {
		return 0, l.errorf(notFinite, v)
	}
	if err != nil {
		return 0, l.errorf("%.40q is not a number; write it as in 12.5", word)
	}
	return v, nil
}

// addVertex adds the point whose coordinates are the first three of some words on the current line.
func (c *cloud) addVertex(l *lines, words [][]byte) (err error) {
	if len(words) < 3 {
		return l.errorf("a vertex has %d coordinates; give x, y and z", len(words))
	}
	var p [3]float64
	for axis := range p {
		if p[axis], err = l.coordinate(words[axis]); err != nil {
			return err
		}
	}
	return c.add(p[0], p[1], p[2])
}
