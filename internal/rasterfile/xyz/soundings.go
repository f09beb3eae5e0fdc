package xyz

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/fill"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/shell"
	"github.com/clast-rocks/clast/internal/table"
)

// soundings describes a table of scattered points, for printing the command that grids it.
type soundings struct {
	*table.Points
	low, high [3]float64
	count     int
	gaps      []string // the values of z that stand for none
}

// readSoundings reads the file through, and refuses it, with the given reason, if awk could not read it. GDAL's readers
// know few of the forms that a table comes in, and make 0 of what they cannot read, so awk hands it the points.
func (r *Reader) readSoundings(ctx context.Context, what string) (*soundings, error) {
	points, err := r.points()
	if err != nil {
		return nil, err
	}
	inf := math.Inf(1)
	s := &soundings{Points: points, low: [3]float64{inf, inf, inf}, high: [3]float64{-inf, -inf, -inf}}
	return s, eachPoint(ctx, points, func(_, _, _ float64) error {
		if !points.IsPlain() {
			return points.Errorf(-1, "clast does not read %s; save the table with plain numbers and no quotes, and clast will name the command that grids it", what)
		}
		s.add(points.Point)
		return nil
	})
}

// RasterCommand is a step of a [rasterfile.UnsupportedError]'s command, which copies the lattice to a
// GeoTIFF, value for value and without a CRS. If there is no such step, the file is refused with the given reason.
func (r *Reader) RasterCommand(ctx context.Context, what, to string) (string, error) {
	s, err := r.readSoundings(ctx, what)
	if err != nil {
		return "", err
	}
	const csv = "%[2]s.csv"
	g, asWritten := r.header.Grid, fmt.Sprintf(`print "POINT(" %s " " %s ")," %s`, s.field(0), s.field(1), s.field(2))
	east, south := g.World(float64(g.Cols), float64(g.Rows))
	return fmt.Sprintf("%s | %s > %s && gdal_rasterize -q -a z -init nan -a_nodata nan -ot Float32 -te %s %s %s %s -ts %d %d %[3]s %[10]s && rm %[3]s",
		r.textCommand(), s.awkCommand(asWritten), csv, number(g.X), number(south), number(east), number(g.Y), g.Cols, g.Rows, to), nil
}

// refuseSoundings names the command that grids the file.
func (r *Reader) refuseSoundings(ctx context.Context) error {
	const what = "scattered soundings, and these points are not on a regular lattice"
	s, err := r.readSoundings(ctx, what)
	if err != nil {
		return err
	}
	if !(s.low[0] < s.high[0] && s.low[1] < s.high[1]) {
		return input.Errorf("its points with a height do not span an area: give at least two values of x and two of y")
	}
	return &rasterfile.UnsupportedError{What: what, Command: r.textCommand() + " | " + s.gridCommand(r.name)}
}

func (s *soundings) add(p [3]float64) {
	if z := p[2]; math.IsNaN(z) || math.IsInf(z, 0) {
		return
	} else if slices.Contains(fill.Usual[:], z) || math.Abs(z) >= fill.Huge {
		if text := number(z); !slices.Contains(s.gaps, text) {
			s.gaps = append(s.gaps, text)
		}
		return
	}
	for axis, v := range p {
		s.low[axis], s.high[axis] = min(s.low[axis], v), max(s.high[axis], v)
	}
	s.count++
}

// textCommand prints the file as UTF-8 without quotes, with LF at the end of each line.
func (r *Reader) textCommand() string {
	head := make([]byte, 64<<10)
	n, _ := r.file.ReadAt(head, 0) // it has just been read whole
	text, command := string(head[:n]), "cat %[1]s"
	switch {
	case strings.HasPrefix(text, "\xff\xfe"), strings.HasPrefix(text, "\xfe\xff"):
		command = "iconv -f UTF-16 -t UTF-8 %[1]s"
	case strings.HasPrefix(text, "\ufeff"):
		command = "tail -c +4 %[1]s"
	}
	if !strings.Contains(text, "\n") {
		return command + ` | LC_ALL=C tr '\r' '\n' | LC_ALL=C tr -d '"'`
	}
	return command + ` | LC_ALL=C tr -d '\r"'`
}

