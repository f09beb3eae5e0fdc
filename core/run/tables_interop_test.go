//go:build interop

package run

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/gdaltest"
	"github.com/clast-rocks/clast/internal/simd"
)

// followRemedy runs the command that ends an error, and gives the one file that it leaves in dir.
func followRemedy(t *testing.T, dir string, refusal error) string {
	t.Helper()
	_, command, found := strings.Cut(fmt.Sprint(refusal), "convert it with: ")
	if !found {
		t.Fatalf("no command in %v", refusal)
	}
	before := hashes(t, dir)
	shell := exec.CommandContext(t.Context(), "sh", "-c", command)
	shell.Dir = dir
	if out, err := shell.CombinedOutput(); err != nil || len(out) > 0 {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	var made []string
	for name, hash := range hashes(t, dir) {
		if before[name] == "" {
			made = append(made, name)
		} else if before[name] != hash {
			t.Errorf("%s changed %s", command, name)
		}
	}
	if len(made) != 1 {
		t.Fatalf("%s made %q", command, made)
	}
	return filepath.Join(dir, made[0])
}

// soundings gives rows of a format for points of the unit square, with its corners, on the plane
// that falls from 20 to 25 deep. The square is first scaled and moved.
func soundings(format string, x, y, width, height, zScale float64) string {
	random, text := rand.New(rand.NewPCG(1, 2)), ""
	for i := range 300 {
		u, v := random.Float64(), random.Float64()
		if i < 4 {
			u, v = float64(i%2), float64(i/2)
		}
		text += fmt.Sprintf(format, x+u*width, y+v*height, zScale*(20+3*u+2*v))
	}
	return text
}

func TestInteropTheCommandForSoundingsMakesTheirBed(t *testing.T) {
	utm := func(format string, zScale float64) string { return soundings(format, 5e5, 6e6, 50, 30, zScale) }
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("x\ty\tz\r\n" + utm("%.3f\t%.3f\t%.3f\r\n", -1))
	must(t, err)
	for name, tc := range map[string]struct {
		text          string
		width, height float64
	}{
		"commented header":  {"# x y z\n" + utm("%.3f %.3f %.3f\n", -1) + "# 1 2 3\n", 50, 30},
		"padded":            {utm("%14.3f\t%14.3f%14.3f\r", -1), 50, 30},
		"title and gaps":    {"Line 12\nEasting,Northing,Depth\n" + utm("%.3f, %.3f, %.3f\n", -1) + "500020,6000010,-9999\n500021,6000011,NA\n\n", 50, 30},
		"German":            {"\ufeff" + strings.ReplaceAll("Nr;Tiefe;Nord;Ost\n"+utm("\"P 1\";%.3[3]f;%.3[2]f;%.3[1]f\r\n", 1), ".", ","), 50, 30},
		"UTF-16":            {utf16, 50, 30},
		"feet":              {"x,y,depth\nft,ft,ft\n" + soundings("%.3f,%.3f,%.3f\n", 7e5, 9e5, 500, 300, 1/0.3048), 152.4, 91.44},
		"degrees":           {"lon,lat,z\n" + soundings("%.8f,%.8f,%.3f\n", 7, 0, 0.002, 0.001, -1), 222.6, 110.6},
		"wide in feet deep": {"lon,lat,depth_ft\n" + soundings("%.5f,%.5f,%.3f\n", -34, 20, 2, 2, 1/0.3048), 209.2e3, 221.7e3},
		"wide in degrees":   {"longitude,latitude,z\n" + soundings("%.5f,%.5f,%.3f\n", -34, 20, 2, 2, -1), 209.2e3, 221.7e3},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			t.Chdir(dir)
			const file = "it's 100% soundings.xyz"
			for name, text := range map[string]string{file: tc.text, "bed.tif": "the user's", "it's 100% soundings-clast.tif.csv": "the user's"} {
				must(t, os.WriteFile(name, []byte(text), 0o666))
			}
			crs := map[string]string{"feet": "EPSG:2263"}[name] // which is in US survey feet
			_, err := bed.Open(t.Context(), scene.Bed{File: file}, crs)
			survey, err := bed.Open(t.Context(), scene.Bed{File: followRemedy(t, dir, err)}, crs)
			must(t, err)
			defer survey.Close()

			box := survey.Extent
			if math.Abs(box.Width()/tc.width-1) > 0.002 || math.Abs(box.Height()/tc.height-1) > 0.002 || tc.width == 50 && math.Hypot(box.XMin-5e5, box.YMin-6e6) > 1e-6 {
				t.Errorf("the bed covers %+v, want %v × %v m", box, tc.width, tc.height)
			}
			for i := range 81 {
				u, v := float64(1+i%9)/10, float64(1+i/9)/10
				if z, want := heightAt(t, survey, box.XMin+u*box.Width(), box.YMin+v*box.Height()), -(20 + 3*u + 2*v); !(math.Abs(z-want) < 0.03) {
					t.Fatalf("at (%v, %v) of the way across, the bed is at %v, want %v", u, v, z, want)
				}
			}
		})
	}
}

