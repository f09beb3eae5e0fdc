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

// Classes are the distinct labels of a scene's labelled groups and their listed rocks, in the order that they first
// appear.
type Classes struct {
	Names []string
	// Index is each name's place in Names. COCO's category is one more than that.
	Index map[string]int
}

// ClassesOf gives a scene without labelled rocks the one class "rock", since readers expect at least one.
func ClassesOf(s *scene.Scene) Classes {
	c := Classes{Index: map[string]int{}}
	add := func(name string) {
		if _, known := c.Index[name]; !known {
			c.Index[name], c.Names = len(c.Names), append(c.Names, name)
		}
	}
	for i := range s.Groups {
		g := &s.Groups[i]
		if g.Unlabelled {
			continue
		} else if g.Traits == nil {
			add(g.Label)
			continue
		}
		for j := range g.Listed {
			add(g.TraitsOf(g.Listed[j]).Label)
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

// AnnotationBytes is the usual length of an annotation.
const AnnotationBytes = 280

// Writer writes one file, with an annotation on each line. Call Begin, then Append for each batch,
// and then [End]. To go on with a file that was begun before, set Count in place of calling Begin.
type Writer struct {
	Out io.Writer
	// Count is the number of annotations so far, and the id of the last.
	Count int64

	lines []byte
}

// Begin writes all that comes before the annotations.
func (w *Writer) Begin(classes Classes) error {
	head := fmt.Appendf(nil, `{"info":{"description":"Simulated sonar images, with labels computed from the model","version":%s},`, Quote("clast "+version.String()))
	head = append(head, "\n\"licenses\":[],\n\"categories\":["...)
	for i, name := range classes.Names {
		head = fmt.Appendf(appendComma(head, i > 0), `{"id":%d,"name":%s,"supercategory":"rock"}`, i+1, Quote(name))
	}
	_, err := w.Out.Write(append(head, "],\n\"annotations\":["...))
	return err
}

func appendComma(dst []byte, wanted bool) []byte {
	if wanted {
		return append(dst, ',')
	}
	return dst
}

// Quote writes text as a JSON string, which is also a valid YAML string.
func Quote(text string) []byte {
	quoted, _ := json.Marshal(text) // a string always can be
	return quoted
}

// Append numbers a batch's annotations and writes them.
func (w *Writer) Append(b *Batch) error {
	from := 0
	for i, end := range b.ends {
		w.Count++
		w.lines = digits.AppendUint(append(appendComma(w.lines, w.Count > 1), "\n{\"id\":"...), uint64(w.Count))
		w.lines, from = append(w.lines, b.text[from:end]...), end
		if len(w.lines) >= 256<<10 || i == len(b.ends)-1 {
			if _, err := w.Out.Write(w.lines); err != nil {
				return err
			}
			w.lines = w.lines[:0]
		}
	}
	return nil
}

// Copy follows Begin with the annotations of a file that a Writer wrote. They keep their ids.
func (w *Writer) Copy(file io.Reader) error {
	lines := bufio.NewScanner(file)
	lines.Buffer(make([]byte, 256<<10), math.MaxInt)
	for lines.Scan() && string(lines.Bytes()) != "]," {
		if line := lines.Bytes(); bytes.HasPrefix(line, []byte(`{"id":`)) {
			w.Count++
			if _, err := fmt.Fprintf(w.Out, "\n%s", line); err != nil {
				return err
			}
		}
	}
	return lines.Err()
}

// End writes all that comes after the annotations: the images, whose type has the fields of Image.
func End[T any](w io.Writer, images []T) error {
	out := bufio.NewWriter(w) // keeps its first error for Flush
	fmt.Fprint(out, "\n],\n\"images\":[")
	for i, image := range images {
		entry, err := json.Marshal(image)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s\n%s", appendComma(nil, i > 0), entry)
	}
	fmt.Fprint(out, "\n]}\n")
	return out.Flush()
}
