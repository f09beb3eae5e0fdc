package xyz_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log"
	"maps"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/rasterfile/xyz"
	"github.com/clast-rocks/clast/raster"
)

const points = "10 20 1.5\n12 20 2\n16 20 3\n10 21 4\n"

func Example() {
	file := strings.NewReader(points)
	r, err := xyz.Open(context.Background(), file, file.Size(), "bed.xyz")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", r.Header().Grid)
	// Output: {X:9 Y:21.5 ColX:2 ColY:0 RowX:0 RowY:-1 Cols:4 Rows:2}
}

func read(ctx context.Context, text string) (raster.Grid, map[image.Point]float32, error) {
	r, err := xyz.Open(ctx, strings.NewReader(text), int64(len(text)), "bed.xyz")
	if err != nil {
		return raster.Grid{}, nil, err
	}
	g, cells := r.Header().Grid, map[image.Point]float32{}
	return g, cells, r.Scan(ctx, g.Cells(), func(col, row int, run []float32) error {
		if !math.IsNaN(float64(run[0])) {
			cells[image.Pt(col, row)] = run[0]
		}
		return nil
	})
}

func TestSpellingsGiveTheSameCells(t *testing.T) {
	want := map[image.Point]float32{{0, 1}: 1.5, {1, 1}: 2, {3, 1}: 3, {0, 0}: 4}
	for _, text := range []string{
		points,
		"X,Y,Z\r\n" + strings.NewReplacer(" ", ",", "\n", "\r\n").Replace(points),
		"Survey of May\n\nOst;Nord;Tiefe\n" + strings.NewReplacer(" ", ";", ".", ",").Replace(points),
		"id,Depth (m),Northing,Easting\n1,4,21,10\n2,3,20,16\n3,2,20,12\n4,1.5,20,10\n",
		"lat lon value\n20 10 1.5\n20 12 2\n20 16 3\n21 10 4\n",
		"x,y,z\n" + strings.Repeat("12,21,\n", 600) + strings.ReplaceAll(points, " ", ","),
		"12 21 NA\n" + points,
		points + "10.000000000000002 21 4\n",
	} {
		if _, got, err := read(t.Context(), text); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}

func TestTheHeaderSaysWhatTheNamesDo(t *testing.T) {
	const rows = "1,1,0.3,21\n2,1,0.3,22\n1,2,0.3,23\n"
	for names, want := range map[string]rasterfile.Header{
		"x,y,uncertainty,bathymetry":                      {},
		"Easting (m),Northing (m),TVU (m),Elevation (ft)": {Axes: rasterfile.Axes{Metres: 1}, Values: rasterfile.Values{Metres: 0.3048}},
		"x_km,y_km,count,depth":                           {Axes: rasterfile.Axes{Metres: 1000}, Values: rasterfile.Values{Depths: true}},
		"lon,lat,sd,z":                                    {Axes: rasterfile.Axes{Degrees: true}},
	} {
		file := strings.NewReader(names + "\n" + rows)
		r, err := xyz.Open(t.Context(), file, file.Size(), "bed.xyz")
		if err != nil {
			t.Fatal(err)
		}
		_, cells, _ := read(t.Context(), names+"\n"+rows)
		if got := r.Header(); got.Axes != want.Axes || got.Values != want.Values || cells[image.Pt(1, 1)] != 22 {
			t.Errorf("%s: %+v with the cells %v", names, got, cells)
		}
	}
}

func TestACutInTheLastValueIsNamed(t *testing.T) {
	const whole = "0 0 -23.45\n1 0 -23.45\n0 1 -23.45\n1 1 -23.45\n"
	for cut := range len("23.45\n") {
		file := strings.NewReader(whole[:len(whole)-cut])
		r, err := xyz.Open(t.Context(), file, file.Size(), "bed.xyz")
		if err != nil {
			t.Fatal(err)
		}
		if warned := strings.Contains(fmt.Sprint(r.Header().Warnings), "bed.xyz, row 4, column 3"); warned != (cut > 1) {
			t.Errorf("without its last %d bytes: %q", cut, r.Header().Warnings)
		}
	}
}

func TestRoundedCoordinatesKeepTheirCells(t *testing.T) {
	const cols, step = 5000, 1.0 / 3600
	var text []byte
	for i := range 2 * cols {
		if col := i % cols; col%1000 < 900 || col == cols-1 {
			text = fmt.Appendf(text, "%.5f %.5f %d\n", -121.9+float64(col)*step, 36+float64(i/cols)*step, col)
		}
	}
	g, cells, err := read(t.Context(), string(text))
	if err != nil || g.Cols != cols || math.Abs(g.ColX/step-1) > 1e-5 {
		t.Fatalf("%+v: %v", g, err)
	}
	for at, z := range cells {
		if int(z) != at.X {
			t.Fatalf("the point of column %v fell in column %d", z, at.X)
		}
	}
}

func TestNarrowSwathIsALattice(t *testing.T) {
	var text []byte
	for i := range 3000 {
		text = fmt.Appendln(text, i/3+i%3, i/3, 1)
	}
	if g, cells, err := read(t.Context(), string(text)); err != nil || g.Cols != 1002 || g.Rows != 1000 || len(cells) != 3000 {
		t.Errorf("%+v with %d cells: %v", g, len(cells), err)
	}
}

func TestSoundingsAreRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, digits := range []int{1, 2, 9} {
		var text []byte
		for range 20000 {
			text = fmt.Appendf(text, "%.*f %.*f 1\n", digits, 100*random.Float64(), digits, 100*random.Float64())
		}
		if _, _, err := read(t.Context(), string(text)); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), "gdal_grid") {
			t.Errorf("%d digits: %v", digits, err)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		points + "12 21\n":         "row 5, column 3",
		points + "12 21 \n":        "row 5, column 3",
		"1,1,1\n1,2,1\n2,2":        "row 3, column 3",
		points + "nan 21 1\n":      "not a place",
		"1 1 1\n1 2 1\n":           "do not span an area",
		"only words\n":             "no rows",
		"x,y,z\n1,2,(3)\n":         `row 2, column 3 (z): "(3)" is not a number`,
		"x,y,uncertainty\n1,2,3\n": "cannot tell which",
	} {
		if _, _, err := read(t.Context(), text); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(points)
	f.Add("lat;lon;depth\n0,5;1e3;2\n1,5;1001;nan\n")
	f.Fuzz(func(t *testing.T, text string) {
		if g, _, err := read(t.Context(), text); err == nil && rasterfile.CheckGrid(g) != nil || err != nil && !errors.Is(err, input.ErrBad) {
			t.Errorf("%+v: %v", g, err)
		}
	})
}
