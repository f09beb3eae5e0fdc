package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

// maxShown keeps the error for a thoroughly wrong file readable.
const maxShown = 50

// findings collects what there is to say about one scene. A key's path, as in "bottom.rocks[0].d_min",
// ties what the decoder knows (lines) to what the resolver knows (rules).
type findings struct {
	file            string
	lines           map[string]int
	faulty          map[string]bool
	mistakes        []mistake
	count           int
	cutShort        bool // a long list was not read to its end
	notes, warnings []string
}

type mistake struct {
	line int
	text string
}

func newFindings(file string) *findings {
	return &findings{file: file, lines: map[string]int{}, faulty: map[string]bool{}}
}

// line is where a key stands or, if it was not written, the block that would hold it.
func (f *findings) line(path string) int {
	for ; path != ""; path = parent(path) {
		if line, ok := f.lines[path]; ok {
			return line
		}
	}
	return 0
}

func parent(path string) string { return path[:max(strings.LastIndexAny(path, ".["), 0)] }

func child(path, key string) string {
	if path == "" || key == "" || key[0] == '[' {
		return path + key
	}
	return path + "." + key
}

func index(i int) string { return fmt.Sprintf("[%d]", i) }

// locate puts file, line and key before a message, in the form that editors jump to.
func (f *findings) locate(line int, path, text string) string {
	place := f.file
	switch {
	case line > 0 && place != "":
		place = fmt.Sprintf("%s:%d", place, line)
	case line > 0:
		place = fmt.Sprintf("line %d", line)
	}
	parts := slices.DeleteFunc([]string{place, path, text}, func(s string) bool { return s == "" })
	return strings.Join(parts, ": ")
}

func (f *findings) add(line int, path, text string) {
	f.count++
	if len(f.mistakes) < maxShown {
		f.mistakes = append(f.mistakes, mistake{line, f.locate(line, path, text)})
	}
}

// err lists the mistakes in the file's order, or is nil.
func (f *findings) err() error {
	if f.count == 0 {
		return nil
	}
	slices.SortStableFunc(f.mistakes, func(a, b mistake) int { return cmp.Compare(a.line, b.line) })
	var lines []string
	if f.cutShort {
		lines = append(lines, fmt.Sprintf("the scene has at least %d mistakes:", f.count))
	} else if f.count > 1 {
		lines = append(lines, fmt.Sprintf("the scene has %d mistakes:", f.count))
	}
	return f.errAfter(lines, maxShown)
}

// errAfter lists the first so many mistakes, under some lines.
func (f *findings) errAfter(lines []string, most int) error {
	for _, m := range f.mistakes[:min(len(f.mistakes), most)] {
		lines = append(lines, m.text)
	}
	if f.count > most {
		lines = append(lines, "and more")
	}
	return input.Errorf("%s", strings.Join(lines, "\n  "))
}