// gridCommand reads the text from standard input, and interpolates between its points. The values stay
// as they are, and the new file says of them what the header did.
func (s *soundings) gridCommand(name string) string {
	const csv, unplaced, unprojected = "%[2]s.csv", "%[2]s.tif", "%[2]s.vrt"
	// GDAL's triangulation drops most points if they lie close together and far from the origin, as
	// a survey's do. So they are gridded in units of cells, and the grid is put in its place afterwards.
	cols, rows := s.size()
	inCells := func(axis, cells int) string {
		return fmt.Sprintf("(%s - %s) * %s", s.field(axis), number(s.low[axis]), number(float64(cells)/(s.high[axis]-s.low[axis])))
	}
	command := s.awkCommand(fmt.Sprintf(`printf "POINT(%%%%f %%%%f),%%%%s\n", %s, %s, %s`, inCells(0, cols), inCells(1, rows), s.field(2))) + " > " + csv +
		fmt.Sprintf(" && gdal_grid -q -zfield z -a linear:radius=0:nodata=-9999 -ot Float32 -txe 0 %d -tye %d 0 -outsize %[1]d %[2]d %s %s", cols, rows, csv, unplaced)

	place := fmt.Sprintf(" && gdal_translate -q -a_ullr %s %s %s %s", number(s.low[0]), number(s.high[1]), number(s.high[0]), number(s.low[1]))
	crs := s.crs(name)
	if crs != "" {
		place += " -a_srs " + crs
	}
	z := s.Axes[2]
	if z.Unit.Metres > 0 {
		place += " -mo 'z_units=" + number(z.Unit.Metres) + " m'"
	}
	if z.Depth {
		place += " -mo positive=down"
	}
	place, remove := place+" "+unplaced, " && rm "+csv+" "+unplaced
	if zone := s.utmZone(); zone != "" && crs == wgs84 {
		return command + place + " " + unprojected + " && gdalwarp -q -r bilinear -t_srs " + zone + " " + unprojected + " %[2]s" + remove + " " + unprojected
	}
	return command + place + " %[2]s" + remove
}

// field is awk's name for the column of an axis.
func (s *soundings) field(axis int) string {
	return "$" + strconv.Itoa(s.Syntax().Indent+s.Axes[axis].Index+1)
}

// awkCommand runs a statement on each row that has a height, to print it as a row of GDAL's own CSV.
func (s *soundings) awkCommand(statement string) string {
	syntax := s.Syntax()
	command, decimalCommas := "LC_ALL=C awk", `gsub(/,/, "."); `
	switch syntax.Separator {
	case ' ':
	case '\t':
		command += ` -F'\t'`
	case ',':
		command, decimalCommas = command+" -F,", ""
	default:
		command += " -F'" + string(syntax.Separator) + "'"
	}
	keep := fmt.Sprintf(`%s ~ /^ *[-+.0-9]*[0-9]/`, s.field(2))
	for _, gap := range s.gaps {
		keep += fmt.Sprintf(" && %s+0 != %s", s.field(2), gap)
	}
	return fmt.Sprintf(`%s 'BEGIN {print "WKT,z"} NR > %d && !/^ *(#[ #]|\/\/)/ {%sif (%s) %s}'`, command, syntax.Skipped, decimalCommas, keep, statement)
}

const wgs84 = "EPSG:4326"

func (s *soundings) inDegrees() bool { return s.Axes[0].Unit == table.Degree }

// crs is that of a .prj file beside the table, or else one that has the unit which the header states.
func (s *soundings) crs(name string) string {
	for _, extension := range []string{".prj", ".PRJ"} {
		prj := strings.TrimSuffix(name, filepath.Ext(name)) + extension
		if _, err := os.Stat(prj); err == nil {
			return strings.ReplaceAll(shell.Path(prj), "%", "%%")
		}
	}
	switch unit := s.Axes[0].Unit; {
	case s.inDegrees():
		return wgs84
	case unit.Metres > 0 && unit != table.Metre:
		return fmt.Sprintf(`'LOCAL_CS["local",UNIT["%s",%s]]'`, unit.Name, number(unit.Metres))
	}
	return ""
}

// utmZone names the CRS for points in degrees that span too much latitude to be a bed as they are.
func (s *soundings) utmZone() string {
	const mostChange = 0.004 // in the length of a degree of longitude; a bed allows a little more
	_, south := exact.SincosDeg(s.low[1])
	_, north := exact.SincosDeg(s.high[1])
	longest := max(south, north)
	if s.low[1] < 0 && s.high[1] > 0 {
		longest = 1
	}
	if !s.inDegrees() || min(south, north)/longest > 1-mostChange {
		return ""
	}
	code := 32601 + int(math.Mod(s.middle(0)+540, 360)/6)
	if s.middle(1) < 0 {
		code += 100
	}
	return geo.CRS{EPSG: code}.String()
}

func (s *soundings) middle(axis int) float64 { return float64((s.low[axis] + s.high[axis]) / 2) }

// size gives the columns and rows of a grid of square cells, with a few of them to each point.
func (s *soundings) size() (cols, rows int) {
	const fewestCells, cellsPerPoint = 250_000, 4
	aspect := (s.high[0] - s.low[0]) / (s.high[1] - s.low[1])
	if s.inDegrees() {
		_, cos := exact.SincosDeg(s.middle(1))
		aspect *= math.Abs(cos)
	}
	cells := float64(max(fewestCells, cellsPerPoint*s.count))
	side := func(square float64) int { return int(min(max(math.Round(math.Sqrt(square)), 2), rasterfile.MaxSide)) }
	return side(cells * aspect), side(cells / aspect)
}

// number writes coordinates without an exponent, as people do.
func number(v float64) string {
	if math.Abs(v) < 1e15 {
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return strconv.FormatFloat(v, 'g', -1, 64)
}
