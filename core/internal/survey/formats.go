package survey

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/rasterfile/ascii"
	"github.com/clast-rocks/clast/internal/rasterfile/geotiff"
	"github.com/clast-rocks/clast/internal/rasterfile/xyz"
	"github.com/clast-rocks/clast/internal/shell"
)

// openSource tells a file's format by its content. The header includes what its side files add.
func (s *Survey) openSource(ctx context.Context) (source rasterfile.Source, header rasterfile.Header, err error) {
	file := s.file
	info, err := file.Stat()
	if err != nil {
		return nil, header, err
	}
	if !info.Mode().IsRegular() || info.Size() == 0 {
		return nil, header, input.Errorf("it is empty or not a file: name a GeoTIFF, an Esri ASCII grid or an XYZ file")
	}
	size, sides := info.Size(), findSideFiles(file.Name())
	isTIFF := geotiff.Recognise(file, size)
	switch {
	case isTIFF:
		var beside geotiff.Sidecars
		if beside, err = s.openSidecars(sides); err == nil {
			source, err = geotiff.Open(file, size, beside)
		}
	case ascii.Recognise(file, size):
		source, err = ascii.Open(file, size)
	default:
		if err = refuseByName(file); err == nil {
			s.table, err = xyz.Open(ctx, file, size, file.Name())
			source = s.table
		}
		if errors.Is(err, xyz.ErrNoPoints) {
			err = &rasterfile.UnsupportedError{What: "this file, which is not a GeoTIFF, an Esri ASCII grid or rows of x, y and z"}
		}
	}
	if err != nil {
		return nil, header, err
	}
	if header = source.Header(); !isTIFF {
		source, err = readAux(sides.aux, source, &header)
	}
	if err == nil && (!isTIFF || !header.CRS.Defined()) {
		err = readProjection(sides.projection, &header)
	}
	return source, header, err
}

// Commands for [rasterfile.UnsupportedError].
const (
	// GDAL lists the variables of a file that has several. The command takes the first that is named as a
	// bed and not as a statistic of one, and otherwise the file as it is.
	convertVariable = `gdal_translate -ot Float32 -co TILED=YES "$(gdalinfo %[1]s` +
		` | grep -Eio '(NETCDF|HDF5):.*([:/](z|bed|band1)|(elev|height|altitude|depth|bathy|topo)[^:/]*)$'` +
		` | grep -Eiv -m 1 '(err|unc|std|sigma|var|min|max|count|num|mask|flag|source|quality)[^:/]*$' || printf %%s %[1]s)" %[2]s`
	// GDAL reads the asterisk that GRASS writes for nodata as 0, and may take the values for whole numbers.
	convertGRASS   = `sed 's/[*]/3e38/g' %[1]s > %[2]s.txt && gdal_translate --config GRASSASCIIGRID_DATATYPE Float32 -co TILED=YES %[2]s.txt %[2]s && rm %[2]s.txt`
	gridPointCloud = "pdal translate %[1]s %[2]s --writers.gdal.resolution=1 --writers.gdal.output_type=mean"
)

// refuseByName recognises the other formats that surveys come in.
func refuseByName(file *os.File) error {
	const pngColourType = 25 // the byte in which bit 1 is set for colour
	start := make([]byte, 32)
	if _, err := file.ReadAt(start, 0); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	head, path := string(start), file.Name()
	extension := strings.ToLower(filepath.Ext(path))
	switch {
	case strings.HasPrefix(head, "\xff\xd8\xff"), strings.HasPrefix(head, "\x89PNG") && head[pngColourType]&2 != 0:
		return rasterfile.ErrPicture
	case strings.HasPrefix(head, "\x1f\x8b"):
		// A plain copy keeps a table's header, which GDAL would drop.
		packed := strings.TrimSuffix(path, filepath.Ext(path))
		unpacked := shell.UnusedName(packed, filepath.Ext(packed))
		if _, err := os.Lstat(packed); err != nil {
			unpacked = packed // which its side files are named for
		}
		return input.Errorf("clast does not read gzip files; unpack it with: gzip -dc %s > %s", shell.Path(path), shell.Path(unpacked))
	case strings.HasPrefix(head, "PK\x03\x04"):
		return input.Errorf("clast does not read zip archives; name the grid that is in it, once you unpack it with: unzip %s -d %s", shell.Path(path), shell.Path(shell.UnusedName(path, "")))
	}
	for _, f := range []struct{ magic, extension, name, command string }{
		{extension: ".bag", name: "BAG"},
		{magic: "CDF", name: "NetCDF", command: convertVariable},
		{magic: "\x89HDF", name: "NetCDF-4 or HDF5", command: convertVariable},
		{magic: "SQLite format 3", name: "GeoPackage"},
		{magic: "EHFA_HEADER_TAG", name: "Erdas Imagine"},
		{magic: "<VRTDataset", name: "VRT"},
		{magic: "DSAA", name: "Surfer grids"},
		{magic: "DSBB", name: "Surfer grids"},
		{magic: "DSRB", name: "Surfer grids"},
		{magic: "north:", name: "GRASS ASCII grids", command: convertGRASS},
		{magic: "\x89PNG", name: "PNG as a bed"},
		{extension: ".jp2", name: "JPEG 2000"},
		{extension: ".hgt", name: "SRTM tiles"},
		{extension: ".zmap", name: "ZMap grids"},
		{extension: ".adf", name: "Esri binary grids"},
		{extension: ".flt", name: "Esri binary grids"},
		{extension: ".bil", name: "Esri binary grids"},
		{magic: "LASF", name: "LAS or LAZ point clouds", command: gridPointCloud},
	} {
		if f.magic != "" && strings.HasPrefix(head, f.magic) || f.extension != "" && f.extension == extension {
			return &rasterfile.UnsupportedError{What: f.name, Command: f.command}
		}
	}
	return nil
}
