package survey_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/rasterfile/geotiff"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// terrain gives a file's cells.
type terrain func(col, row int) float32

func rugged(col, row int) float32 {
	if (col/5+row/3)%7 == 3 {
		return simd.Nodata()
	}
	return float32(-30 + 2*math.Sin(float64(col*col+3*row)))
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func saveText(tb testing.TB, name, text string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	check(tb, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func saveASCII(tb testing.TB, g raster.Grid, z terrain) string {
	tb.Helper()
	text := fmt.Appendf(nil, "ncols %d\nnrows %d\nxllcorner %v\nyllcorner %v\ndx %v\ndy %v\nnodata_value -9999\n",
		g.Cols, g.Rows, g.X, g.Y+float64(g.Rows)*g.RowY, g.ColX, -g.RowY)
	for i := range g.Cols * g.Rows {
		text = fmt.Appendln(text, z(i%g.Cols, i/g.Cols))
	}
	return saveText(tb, "bed.asc", strings.ReplaceAll(string(text), "NaN", "-9999"))
}

// saveXYZ writes the points in a scrambled order.
func saveXYZ(tb testing.TB, g raster.Grid, z terrain) string {
	tb.Helper()
	var text []byte
	for n := range g.Cols * g.Rows {
		i := n * 7919 % (g.Cols * g.Rows)
		if v := z(i%g.Cols, i/g.Cols); !survey.IsNodata(v) {
			x, y := g.World(float64(i%g.Cols)+0.5, float64(i/g.Cols)+0.5)
			text = fmt.Appendf(text, "%.3f %.3f %v\n", x, y, v)
		}
	}
	return saveText(tb, "bed.xyz", string(text))
}

func saveTIFF(tb testing.TB, g raster.Grid, z terrain) string {
	tb.Helper()
	return saveTIFFIn(tb, geo.CRS{}, g, z)
}

func saveTIFFIn(tb testing.TB, crs geo.CRS, g raster.Grid, z terrain) string {
	tb.Helper()
	return saveLayout(tb, geotiff.Layout{Format: geotiff.Format{Predictor: true}, Grid: g, CRS: crs}, z)
}

func saveLayout(tb testing.TB, layout geotiff.Layout, z terrain) string {
	tb.Helper()
	const side = geotiff.TileSize
	file, err := os.Create(filepath.Join(tb.TempDir(), "bed.tif"))
	check(tb, err)
	w, err := geotiff.NewWriter(file, layout)
	check(tb, err)
	encoder, cells := geotiff.NewEncoder(layout.Format), make([]float32, side*side)
	for top := 0; top < layout.Grid.Rows; top += side {
		for left := 0; left < layout.Grid.Cols; left += side {
			for i := range cells {
				cells[i] = z(left+i%side, top+i/side)
			}
			check(tb, w.Append(encoder.AppendFloat32(nil, cells, side, side)))
		}
	}
	check(tb, errors.Join(w.Close(), file.Close()))
	return file.Name()
}

func openSurvey(tb testing.TB, spec survey.Spec, crs string) *survey.Survey {
	tb.Helper()
	s, err := survey.Open(tb.Context(), spec, crs)
	check(tb, err)
	tb.Cleanup(func() { check(tb, s.Close()) })
	return s
}

// fillAll gives a rectangle's heights, as a function of the grid's columns and rows.
func fillAll(tb testing.TB, s *survey.Sampler, g raster.Grid, cells image.Rectangle) terrain {
	tb.Helper()
	stride := (cells.Dx() + 15) &^ 15
	dst := make([]float32, stride*cells.Dy())
	check(tb, s.Fill(dst, stride, g, cells))
	return func(col, row int) float32 { return dst[(row-cells.Min.Y)*stride+col-cells.Min.X] }
}

func sameCells(tb testing.TB, cells image.Rectangle, got, want terrain) {
	tb.Helper()
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for col := cells.Min.X; col < cells.Max.X; col++ {
			if g, w := got(col, row), want(col, row); math.Float32bits(g) != math.Float32bits(w) {
				tb.Fatalf("cell %d, %d is %v, want %v", col, row, g, w)
			}
		}
	}
}

func utmGrid(cols, rows int) raster.Grid {
	return raster.Grid{X: 556440.3, Y: 5394969.7, ColX: 0.1, RowY: -0.1, Cols: cols, Rows: rows}
}

func turned(g raster.Grid, cell, radians float64) raster.Grid {
	sin, cos := math.Sincos(radians)
	g.ColX, g.ColY, g.RowX, g.RowY = cell*cos, cell*sin, cell*sin, -cell*cos
	return g
}

func TestSurveyComesBackValueForValue(t *testing.T) {
	g := utmGrid(300, 270)
	for name, save := range map[string]func(testing.TB, raster.Grid, terrain) string{"ascii": saveASCII, "xyz": saveXYZ, "tiff": saveTIFF} {
		t.Run(name, func(t *testing.T) {
			s := openSurvey(t, survey.Spec{File: save(t, g, rugged)}, "")
			own := raster.Grid{X: s.Extent.XMin, Y: s.Extent.YMax, ColX: s.Cell, RowY: -s.Cell}
			if math.Abs(own.X-g.X)+math.Abs(own.Y-g.Y)+math.Abs(s.Extent.Width()-30)+math.Abs(s.Extent.Height()-27) > 1e-8 || s.Cell != 0.1 {
				t.Errorf("extent %+v, cell %v", s.Extent, s.Cell)
			}
			sameCells(t, g.Cells(), fillAll(t, s.NewSampler(), own, g.Cells()), rugged)
		})
	}
}

// plainBilinear is the definition of a survey's height, in float64. It also says how many cells the
// point is from the edge of its own.
func plainBilinear(g raster.Grid, z terrain, x, y float64) (height, toEdge float64) {
	u, v := g.Locate(x, y)
	toEdge = min(math.Abs(u-math.Round(u)), math.Abs(v-math.Round(v)))
	if outside := min(u, v) < 0 || u > float64(g.Cols) || v > float64(g.Rows); outside && g.ColY != 0 {
		return math.NaN(), toEdge
	}
	u, v = min(max(u, 0.5), float64(g.Cols)-0.5), min(max(v, 0.5), float64(g.Rows)-0.5)
	if survey.IsNodata(z(int(u), int(v))) {
		return math.NaN(), toEdge
	}
	var sum, total float64
	for i := range 9 {
		col, row := int(u)-1+i%3, int(v)-1+i/3
		weight := max(0, 1-math.Abs(float64(col)+0.5-u)) * max(0, 1-math.Abs(float64(row)+0.5-v))
		if weight > 0 && !survey.IsNodata(z(col, row)) {
			sum, total = sum+weight*float64(z(col, row)), total+weight
		}
	}
	return sum / total, toEdge
}

func TestSurveyIsBilinearOnAnyGrid(t *testing.T) {
	for _, file := range []raster.Grid{
		utmGrid(600, 530), turned(utmGrid(300, 20), 0.3, 0.5),
		{X: 556440, Y: 5394960, ColX: 0.2, RowY: 0.3, Cols: 1, Rows: 40},
		{X: 556440, Y: 5394960, ColX: 0.02, RowY: -0.02, Cols: 700, Rows: 600}, // more than a window holds
		{X: 556440, Y: 5394960, ColX: 25, RowY: -25, Cols: 16, Rows: 1},
	} {
		s := openSurvey(t, survey.Spec{File: saveTIFF(t, file, rugged)}, "")
		sampler := s.NewSampler()
		rapid.Check(t, func(rt *rapid.T) {
			g := turned(raster.Grid{X: file.X + rapid.Float64Range(-5, 40).Draw(rt, "x"), Y: file.Y - rapid.Float64Range(-5, 40).Draw(rt, "y")},
				rapid.SampledFrom([]float64{0.013, 0.11, 2.3}).Draw(rt, "cell"), rapid.SampledFrom([]float64{0, 0, 1, math.Pi}).Draw(rt, "angle"))
			cells := image.Rect(0, 0, 40, 30).Add(image.Pt(rapid.IntRange(-40, 9).Draw(rt, "col"), rapid.IntRange(-30, 9).Draw(rt, "row")))
			filled := fillAll(t, sampler, g, cells)

			var dx, dy []float32
			for i := range 1200 {
				x, y := g.World(float64(cells.Min.X+i%40)+0.5, float64(cells.Min.Y+i/40)+0.5)
				dx, dy = append(dx, float32(x-g.X)), append(dy, float32(y-g.Y))
			}
			around, dx, dy := simd.Resize([]float32(nil), len(dx)), simd.Resize(dx, len(dx)), simd.Resize(dy, len(dy))
			base, err := s.NewSampler().Around(around, g.X, g.Y, dx, dy)
			check(t, err)
			again := simd.Resize([]float32(nil), len(dx))
			_, err = sampler.Around(again, g.X, g.Y, dx, dy)
			if err != nil || !slices.Equal(mem.View[uint32](again), mem.View[uint32](around)) {
				rt.Fatalf("the heights round a point depend on what was sampled before (%v)", err)
			}
			for i := range dx {
				// An offset has the rounding of a float32, which can take it over an edge, and this bed has cliffs.
				agrees := func(got, x, y, offset float64) {
					rounding := 2.5e-7 * offset / s.Cell
					if want, toEdge := plainBilinear(file, rugged, x, y); toEdge >= max(1e-5, rounding) && (math.IsNaN(got) != math.IsNaN(want) || math.Abs(got-want) > 1e-4+4*rounding) {
						rt.Fatalf("the height at %v, %v is %v, want %v", x, y, got, want)
					}
				}
				col, row := cells.Min.X+i%40, cells.Min.Y+i/40
				x, y := g.World(float64(col)+0.5, float64(row)+0.5)
				agrees(float64(filled(col, row)), x, y, 0)
				agrees(base+float64(around[i]), g.X+float64(dx[i]), g.Y+float64(dy[i]), math.Hypot(float64(dx[i]), float64(dy[i])))
			}
			for _, part := range []image.Rectangle{cells.Inset(7), {cells.Min, cells.Min.Add(image.Pt(1, 30))}, {cells.Min, cells.Min.Add(image.Pt(40, 1))}} {
				sameCells(t, part, fillAll(t, s.NewSampler(), g, part), filled)
			}
		})
	}
}

func TestCornersRoundARotatedSurveyAreNodata(t *testing.T) {
	s := openSurvey(t, survey.Spec{File: saveTIFF(t, turned(utmGrid(40, 40), 1, math.Pi/4), func(int, int) float32 { return -7 })}, "")
	g := raster.Grid{X: s.Extent.XMin, Y: s.Extent.YMax, ColX: s.Extent.Width() / 3, RowY: -s.Extent.Height() / 3, Cols: 3, Rows: 3}
	sameCells(t, g.Cells(), fillAll(t, s.NewSampler(), g, g.Cells()), func(col, row int) float32 {
		if col != 1 && row != 1 {
			return simd.Nodata()
		}
		return -7
	})
}

func TestDeepSurveyKeepsSmallSlopes(t *testing.T) {
	s := openSurvey(t, survey.Spec{File: saveASCII(t, raster.Grid{ColX: 100, RowY: -100, Cols: 4, Rows: 4}, func(col, _ int) float32 { return float32(col) - 5000 })}, "")
	dst, dx, dy := make([]float32, 2, 18), append(make([]float32, 0, 18), -0.01, 0.01), make([]float32, 2, 18)
	_, err := s.NewSampler().Around(dst, 170, -200, dx, dy)
	if slope := (dst[1] - dst[0]) / 0.02; err != nil || math.Abs(float64(slope)-0.01) > 1e-4 {
		t.Errorf("slope %v (%v), want 0.01", slope, err)
	}
}

func TestStreamedSurveyKeepsOnlyWhatIsNeeded(t *testing.T) {
	g := raster.Grid{ColX: 1, RowY: -1, Cols: 70 * survey.PageSide, Rows: 3}
	s, dir := openSurvey(t, survey.Spec{File: saveASCII(t, g, rugged)}, ""), t.TempDir()
	check(t, s.Load(t.Context(), core.Box{XMin: 1100, XMax: 1200, YMin: -3}, dir))
	if kept, _ := s.Scratch(); kept != image.Rect(4*survey.PageSide, 0, 5*survey.PageSide, survey.PageSide) {
		t.Errorf("kept %v", kept)
	}
	var samplers sync.WaitGroup
	for range 3 {
		samplers.Go(func() { sameCells(t, g.Cells(), fillAll(t, s.NewSampler(), g, g.Cells()), rugged) })
	}
	samplers.Wait()
	if _, inFile := s.Scratch(); !inFile {
		t.Error("all of the bed is in memory")
	}
	check(t, s.DropScratch())
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("left %v behind", left)
	}
}

func TestSurveyHeightsAreMetresUpward(t *testing.T) {
	path := saveText(t, "bed.asc", "ncols 4 nrows 1 xllcorner 0 yllcorner 0 cellsize 1\n0 8 -3.4e38 inf\n")
	s := openSurvey(t, survey.Spec{File: path, PositiveDown: new(true), ZScale: 0.25}, "")
	want := []float32{0, -2, simd.Nodata(), simd.Nodata()}
	sameCells(t, s.Grid().Cells(), fillAll(t, s.NewSampler(), s.Grid(), s.Grid().Cells()), func(col, _ int) float32 { return want[col] })
}

// refusal is the message with which a bed is turned down, on opening or on loading.
func refusal(t *testing.T, spec survey.Spec, crs string) string {
	t.Helper()
	s, err := survey.Open(t.Context(), spec, crs)
	if err == nil {
		_, err = s.CheckExtent(t.Context(), s.Extent)
		err = errors.Join(err, s.Load(t.Context(), s.Extent, t.TempDir()), s.Close())
	}
	if !errors.Is(err, input.ErrBad) {
		t.Fatalf("%s: got %v, want bad input", spec.File, err)
	}
	return err.Error()
}

func TestUnusableSurveysAreRefusedByName(t *testing.T) {
	const header = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n"
	for _, c := range []struct{ name, text, want string }{
		{"my bed.bag", "\x89HDF\r\n", "does not read BAG; convert it with: gdal_translate -ot Float32 -co TILED=YES '/"},
		{"a.grd", "CDF\x01\x00", "NetCDF"},
		{"a.laz", "LASF\x00", "point clouds"},
		{"a.bin", "\x01\x00\x02", "not a GeoTIFF"},
		{"a.txt", "Dear Ann,\nthe survey follows.\n", "not a GeoTIFF"},
		{"a.tif", "", "empty"},
		{"a.tif", "II*\x00\x08\x00\x00\x00", "cut short"},
		{"a.asc", header + "1 2\n3\n", "a.asc: it is cut short"},
		{"a.xyz", "0.1 3 1\n2.72 1 1\n9.01 7.7 1\n4 4.44 1\n", "gdal_grid"},
		{"a.xyz", "0 0 1\n0 1 1\n1 0 1\n1 1 1\n0 1 2\n", "two different heights at 0, 1"},
		{"a.xyz", "-121.5 36 1\n-121.501 36 1\n-121.5 36.001 1\n", "crs: EPSG:4326"},
	} {
		if got := refusal(t, survey.Spec{File: saveText(t, c.name, c.text)}, ""); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestSideFiles(t *testing.T) {
	path := saveASCII(t, utmGrid(2, 2), rugged)
	prj := strings.TrimSuffix(path, "asc") + "prj"
	check(t, os.WriteFile(prj, []byte("\ufeff"+`PROJCS["WGS_1984_UTM_Zone_11N",UNIT["Meter",1.0]],VERTCS["h",UNIT["Foot",0.3048]]`), 0o600))
	s := openSurvey(t, survey.Spec{File: path}, "")
	if z := fillAll(t, s.NewSampler(), s.Grid(), s.Grid().Cells())(0, 0); s.CRS.EPSG != 32611 || z != -30*float32(0.3048) {
		t.Errorf("CRS %v, height %v", s.CRS, z)
	}
	if sides := survey.SideFiles(path); len(sides) != 1 || sides[0] != prj {
		t.Errorf("the side files are %q", sides)
	}

	path = saveTIFF(t, utmGrid(2, 2), rugged)
	check(t, os.WriteFile(path+".aux.xml", []byte(`<PAMDataset><GeoTransform>5, 1, 0, 9, 0, -1</GeoTransform>
		<PAMRasterBand band="1"><Scale>2</Scale></PAMRasterBand></PAMDataset>`), 0o600))
	s = openSurvey(t, survey.Spec{File: path}, "")
	if z := fillAll(t, s.NewSampler(), s.Grid(), s.Grid().Cells())(0, 0); s.Extent != (core.Box{XMin: 5, YMin: 7, XMax: 7, YMax: 9}) || z != -60 {
		t.Errorf("extent %v, height %v", s.Extent, z)
	}

	mask := saveTIFF(t, utmGrid(2, 2), func(col, _ int) float32 { return float32(col) })
	check(t, os.Rename(mask, path+".msk"))
	s = openSurvey(t, survey.Spec{File: path}, "")
	if z := fillAll(t, s.NewSampler(), s.Grid(), s.Grid().Cells()); !survey.IsNodata(z(0, 1)) || z(1, 1) != 2*rugged(1, 1) || len(survey.SideFiles(path)) != 2 {
		t.Errorf("a masked row is %v, %v, and the side files are %q", z(0, 1), z(1, 1), survey.SideFiles(path))
	}
}

func BenchmarkSurveyFill(b *testing.B) {
	smooth := func(col, row int) float32 { return float32(math.Sin(float64(col)/9) + float64(row)/50) }
	s := openSurvey(b, survey.Spec{File: saveTIFF(b, utmGrid(2048, 2048), smooth)}, "")
	for _, c := range []struct {
		name        string
		cell, angle float64
	}{{"same", 0.1, 0}, {"finer", 0.01, 0}, {"rotated", 0.01, -0.5}} {
		b.Run(c.name, func(b *testing.B) {
			sampler, dst, g := s.NewSampler(), make([]float32, 256*256), turned(utmGrid(0, 0), c.cell, c.angle)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				check(b, sampler.Fill(dst, 256, g, image.Rect(0, 0, 256, 256).Add(image.Pt(4+i%4, i/4%4).Mul(256))))
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(dst)), "ns/cell")
		})
	}
}
