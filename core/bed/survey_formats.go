package bed

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/raster"
	"github.com/clast-rocks/clast/raster/ascii"
	"github.com/clast-rocks/clast/raster/geotiff"
	"github.com/clast-rocks/clast/raster/xyz"
)

// openSource tells a file's format by its content. The header includes what a .prj file adds.
func (s *Survey) openSource(ctx context.Context) (source raster.Source, header raster.Header, err error) {
	file := s.file
	info, err := file.Stat()
	if err != nil {
		return nil, header, err
	}
	if !info.Mode().IsRegular() || info.Size() == 0 {
		return nil, header, input.Errorf("it is empty or not a file: name a GeoTIFF, an Esri ASCII grid or an XYZ file")
	}
	switch size := info.Size(); {
	case geotiff.Recognise(file, size):
		var beside geotiff.Sidecars
		if beside, err = s.openSidecars(); err == nil {
			source, err = geotiff.Open(file, size, beside)
		}
	case ascii.Recognise(file, size):
		source, err = ascii.Open(file, size)
	default:
		if err = refuseByName(file); err == nil {
			source, err = xyz.Open(ctx, file, size, file.Name())
		}
		if errors.Is(err, xyz.ErrNoPoints) {
			err = &raster.UnsupportedError{What: "this file, which is not a GeoTIFF, an Esri ASCII grid or rows of x, y and z"}
		}
	}
	if err != nil {
		return nil, header, err
	}
	if header = source.Header(); !header.CRS.Defined() {
		err = readProjection(file.Name(), &header)
	}
	return source, header, err
}

// refuseByName recognises the other formats that surveys come in.
func refuseByName(file *os.File) error {
	head := make([]byte, 16)
	if _, err := file.ReadAt(head, 0); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	const pointCloud = "pdal translate %[1]s %[2]s --writers.gdal.resolution=1 --writers.gdal.output_type=mean"
	extension := strings.ToLower(filepath.Ext(file.Name()))
	for _, f := range []struct{ magic, extension, name, command string }{
		{extension: ".bag", name: "BAG"},
		{magic: "CDF", name: "NetCDF"},
		{magic: "\x89HDF", name: "NetCDF-4 or HDF5"},
		{magic: "SQLite format 3", name: "GeoPackage"},
		{magic: "EHFA_HEADER_TAG", name: "Erdas Imagine"},
		{magic: "<VRTDataset", name: "VRT"},
		{magic: "DSAA", name: "Surfer grids"},
		{magic: "DSBB", name: "Surfer grids"},
		{magic: "DSRB", name: "Surfer grids"},
		{magic: "north:", name: "GRASS ASCII grids"},
		{magic: "\x89PNG", name: "PNG as a bed"},
		{magic: "\xff\xd8\xff", name: "JPEG as a bed"},
		{extension: ".jp2", name: "JPEG 2000"},
		{extension: ".hgt", name: "SRTM tiles"},
		{extension: ".adf", name: "Esri binary grids"},
		{extension: ".flt", name: "Esri binary grids"},
		{extension: ".bil", name: "Esri binary grids"},
		{magic: "\x1f\x8b", name: "gzip files", command: "gdal_translate /vsigzip/%[1]s %[2]s"},
		{magic: "PK\x03\x04", name: "zip archives", command: "gdal_translate /vsizip/%[1]s/MEMBER %[2]s"},
		{magic: "LASF", name: "LAS or LAZ point clouds", command: pointCloud},
	} {
		if f.magic != "" && strings.HasPrefix(string(head), f.magic) || f.extension != "" && f.extension == extension {
			return &raster.UnsupportedError{What: f.name, Command: f.command}
		}
	}
	return nil
}
