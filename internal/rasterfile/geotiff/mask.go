package geotiff

import (
	"context"
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/simd"
)

// openMask finds the band that is zero where an image has no data, looking where GDAL does and in
// its order: a mask directory, a mask file, an alpha band. It gives nil if there is none.
func openMask(f, own *fields, beside *io.SectionReader, cells image.Rectangle) (*band, error) {
	if own != nil {
		return openBand(own, 0, cells)
	}
	if beside != nil {
		mask, err := openMaskFile(beside, cells)
		if err != nil {
			err = fmt.Errorf("the .msk file beside it: %w", err)
		}
		return mask, err
	}
	extras := f.integers(tagExtraSamples) // which describe the last bands
	alpha := slices.IndexFunc(extras, func(kind int64) bool { return kind == extraPremultipliedAlpha || kind == extraAlpha })
	if number := f.first(tagSamplesPerPixel, 1) - len(extras) + alpha; alpha >= 0 && number > 0 {
		return openBand(f, number, cells)
	}
	return nil, f.err
}

func openMaskFile(file *io.SectionReader, cells image.Rectangle) (*band, error) {
	f, _, err := readImage(file, file.Size())
	if err != nil {
		return nil, err
	}
	return openBand(f, 0, cells)
}

// maskedCells is the most cells whose mask is held at once.
const maskedCells = 16 << 20

// scanMasked reads the mask first, since its blocks need not match those of the heights.
func (r *Reader) scanMasked(ctx context.Context, area image.Rectangle, put rasterfile.PutFunc) error {
	rows := min(maskedCells/max(area.Dx(), 1), area.Dy())
	known := make([]bool, rows*area.Dx())
	for part := area; part.Min.Y < area.Max.Y; part.Min.Y += rows {
		part.Max.Y = min(part.Min.Y+rows, area.Max.Y)
		knownAt := func(col, row int) []bool { return known[(row-part.Min.Y)*part.Dx()+col-part.Min.X:] }
		err := r.mask.scan(ctx, part, func(col, row int, run []float32) error {
			flags := knownAt(col, row)
			for i, v := range run {
				flags[i] = v > 0
			}
			return nil
		})
		if err != nil {
			return err
		}
		err = r.heights.scan(ctx, part, func(col, row int, run []float32) error {
			for i, ok := range knownAt(col, row)[:len(run)] {
				if !ok {
					run[i] = simd.Nodata()
				}
			}
			return put(col, row, run)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
