package geotiff

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/raster"
)

// Layout is all that there is to a file but its cells.
type Layout struct {
	Format
	// Grid is in the coordinates of CRS. It may be rotated or mirrored.
	Grid raster.Grid
	CRS  geo.CRS
	// Heights says that the cells are heights in metres. The file then states that unit, and the vertical
	// datum of CRS.
	Heights bool
}

// fullSize is the level of the raster itself, which comes straight after the header.
func (l Layout) fullSize() level { return level{l.Grid.Cols, l.Grid.Rows, headerSize} }

// Room says where a file's tiles belong, for a caller that puts them there itself and then calls
// [ResumeWriter]: their sizes as little-endian uint32 values from one offset, and the tiles, without
// gaps, from the other.
func (l Layout) Room() (sizesAt, tilesAt int64) {
	return l.fullSize().sizeAt(0), l.fullSize().firstTileAt()
}

// File is where a Writer writes, such as an [os.File] opened for reading and writing.
type File interface {
	io.ReaderAt
	io.WriterAt
}

// headerSize is the room for either kind of header. The header and the directories are written
// last, when the size is known, so a file is BigTIFF exactly when it would pass 4 GiB.
const headerSize = 16

// Writer lays compressed tiles into a file.
type Writer struct {
	file         File
	layout       Layout
	levels       []level // the full-size image, then its overviews
	sizes, tiles *bufio.Writer
	appended     int // tiles of the last level
	end          int64
	classicLimit int64
}

// NewWriter starts a GeoTIFF in an empty file.
func NewWriter(f File, l Layout) (*Writer, error) { return ResumeWriter(f, l, 0) }

// ResumeWriter goes on with a file that had the given number of tiles at a call of [Writer.Flush].
// Whatever was written after that call is overwritten.
func ResumeWriter(f File, l Layout, tiles int) (*Writer, error) {
	full := l.fullSize()
	if min(full.cols, full.rows) < 1 || max(full.cols, full.rows) > math.MaxInt32 || full.tiles() > math.MaxInt32 {
		return nil, fmt.Errorf("a GeoTIFF cannot hold %d × %d cells", full.cols, full.rows)
	}
	if tiles < 0 || tiles > full.tiles() {
		return nil, fmt.Errorf("cannot resume after tile %d of %d", tiles, full.tiles())
	}
	end := full.firstTileAt()
	for tile, err := range full.spans(f, 0, tiles, end) {
		if err != nil || tile.size == 0 {
			return nil, errors.Join(errLostTiles, err)
		}
		end = tile.end()
	}
	if tiles > 0 {
		if _, err := f.ReadAt(make([]byte, 1), end-1); err != nil {
			return nil, errors.Join(errLostTiles, err)
		}
	}
	w := &Writer{
		file: f, layout: l, classicLimit: math.MaxUint32,
		sizes: bufio.NewWriter(nil), tiles: bufio.NewWriterSize(nil, 1<<16),
	}
	w.begin(full, tiles, end)
	return w, nil
}

var errLostTiles = errors.New("the file to resume has lost some of its tiles")

// begin directs Append to a level whose first tiles are in place and end at the given byte.
func (w *Writer) begin(l level, appended int, end int64) {
	w.levels, w.appended, w.end = append(w.levels, l), appended, end
	w.sizes.Reset(io.NewOffsetWriter(w.file, l.sizeAt(appended)))
	w.tiles.Reset(io.NewOffsetWriter(w.file, end))
}

func (w *Writer) last() level { return w.levels[len(w.levels)-1] }

// Append adds the next tile in row order, as an [Encoder] of the layout's format made it.
func (w *Writer) Append(tile []byte) error {
	if w.appended == w.last().tiles() {
		return fmt.Errorf("the raster has only %d tiles", w.appended)
	}
	if _, err := w.sizes.Write(binary.LittleEndian.AppendUint32(w.sizes.AvailableBuffer(), uint32(len(tile)))); err != nil {
		return err
	}
	w.appended++
	w.end += int64(len(tile))
	_, err := w.tiles.Write(tile)
	return err
}

// Flush hands every appended tile to the file.
func (w *Writer) Flush() error {
	if err := w.tiles.Flush(); err != nil {
		return err
	}
	return w.sizes.Flush()
}

// flushWhole is Flush for a level that must be complete.
func (w *Writer) flushWhole() error {
	if w.appended < w.last().tiles() {
		return fmt.Errorf("the raster has %d of its %d tiles", w.appended, w.last().tiles())
	}
	return w.Flush()
}

// Close completes the GeoTIFF. It leaves the file open.
func (w *Writer) Close() error {
	if err := w.flushWhole(); err != nil {
		return err
	}
	at, directories, err := w.directories(classic)
	if err != nil {
		return err
	}
	if at+int64(len(directories)) > w.classicLimit {
		return w.writeTail(big)
	}
	return w.writeTail(classic)
}
