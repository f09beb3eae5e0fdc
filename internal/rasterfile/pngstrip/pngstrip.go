package pngstrip

import (
	"context"
	"io"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/pipeline"
)

// Kind is the layout of a pixel.
type Kind struct{ depth, colourType, bytes uint8 }

// The kinds of pixel. Gray16 is big-endian, and RGBA is not premultiplied.
var (
	Gray8  = Kind{8, 0, 1}
	Gray16 = Kind{16, 0, 2}
	RGB    = Kind{8, 2, 3}
	RGBA   = Kind{8, 6, 4}
)

// Image describes a picture. The file's bytes depend on its strips, but not on the threads.
type Image struct {
	Kind          Kind
	Width, Height int
	StripRows     int // for [Write]
	Content       Content
}

// Content says what pixels are like, and so how they are best packed.
type Content uint8

// The kinds of content.
const (
	Smooth  Content = iota // differences between neighbours are deflated
	Rough                  // those differences seldom repeat, so they are only Huffman-coded
	Patches                // bytes below 4 in long runs, which are coded as runs
	Noise                  // neighbours say nothing of each other, so bytes are only Huffman-coded
	Raw                    // nothing is compressed
)

// Painter fills the rows from top up to bottom, which follow each other in pixels without gaps.
type Painter func(pixels []byte, top, bottom int) error

// Write writes a picture. Each thread calls newPainter once, and strips are begun from the top down.
func Write(ctx context.Context, w io.Writer, img Image, threads int, newPainter func(context.Context) Painter) error {
	newWorker := func(ctx context.Context) pipeline.Work[Strip] {
		paint, encoder, pixels := newPainter(ctx), NewEncoder(img), make([]byte, img.stride()*img.StripRows)
		return func(i int, s *Strip) error {
			top := i * img.StripRows
			rows := min(img.StripRows, img.Height-top)
			if err := paint(pixels[:rows*img.stride()], top, top+rows); err != nil {
				return err
			}
			return encoder.Encode(s, pixels[:rows*img.stride()], top)
		}
	}
	out := NewWriter(w, img)
	return pipeline.Run(ctx, exact.CeilDiv(img.Height, img.StripRows), threads, newWorker, func(_ int, s *Strip) error { return out.Append(s) })
}

func (img Image) stride() int { return img.Width * int(img.Kind.bytes) }
