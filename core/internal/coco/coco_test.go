package coco

import (
	"bytes"
	"encoding/json"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core/sonar"
)

// decode gives the pixels of a compressed mask in column order.
func decode(text string) (pixels []bool) {
	var counts []int
	for n, shift, i := 0, 0, 0; i < len(text); i++ {
		c := int(text[i] - '0')
		if n, shift = n|c&0x1f<<shift, shift+5; c&0x20 != 0 {
			continue
		}
		if n -= c & 0x10 << (shift - 4); len(counts) > 2 {
			n += counts[len(counts)-2]
		}
		pixels = append(pixels, slices.Repeat([]bool{len(counts)%2 == 1}, n)...)
		counts, n, shift = append(counts, n), 0, 0
	}
	return pixels
}

func TestAnyMaskReadsBackWithItsAreaAndBox(t *testing.T) {
	var batch Batch
	rapid.Check(t, func(t *rapid.T) {
		img := Image{ID: 7, Width: rapid.IntRange(1, 9).Draw(t, "width"), Height: rapid.IntRange(1, 90).Draw(t, "height")}
		want, label := make([]bool, img.Width*img.Height), sonar.Label{ID: 42}
		var box image.Rectangle
		for _, at := range rapid.SliceOfN(rapid.IntRange(0, len(want)-1), 1, 200).Draw(t, "pixels") {
			want[at] = true
		}
		for i := range want {
			if col, row := i%img.Width, i/img.Width; want[col*img.Height+row] {
				label.Runs = append(label.Runs, sonar.Run{Row: int32(row), From: int32(col), To: int32(col + 1), Class: sonar.Highlight + uint8(i%2)})
				box = box.Union(image.Rect(col, row, col+1, row+1))
			}
		}
		classes, out := Classes{Names: []string{`a "b" \ c`}, Index: map[string]int{"": 0}}, new(bytes.Buffer)
		batch.Reset()
		batch.Add(&label, &img, &classes)
		batch.Add(&label, &img, &classes)
		w := Writer{Out: out}
		if w.Begin(classes) != nil || w.Append(&batch) != nil || End(out, []Image{img}) != nil {
			t.Fatal("cannot write")
		}
		var file struct {
			Categories  []struct{ Name string }
			Annotations []struct {
				ID, Area     int
				BBox         [4]int
				Segmentation struct{ Counts string }
			}
		}
		if err := json.Unmarshal(out.Bytes(), &file); err != nil {
			t.Fatal(err)
		}
		a := file.Annotations[1]
		if a.ID != 2 || a.Area != len(label.Runs) || a.BBox != [4]int{box.Min.X, box.Min.Y, box.Dx(), box.Dy()} ||
			!slices.Equal(decode(a.Segmentation.Counts), want) || file.Categories[0].Name != classes.Names[0] {
			t.Fatalf("wrote %s for %v", out, want)
		}
	})
}
