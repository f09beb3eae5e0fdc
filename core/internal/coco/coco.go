// Package coco writes sonar labels in the COCO object-detection format, as a stream: Lin and others
// (2014), "Microsoft COCO: common objects in context". Masks are compressed run lengths, as
// pycocotools reads them.
package coco

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/digits"
	"github.com/clast-rocks/clast/internal/version"
)

// Classes are the distinct labels of a scene's groups and listed rocks, in the order that they first
// appear.
type Classes struct {
	Names []string
	// Index is each name's place in Names. COCO's category is one more than that.
	Index map[string]int
}

// ClassesOf gives a scene without rocks the one class "rock", since readers expect at least one.
func ClassesOf(s *scene.Scene) Classes {
	c := Classes{Index: map[string]int{}}
	add := func(name string) {
		if _, known := c.Index[name]; !known {
			c.Index[name], c.Names = len(c.Names), append(c.Names, name)
		}
	}
	for i := range s.Groups {
		g := &s.Groups[i]
		if g.Traits == nil {
			add(g.Label)
			continue
		}
		for j := range g.Listed {
			add(g.TraitsOf(&g.Listed[j]).Label)
		}
	}
	if len(c.Names) == 0 {
		add("rock")
	}
	return c
}

// Image is an entry of a file's "images".
type Image struct {
	ID       int    `json:"id"`
	FileName string `json:"file_name"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
}

// Writer writes one file, with an annotation on each line.
type Writer struct {
	// Count is the number of annotations so far, and the id of the last.
	Count int64

	out *bufio.Writer // keeps its first error, so only the last write of each call is checked
}

// NewWriter begins a file.
func NewWriter(w io.Writer, classes Classes) *Writer {
	out := bufio.NewWriterSize(w, 256<<10)
	fmt.Fprintf(out, `{"info":{"description":"Simulated sonar images, with labels computed from the model","version":%s},`, Quote("clast "+version.String()))
	fmt.Fprint(out, "\n\"licenses\":[],\n\"categories\":[")
	for i, name := range classes.Names {
		if i > 0 {
			fmt.Fprint(out, ",")
		}
		fmt.Fprintf(out, `{"id":%d,"name":%s,"supercategory":"rock"}`, i+1, Quote(name))
	}
	fmt.Fprint(out, "],\n\"annotations\":[")
	return &Writer{out: out}
}

// Quote makes text a string of JSON, which is one of YAML too.
func Quote(text string) []byte {
	quoted, _ := json.Marshal(text) // a string always can be
	return quoted
}

// Append numbers a batch's annotations and writes them.
func (w *Writer) Append(b *Batch) (err error) {
	from := 0
	for _, end := range b.ends {
		line := w.out.AvailableBuffer()
		if w.Count++; w.Count > 1 {
			line = append(line, ',')
		}
		line = digits.AppendUint(append(line, "\n{\"id\":"...), uint64(w.Count))
		_, err = w.out.Write(append(line, b.text[from:end]...))
		from = end
	}
	return err
}

// Copy begins the annotations with those of a file that a Writer wrote, whose ids they keep.
func (w *Writer) Copy(file io.Reader) error {
	lines := bufio.NewScanner(file)
	lines.Buffer(make([]byte, 256<<10), math.MaxInt)
	for lines.Scan() && string(lines.Bytes()) != "]," {
		if line := lines.Bytes(); bytes.HasPrefix(line, []byte(`{"id":`)) {
			w.Count++
			_ = w.out.WriteByte('\n')
			if _, err := w.out.Write(line); err != nil {
				return err
			}
		}
	}
	return lines.Err()
}

// Close ends a file with its images, whose type is Image or embeds it.
func Close[T any](w *Writer, images []T) error {
	fmt.Fprint(w.out, "\n],\n\"images\":[")
	for i, image := range images {
		entry, err := json.Marshal(image)
		if err != nil {
			return err
		}
		if i > 0 {
			fmt.Fprint(w.out, ",")
		}
		fmt.Fprintf(w.out, "\n%s", entry)
	}
	fmt.Fprint(w.out, "\n]}\n")
	return w.out.Flush()
}
