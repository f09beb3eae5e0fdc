package survey

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/pam"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/rasterfile/geotiff"
)

// sideFiles are the paths of what lies beside a bed file, each empty if there is no such file.
type sideFiles struct{ aux, mask, world, projection string }

// findSideFiles looks for the names that GDAL does, in its order and in any letter case.
func findSideFiles(path string) sideFiles {
	dir, name := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Clean(dir)) // without the list, only exact names are found
	first := func(names ...string) string {
		for _, name := range names {
			if _, err := os.Stat(dir + name); err == nil {
				return dir + name
			}
			if i := slices.IndexFunc(entries, func(e os.DirEntry) bool { return strings.EqualFold(e.Name(), name) }); i >= 0 {
				return dir + entries[i].Name()
			}
		}
		return ""
	}
	extension := filepath.Ext(name)
	stem, short := strings.TrimSuffix(name, extension), ".tfw"
	if len(extension) > 2 {
		short = extension[:2] + extension[len(extension)-1:] + "w"
	}
	return sideFiles{
		aux: first(name + ".aux.xml"), mask: first(name + ".msk"), projection: first(stem+".prj", name+".prj"),
		world: first(stem+short, name+"w", stem+".wld", stem+".tfw", stem+".tifw"),
	}
}

// SideFiles lists the files beside a bed file that bear on how it is read.
func SideFiles(path string) []string {
	if path == "" {
		return nil
	}
	f := findSideFiles(path)
	return slices.DeleteFunc([]string{f.aux, f.mask, f.world, f.projection}, func(side string) bool { return side == "" })
}

const unreadableSideFile = "cannot read what lies beside it: %w"

// openSidecars leaves any mask file open, until the survey is closed.
func (s *Survey) openSidecars(paths sideFiles) (beside geotiff.Sidecars, err error) {
	if beside.AuxXML, err = readSideFile(paths.aux); err != nil {
		return beside, err
	}
	if beside.World, err = readSideFile(paths.world); err != nil || paths.mask == "" {
		return beside, err
	}
	if s.mask, err = os.Open(paths.mask); err != nil {
		return beside, input.Errorf(unreadableSideFile, err)
	}
	info, err := s.mask.Stat()
	if err == nil {
		beside.Mask = io.NewSectionReader(s.mask, 0, info.Size())
	}
	return beside, err
}

// readSideFile gives the text of a small file, if the path is not empty.
func readSideFile(path string) (string, error) {
	const limit = 1 << 24
	if path == "" {
		return "", nil
	}
	file, err := os.Open(path)
	if err != nil {
		return "", input.Errorf(unreadableSideFile, err)
	}
	text, err := io.ReadAll(io.LimitReader(input.WithoutBOM(file), limit))
	return strings.TrimSpace(string(text)), errors.Join(err, file.Close())
}

// readProjection takes the CRS of a .prj file, if there is one.
func readProjection(path string, header *rasterfile.Header) error {
	text, err := readSideFile(path)
	if text == "" {
		return err
	}
	system, ok := crs.FromWKT(text)
	if !ok {
		return &rasterfile.UnsupportedError{What: "the .prj file beside it, which is not well-known text"}
	}
	system.CRS.Vertical = cmp.Or(system.CRS.Vertical, header.CRS.Vertical)
	header.CRS = system.CRS
	return nil
}

// readAux adds to a text file what an .aux.xml file says of it, if there is one.
func readAux(path string, source rasterfile.Source, header *rasterfile.Header) (rasterfile.Source, error) {
	text, err := readSideFile(path)
	if text == "" {
		return source, err
	}
	aux, err := pam.ParseFile(text)
	if err != nil {
		return nil, err
	}
	values, valuesErr := aux.Values(1, 0)
	declared, err := pam.Number(aux.Band.NoDataValue, math.NaN())
	if err = cmp.Or(valuesErr, err); err != nil {
		return nil, err
	}
	values.Depths, values.Metres = values.Depths || header.Values.Depths, cmp.Or(values.Metres, header.Values.Metres)
	header.Values, header.Axes = values, cmp.Or(header.Axes, aux.Axes())
	if system, ok := crs.FromWKT(aux.SRS); ok {
		header.CRS = system.CRS
	}
	return rescaled{source, values.Scale, values.Offset, float32(declared)}, nil
}

// rescaled is a source with the scale, offset and nodata value of an .aux.xml file.
type rescaled struct {
	rasterfile.Source
	scale, offset float64
	declared      float32
}

func (r rescaled) Scan(ctx context.Context, area image.Rectangle, put rasterfile.PutFunc) error {
	return r.Source.Scan(ctx, area, func(col, row int, run []float32) error {
		blank(run, r.declared)
		for i, v := range run {
			run[i] = float32(float64(float64(v)*r.scale) + r.offset)
		}
		return put(col, row, run)
	})
}
