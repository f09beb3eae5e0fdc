package scene

import (
	"fmt"
	"strings"

	"github.com/clast-rocks/clast/internal/shell"
)

// These end the message for a file that is in another CRS than the scene.

func (s *Scene) cannotReproject() string {
	return fmt.Sprintf("but the scene is in %s, and clast does not reproject; ", s.CRS)
}

// reprojectWithGDAL takes the file's CRS, and the arguments by which GDAL reads it.
func (s *Scene) reprojectWithGDAL(file, from, source string) string {
	return fmt.Sprintf("%sconvert it with: ogr2ogr -f GeoJSON -s_srs %s -t_srs %s %s %s",
		s.cannotReproject(), shell.Quote(from), s.CRS, shell.Path(shell.UnusedName(file, ".geojson")), source)
}

// reprojection is for a rock list.
func (s *Scene) reprojection(stated listCoordinates, from string) string {
	list := stated.list
	if s.CRS == "" {
		return "and the scene has no crs to place them in; set crs to the site's, such as its UTM zone, or give x and y in the scene's metres"
	}
	source := shell.Path(list.path)
	if syntax := list.Syntax(); !list.geoJSON {
		// GDAL reads only a plain table, and makes 0 of what it cannot read.
		if syntax.Skipped != 1 || syntax.Indent != 0 || !strings.ContainsRune(",;\t", syntax.Separator) {
			return s.cannotReproject() + "project the points in a GIS, and name the new columns easting and northing"
		}
		names := list.Header().Names()
		source = fmt.Sprintf("-oo %s -oo %s -oo KEEP_GEOM_COLUMNS=NO %s", shell.Quote("X_POSSIBLE_NAMES="+names[stated.x.Index]),
			shell.Quote("Y_POSSIBLE_NAMES="+names[stated.y.Index]), shell.Quote("CSV:"+list.path))
	}
	return s.reprojectWithGDAL(list.path, from, source)
}

// reprojectionOf is for a file of polygons or paths.
func (s *Scene) reprojectionOf(file, from string) string {
	if s.CRS == "" {
		return "and the scene has no crs to place it in; set crs to the site's, such as its UTM zone, or give the points in the scene's metres"
	}
	return s.reprojectWithGDAL(file, from, shell.Path(file))
}
