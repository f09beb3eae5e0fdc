package geotiff

import (
	"cmp"
	"fmt"
	"image"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/rasterfile"
)

// blocks says how a band's bytes are stored. A strip is a block as wide as the image.
type blocks struct {
	cells          image.Rectangle
	size           image.Point
	tiled          bool
	offsets, sizes entry
	scheme         uint16
	predictor      int
	pixelBits      int // from one value of the band to the next
	plane          int // the bands whose blocks come first in the tables
}

func (b *blocks) across() int { return exact.CeilDiv(b.cells.Dx(), b.size.X) }

func (b *blocks) count() int { return b.across() * exact.CeilDiv(b.cells.Dy(), b.size.Y) }

func (b *blocks) rowSize() int { return exact.CeilDiv(b.size.X*b.pixelBits, 8) }

// seekable reports whether any run of cells can be read by itself.
func (b *blocks) seekable() bool { return b.scheme == schemeNone && b.pixelBits%8 == 0 }

// bounds is the part of the image that a block holds.
func (b *blocks) bounds(index int) image.Rectangle {
	corner := image.Pt(index%b.across()*b.size.X, index/b.across()*b.size.Y)
	return image.Rectangle{corner, corner.Add(b.size)}.Intersect(b.cells)
}

func readBlocks(f *fields, cells image.Rectangle, s samples) (*blocks, error) {
	b := &blocks{
		cells: cells, size: image.Pt(cells.Dx(), min(cmp.Or(f.first(tagRowsPerStrip, 0), cells.Dy()), cells.Dy())),
		offsets: f.entries[tagStripOffsets], sizes: f.entries[tagStripSizes],
		scheme: uint16(f.first(tagCompression, schemeNone)), predictor: f.first(tagPredictor, predictorNone),
		pixelBits: s.bits * s.perPixel, plane: s.plane,
	}
	if _, b.tiled = f.entries[tagTileWidth]; b.tiled {
		b.size = image.Pt(f.first(tagTileWidth, 0), f.first(tagTileHeight, 0))
		b.offsets, b.sizes = f.entries[tagTileOffsets], f.entries[tagTileSizes]
	}
	switch b.scheme {
	case schemeOldDeflate:
		b.scheme = schemeDeflate
	case schemeNone, schemePackBits:
		b.predictor = predictorNone // libtiff neither applies nor undoes one here
	}
	const maxRowSize = 8 * rasterfile.MaxSide
	switch {
	case f.err != nil:
		return nil, f.err
	case greatestRatio(b.scheme) == 0:
		return nil, &rasterfile.UnsupportedError{What: "TIFF with " + schemeName(b.scheme) + " compression"}
	case b.predictor < predictorNone || b.predictor > predictorFloat || b.predictor != predictorNone && s.bits < 8:
		return nil, &rasterfile.UnsupportedError{What: fmt.Sprintf("TIFF with predictor %d", b.predictor)}
	case min(b.size.X, b.size.Y) < 1 || max(b.size.X, b.size.Y) > rasterfile.MaxSide:
		return nil, damaged("its tiles have an impossible size")
	case b.rowSize() > maxRowSize:
		return nil, &rasterfile.UnsupportedError{What: "TIFF with rows of over 16 MiB"}
	}
	return b, b.checkTables(f.tiff)
}

func schemeName(scheme uint16) string {
	names := map[uint16]string{6: "JPEG", 7: "JPEG", 34712: "JPEG 2000", 34887: "LERC", 34925: "LZMA", 50001: "WebP", 50002: "JPEG XL", 52546: "JPEG XL"}
	return cmp.Or(names[scheme], fmt.Sprintf("type %d", scheme))
}

// locate gives n blocks' places in the file. A block that was never written has size 0.
func (b *blocks) locate(t *tiff, first, n int) ([]span, error) {
	first += b.plane * b.count()
	offsets, err := t.integersAt(b.offsets, int64(first), int64(n))
	if err != nil {
		return nil, err
	}
	sizes, err := t.integersAt(b.sizes, int64(first), int64(n))
	spans := make([]span, len(sizes))
	for i, size := range sizes {
		spans[i] = span{offsets[i], size}
	}
	return spans, err
}

// checkTables finds a cut file, or one that claims more than it can hold, before any cell is read.
func (b *blocks) checkTables(t *tiff) error {
	const batch = 4096
	count, ratio := b.count(), greatestRatio(b.scheme)
	for first := 0; first < count; first += batch {
		spans, err := b.locate(t, first, min(batch, count-first))
		if err != nil {
			return err
		}
		for i, s := range spans {
			if s.size > 0 && (s.end() > t.size || s.size < int64(b.bounds(first+i).Dy()*b.rowSize())/ratio) {
				return damaged(fmt.Sprintf("block %d of %d is not all there", first+i+1, count))
			}
		}
	}
	return nil
}

// cheapSize is the size of the rectangles that are cheap to read one by one: [rasterfile.Header.Block].
func (b *blocks) cheapSize() image.Point {
	// Small tiles are taken several at a time.
	group := image.Pt(b.size.X*exact.CeilDiv(128, b.size.X), b.size.Y*exact.CeilDiv(128, b.size.Y))
	switch {
	case b.tiled && group.X*group.Y <= 1024*1024:
		return group
	case b.seekable():
		return image.Pt(1024, 64) // any rectangle will do, at one read a row
	default:
		return image.Point{}
	}
}
