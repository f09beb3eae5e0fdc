package geotiff

import (
	"cmp"
	"io"
	"sync"

	"github.com/clast-rocks/clast/raster"
)

// Reader is a [raster.Source] for the first band of a file's full-size image, with GDAL's nodata,
// scale and offset applied.
type Reader struct {
	file     *tiff
	header   raster.Header
	samples  samples
	blocks   *blocks
	scanners sync.Pool
}

// Open reads the directory of a file of the given size, and checks that all its blocks are there.
// auxXML is the text of the .aux.xml file beside it, or empty.
func Open(file io.ReaderAt, size int64, auxXML string) (*Reader, error) {
	aux, err := readSidecar(auxXML)
	if err != nil {
		return nil, err
	}
	t, first, err := openTIFF(file, size)
	if err != nil {
		return nil, err
	}
	f, err := t.fullImage(first)
	if err != nil {
		return nil, err
	}
	keys := readKeys(f)
	grid, err := readGrid(f, keys, aux)
	if err != nil {
		return nil, err
	}
	s, err := readSamples(f, keys, aux.firstBand())
	if err != nil {
		return nil, err
	}
	b, err := readBlocks(f, grid.Cells(), s)
	if err != nil {
		return nil, err
	}
	header := raster.Header{Grid: grid, CRS: keys.crs(), Heights: s.unit, Block: b.cheapSize()}
	if crs, heights, ok := raster.ParseWKT(aux.SRS); ok {
		header.CRS, header.Heights = crs, cmp.Or(heights, s.unit)
	}
	return &Reader{file: t, header: header, samples: s, blocks: b}, nil
}

// Header implements [raster.Source].
func (r *Reader) Header() raster.Header { return r.header }

// fullImage finds the first directory in a chain that is not an overview.
func (t *tiff) fullImage(at int64) (full *fields, err error) {
	const longestChain = 64 // an image, its mask and their overviews; it also ends a loop
	for n := 0; at != 0 && n < longestChain; n++ {
		var f *fields
		if f, at, err = t.readDirectory(at); err != nil {
			return nil, err
		}
		switch kind := f.first(tagSubfileType, 0); {
		case kind&subfileMask != 0:
			return nil, &raster.UnsupportedError{What: "TIFF with a mask band", Command: maskToNodata}
		case kind&subfileOverview == 0 && full == nil:
			full = f
		}
	}
	if full == nil {
		return nil, damaged("it has no full-size image")
	}
	return full, nil
}
