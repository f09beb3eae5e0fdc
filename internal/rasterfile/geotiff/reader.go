package geotiff

import (
	"cmp"
	"context"
	"image"
	"io"
	"strings"

	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/pam"
	"github.com/clast-rocks/clast/internal/rasterfile"
)

// Reader is a [rasterfile.Source] for the first band of a file's full-size image, with GDAL's nodata,
// mask, scale and offset applied.
type Reader struct {
	header  rasterfile.Header
	heights *band
	mask    *band // or nil
}

// Sidecars are the files that GDAL reads along with a TIFF. Any may be left out.
type Sidecars struct {
	AuxXML string            // the text of NAME.tif.aux.xml
	World  string            // the text of NAME.tfw
	Mask   *io.SectionReader // NAME.tif.msk
}

// Open reads the directory of a file of the given size, and checks that all its blocks are there.
func Open(file io.ReaderAt, size int64, beside Sidecars) (*Reader, error) {
	aux, err := pam.ParseFile(beside.AuxXML)
	if err != nil {
		return nil, err
	}
	f, ownMask, err := readImage(file, size)
	if err != nil {
		return nil, err
	}
	if isPicture(f) {
		return nil, rasterfile.ErrPicture
	}
	keys := readKeys(f)
	grid, err := readGrid(f, keys, aux.GeoTransform, beside.World)
	if err != nil {
		return nil, err
	}
	metadata := aux.Over(readMetadata(f))
	r := &Reader{header: rasterfile.Header{Grid: grid, CRS: crs.FromKeys(keys).CRS, Axes: metadata.Axes()}}
	if r.heights, err = openBand(f, 0, grid.Cells()); err != nil {
		return nil, err
	}
	if r.header.Values = r.heights.samples.readMeaning(f, metadata, r.header.CRS.Vertical); f.err != nil {
		return nil, f.err
	}
	if r.mask, err = openMask(f, ownMask, beside.Mask, grid.Cells()); err != nil {
		return nil, err
	}
	if system, ok := crs.FromWKT(aux.SRS); ok {
		system.CRS.Vertical = cmp.Or(system.CRS.Vertical, r.header.CRS.Vertical)
		r.header.CRS = system.CRS
	}
	if r.mask == nil || r.mask.blocks.cheapSize() != (image.Point{}) {
		r.header.Block = r.heights.blocks.cheapSize()
	}
	return r, nil
}

func readMetadata(f *fields) pam.Dataset {
	text := f.text(tagGDALMetadata)
	metadata, ok := pam.ParseTag(text)
	if !ok && strings.Contains(text, "role=") {
		f.fail(damaged("its GDAL metadata is not XML"))
	}
	return metadata
}

// Header implements [rasterfile.Source].
func (r *Reader) Header() rasterfile.Header { return r.header }

// Scan reads only the blocks that the area touches.
func (r *Reader) Scan(ctx context.Context, area image.Rectangle, put rasterfile.PutFunc) error {
	if r.mask != nil {
		return r.scanMasked(ctx, area, put)
	}
	return r.heights.scan(ctx, area, put)
}

// readImage finds a file's first directory that is not an overview, and that of its mask if it has one.
func readImage(file io.ReaderAt, size int64) (full, mask *fields, err error) {
	const longestChain = 64 // an image, its mask and their overviews; it also ends a loop
	t, at, err := openTIFF(file, size)
	if err != nil {
		return nil, nil, err
	}
	for n := 0; at != 0 && n < longestChain; n++ {
		var f *fields
		if f, at, err = t.readDirectory(at); err != nil {
			return nil, nil, err
		}
		switch f.first(tagSubfileType, 0) & (subfileOverview | subfileMask) {
		case 0:
			full = cmp.Or(full, f)
		case subfileMask:
			mask = cmp.Or(mask, f)
		}
	}
	if full == nil {
		return nil, nil, damaged("it has no full-size image")
	}
	return full, mask, nil
}
