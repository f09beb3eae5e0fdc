package geotiff

import (
	"bufio"
	"io"
	"slices"
)

// writeTail writes what follows the tiles, which is each level's table of offsets and then the
// directories. The header comes last: until then the file is no TIFF.
func (w *Writer) writeTail(d dialect) error {
	out := bufio.NewWriter(io.NewOffsetWriter(w.file, w.end))
	// A bufio.Writer keeps its first error for Flush.
	_, _ = out.Write(make([]byte, align(w.end)-w.end))
	for _, l := range w.levels {
		for tile, err := range l.spans(w.file, 0, l.tiles(), l.firstTileAt()) {
			if err != nil {
				return err
			}
			_, _ = out.Write(d.appendWord(out.AvailableBuffer(), tile.at))
		}
	}
	at, directories, err := w.directories(d)
	if err != nil {
		return err
	}
	_, _ = out.Write(directories)
	if err := out.Flush(); err != nil {
		return err
	}
	_, err = w.file.WriteAt(d.appendWord([]byte(d.magic), at), 0)
	return err
}

// directories encodes the chain of all levels' directories, and says where it belongs.
func (w *Writer) directories(d dialect) (at int64, chain []byte, err error) {
	offsetsAt := align(w.end)
	at = offsetsAt
	for _, l := range w.levels {
		at += int64(l.tiles() * d.word)
	}
	for i, l := range w.levels {
		offsets := entry{tag: tagTileOffsets, kind: d.offsetType, count: int64(l.tiles()), at: offsetsAt}
		sizes := entry{tag: tagTileSizes, kind: typeLong, count: int64(l.tiles()), at: l.at}
		// A table that fits in its entry must stand there.
		if l.tiles() == 1 {
			offsets.data = d.appendWord(nil, l.firstTileAt())
		}
		if 4*l.tiles() <= d.word {
			sizes.data = make([]byte, 4*l.tiles())
			if _, err := w.file.ReadAt(sizes.data, l.at); err != nil {
				return 0, nil, err
			}
		}
		entries := append(w.layout.imageEntries(l, i > 0), offsets, sizes)
		chain = append(chain, d.directory(entries, at+int64(len(chain)), i < len(w.levels)-1)...)
		offsetsAt += int64(l.tiles() * d.word)
	}
	return at, chain, nil
}

func (l Layout) imageEntries(image level, overview bool) []entry {
	entries := []entry{
		longEntry(tagWidth, image.cols), longEntry(tagHeight, image.rows),
		shortEntry(tagBitsPerSample, 32), shortEntry(tagSamplesPerPixel, 1),
		shortEntry(tagPhotometric, photometricGrey), shortEntry(tagPlanar, 1),
		shortEntry(tagCompression, schemeOf(l.Compression)),
		shortEntry(tagTileWidth, TileSize), shortEntry(tagTileHeight, TileSize),
	}
	if l.Type == Float32 {
		entries = append(entries, shortEntry(tagSampleFormat, formatFloat), textEntry(tagGDALNodata, "nan"))
	} else {
		entries = append(entries, shortEntry(tagSampleFormat, formatUnsigned))
	}
	if l.predicted() {
		entries = append(entries, shortEntry(tagPredictor, predictorFloat))
	}
	if overview {
		return append(entries, longEntry(tagSubfileType, subfileOverview))
	}
	return slices.Concat(entries, placeEntries(l.Grid), l.meaningEntries())
}
