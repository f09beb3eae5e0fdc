package survey

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/epsg"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/shell"
)

// blame starts an error with the name of the file that caused it, and completes any remedy.
func blame(path string, err error) error {
	if unsupported, ok := errors.AsType[*rasterfile.UnsupportedError](err); ok {
		return input.Errorf("%s: %s", path, unsupported.Advice(shell.Path(path), shell.Path(shell.UnusedName(path, ".tif"))))
	}
	if err == nil || strings.HasPrefix(err.Error(), path) {
		return err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// literal makes text part of a [rasterfile.UnsupportedError]'s command.
func literal(text string) string { return strings.ReplaceAll(text, "%", "%%") }

// reprojectLocally refuses the file, with the command that puts an extent of it on a map of its own.
func (s *Survey) reprojectLocally(ctx context.Context, what string, extent core.Box) error {
	x, y := extent.Centre()
	shape, own := s.system.Shape(), s.system.CRS
	planet := "+datum=WGS84"
	if !s.system.OnEarth() {
		planet = fmt.Sprintf("+a=%.10g +b=%.10g", shape.Radius, shape.Radius*(1-shape.Flattening))
	}
	// Within a tenth of the planet's radius, the scale of either map below is true to 0.5%.
	reach, crop := math.Round(shape.Radius/10), ""
	if max(s.Extent.Width(), s.Extent.Height()) > 2*reach {
		what += fmt.Sprintf(", and no flat map holds more than the %.0f km round the scene's centre", reach/500)
		crop = fmt.Sprintf(" -te -%[1]v -%[1]v %[1]v %[1]v -tr %.4[2]g %.4[2]g", reach, s.Cell)
	}
	crsX, crsY := s.ToCRS.Point(x, y)
	if own.Unit == geo.Degree && s.system.OnEarth() && math.Abs(crsY) <= 80 && crop == "" {
		zone := 32601 + int(math.Mod(crsX+540, 360)/6)
		if crsY < 0 {
			zone += 100
		}
		return s.reproject(ctx, what, "", s.targetOption(zone))
	}
	// clast has no inverse projections, so GDAL finds the longitude and latitude of the centre.
	col, row := s.grid.Locate(x, y)
	centre := fmt.Sprintf(`centre=$(echo %.1f %.1f | gdaltransform%s -t_srs '+proj=longlat %s' -output_xy %s | sed 's/ / +lat_0=/') && `,
		col, row, s.sourceOption(), planet, s.gdalSource())
	return s.reproject(ctx, what, centre, fmt.Sprintf(`-t_srs "+proj=stere +lon_0=$centre %s"%s`, planet, crop))
}

// reproject refuses the file, with the command that warps it by some options, after some other steps.
// The values stay as they are, so that the scene's positive_down and z_scale still hold, and the new
// file says of them all that the old one did.
func (s *Survey) reproject(ctx context.Context, what, steps, options string) error {
	temporary := "%[2]s.vrt"
	if s.table != nil {
		convert, err := s.table.RasterCommand(ctx, what, s.gdalSource())
		if err != nil {
			return err
		}
		steps, temporary = convert+" && "+steps, temporary+" "+s.gdalSource()
	}
	found, err := s.heights.summary(ctx)
	if err != nil {
		return err
	}
	resampling, stated := "bilinear", fmt.Sprintf(" -mo 'z_units=%v m'", s.heights.unit)
	if found.hasFill {
		resampling = "near" // GDAL would blend undeclared nodata into the heights
	}
	if s.heights.calledDepths {
		stated += " -mo positive=down"
	}
	return &rasterfile.UnsupportedError{What: what, Command: steps +
		fmt.Sprintf("gdalwarp -q -novshift%s %s -r %s -ot Float32 -dstnodata nan -of VRT %s %%[2]s.vrt", s.sourceOption(), options, resampling, s.gdalSource()) +
		" && gdal_translate -co TILED=YES" + stated + " %[2]s.vrt %[2]s && rm " + temporary}
}

// targetOption asks GDAL for a CRS with a code, and with the bed's vertical system if that has one too.
func (s *Survey) targetOption(code int) string {
	option := "-t_srs " + geo.CRS{EPSG: code}.String()
	if _, ok := epsg.FindVertical(s.system.CRS.Vertical.EPSG); ok {
		option += "+" + strconv.Itoa(s.system.CRS.Vertical.EPSG)
	}
	return option
}

// gdalSource is the bed in a command. GDAL reads few tables rightly, so one is first made a raster.
func (s *Survey) gdalSource() string {
	if s.table != nil {
		return "%[2]s.tif"
	}
	return "%[1]s"
}

// sourceOption tells GDAL the bed's CRS, unless it will find that in the file.
func (s *Survey) sourceOption() string {
	switch own := s.system.CRS; {
	case s.heights.Header().CRS.Defined():
		return ""
	case own.EPSG != 0 && !crs.HasDatumShift(own):
		return " -s_srs " + own.String()
	default:
		return " -s_srs " + literal(shell.Quote(own.WKT))
	}
}