func TestInteropDenseSoundingsAllShapeTheBed(t *testing.T) {
	ripples := func(x, y float64) float64 { return -20 + math.Sin(3*x)*math.Cos(3*y) }
	random, text := rand.New(rand.NewPCG(1, 2)), []byte(nil)
	for range 10000 {
		x, y := 10*random.Float64(), 10*random.Float64()
		text = fmt.Appendf(text, "%.3f %.3f %.3f\n", 5e5+x, 6e6+y, ripples(x, y))
	}
	dir := t.TempDir()
	file := filepath.Join(dir, "dense.xyz")
	must(t, os.WriteFile(file, text, 0o666))
	_, err := bed.Open(t.Context(), scene.Bed{File: file}, "")
	survey, err := bed.Open(t.Context(), scene.Bed{File: followRemedy(t, dir, err)}, "")
	must(t, err)
	defer survey.Close()
	for i := range 81 {
		x, y := float64(1+i%9), float64(1+i/9)
		if z := heightAt(t, survey, 5e5+x, 6e6+y); !(math.Abs(z-ripples(x, y)) < 0.1) {
			t.Fatalf("at (%v, %v) the bed is at %v, want %v", x, y, z, ripples(x, y))
		}
	}
}

func heightAt(t *testing.T, survey *bed.Survey, x, y float64) float64 {
	t.Helper()
	height, centre := simd.Resize([]float32(nil), 1), simd.Resize([]float32(nil), 1)
	level, err := survey.NewSampler().Around(height, x, y, centre, centre)
	must(t, err)
	return level + float64(height[0])
}

func TestInteropTheCommandForPicksInDegreesPlacesThem(t *testing.T) {
	for name, text := range map[string]string{
		"my picks.csv":  "Name;Lat (deg);Lon (deg);Length (cm)\nT1;54,2;9,01;150,5\n",
		"picks.geojson": `{"type": "FeatureCollection", "features": [{"type": "Feature", "geometry": {"type": "Point", "coordinates": [9.01, 54.2]}, "properties": {"length": 1.505}}]}`,
	} {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
		parse := func(file string) (*scene.Scene, error) {
			return scene.Parse(fmt.Appendf(nil, "{crs: 32632, bottom: {rocks: [{file: %q}]}}", file), scene.Options{Dir: dir})
		}
		_, err := parse(name)
		s, err := parse(followRemedy(t, dir, err))
		must(t, err)
		var x, y float64
		_, err = fmt.Sscan(gdaltest.Run(t, "sh", "-c", "echo 9.01 54.2 | gdaltransform -s_srs EPSG:4326 -t_srs EPSG:32632"), &x, &y)
		must(t, err)
		if rock := s.Groups[0].Listed[0]; math.Hypot(rock.X-x, rock.Y-y) > 1e-3 || rock.Length != 1.505 {
			t.Errorf("%s: got %+v, want it at (%v, %v)", name, rock, x, y)
		}
	}
}
