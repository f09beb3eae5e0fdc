package sonar_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/sonar"
)

func TestALevelBedFollowsLambertsLaw(t *testing.T) {
	for sediment, dB := range map[string]float64{
		"mud": -22, "silt": -22, "very_fine_sand": -19, "fine_sand": -16, "medium_sand": -12,
		"coarse_sand": -9, "very_coarse_sand": -7, "granule": -6, "gravel": -4,
	} {
		p := draw(t, "{extent: [0, 0, 60, 0.2], bottom: {sediment_type: %s, bed: {z_m: -812}}, sonar: {range_m: [0, 60], looks: 0, %s}}", sediment, clean)
		for i := range p.level {
			if want := p.levelBed(i, dB); math.Abs(p.power(i)/want-1) > 1e-3 || p.grey[i] != 83 || p.mask[i] != sonar.Bed {
				t.Fatalf("%s at %.2f m: power %g, want %g; grey %d, class %d", sediment, p.rangeOf(i), p.power(i), want, p.grey[i], p.mask[i])
			}
		}
	}
}

// ball is a sphere 2 m across at the origin, seen from a track along a heading.
func ball(t *testing.T, heading, ground, altitude, burial float64, side, settings string) *picture {
	t.Helper()
	aheadX, aheadY := math.Sincos(heading * math.Pi / 180)
	x, y := -aheadY*ground, aheadX*ground
	if side == "port" {
		x, y = -x, -y
	}
	return draw(t, `
extent: [-60, -60, 60, 60]
tolerance_m: 0.0002
bottom: {rocks: [{at: [{x: 0, y: 0, length: 2, width: 2, height: 2, burial: %g}], %s}]}
sonar: {track: [%.9f, %.9f, %.9f, %.9f], side: %s, altitude_m: %g, range_m: [%g, %g], looks: 0, texture: 0}`,
		burial, settings, x-1.275*aheadX, y-1.275*aheadY, x+1.275*aheadX, y+1.275*aheadY, side, altitude, ground-5, ground+45)
}

// A convex rock's shadow ends where its grazing ray meets the bed: at the greatest r·H/(H − h) of its
// vertices. It begins where that vertex lands.
func TestShadowsEndWhereTheGrazingRayMeetsTheBed(t *testing.T) {
	for _, view := range [][2]float64{{20, 10}, {60, 10}, {40, 25}, {110, 15}, {25, 5}} {
		for _, burial := range []float64{0, 0.5, 1, 1.5} {
			for _, pass := range []struct {
				heading float64
				side    string
			}{{0, "starboard"}, {0, "port"}, {37, "starboard"}, {251, "port"}} {
				p := ball(t, pass.heading, view[0], view[1], burial, pass.side, "shape: rounded")
				var start, end float64
				for _, v := range vertices(t, p.field) {
					col, _ := p.Grid.Locate(v[0], v[1])
					if r, h := p.Range[0]+col*p.Pixel, v[2]; r*p.Altitude/(p.Altitude-h) > end {
						start, end = math.Sqrt(r*r+h*h-2*h*p.Altitude), r*p.Altitude/(p.Altitude-h)
					}
				}
				row := p.mask[p.Grid.Rows/2*p.Grid.Cols:][:p.Grid.Cols]
				length := float64(bytes.Count(row, []byte{sonar.Shadow}))
				late := float64(bytes.LastIndexByte(row, sonar.Shadow)+1) - (end-p.Range[0])/p.Pixel
				if want := (end - start) / p.Pixel; math.Abs(late) > 2 || math.Abs(length-want) > 2 {
					t.Errorf("range and altitude %v, burial %g, %v: the shadow is %g pixels long, not %.1f, and ends %.1f late", view, burial, pass, length, want, late)
				}
			}
		}
	}
}

func TestTSOffsetScalesAHighlight(t *testing.T) {
	// The brightest pixel's level; the bed that lays over into it is far weaker.
	peak := func(offset int) float64 {
		return float64(slices.Max(ball(t, 0, 30, 10, 1, "starboard", fmt.Sprint("ts_offset_db: ", offset)).level))
	}
	if dimmed := peak(20) - peak(14); math.Abs(dimmed-6) > 0.1 {
		t.Errorf("an offset of −6 dB dims the highlight by %.2f dB", dimmed)
	}
}

// A cylinder's side mirrors the sound away as it turns from broadside, by exp(−θ²/2σ²).
func TestAGlintFadesWithAspect(t *testing.T) {
	var points []byte
	for i := range 128 {
		sin, cos := math.Sincos(float64(i/2) * math.Pi / 32)
		points = fmt.Appendf(points, "%d %.5f %.5f\n", 2*(i%2), cos/4, sin/4)
	}
	path := filepath.Join(t.TempDir(), "cylinder.xyz")
	must(t, os.WriteFile(path, points, 0o600))
	// echo is the power of the middle of its side, for each metre along the track.
	echo := func(heading float64) (sum float64) {
		p := draw(t, `{extent: [0, 0, 4, 4], cell_m: 0.025, sonar: {altitude_m: 8, range_m: [26, 30], looks: 0, %s}, bottom: {sediment_type: mud,
			rocks: [{shape_file: %q, specular_fraction: 1, ts_offset_db: 40, at: [{x: 2, y: 2, length: 2, heading_deg: %g}]}]}}`, clean, path, heading)
		middle := 80 - int(10*math.Sin(heading*math.Pi/180))
		for i := (middle - 12) * 160; i < (middle+12)*160; i++ {
			sum += p.power(i)
		}
		return sum * math.Cos(heading*math.Pi/180)
	}
	for _, heading := range []float64{5, 15, 30, 45, -30} {
		grazing := math.Atan2(8, 28)
		off := math.Asin(math.Cos(grazing)*math.Sin(heading*math.Pi/180)) * 180 / math.Pi
		want := decibels(math.Exp(-off * off / (2 * 15 * 15)))
		within(t, fmt.Sprintf("the glint at %g°", heading), decibels(echo(heading)/echo(0)), want-1.5, want+1.5)
	}
}

// slowRow applies the model to one row in float64, cutting each piece into slivers that are wholly
// seen or hidden. It gives power, rock's part of it, and cover, for columns from the track on.
func slowRow(t *testing.T, p *picture, row, skipped int) (power, rock, cover []float64) {
	const slivers = 400
	n, worker := skipped+p.Grid.Cols+200, p.field.NewWorker()
	var z [5][]float64
	var ids []uint32
	for col := -skipped; len(ids) < n; col += field.TileSize {
		tile, err := worker.Draw(field.Request{Grid: p.Grid, Cells: image.Rect(col, row-2, col+field.TileSize, row+3), Rasters: true})
		must(t, err)
		for i, h := range tile.Height[:5*field.TileSize] {
			z[i/field.TileSize] = append(z[i/field.TileSize], (float64(h)-p.imager.Datum)/p.Pixel)
		}
		ids = append(ids, tile.ID[2*field.TileSize:3*field.TileSize]...)
	}
	power, rock, cover = make([]float64, n), make([]float64, n), make([]float64, n)
	altitude, horizon := p.Altitude/p.Pixel, 0.0
	for i := range n - 1 {
		mid := func(k int) float64 { return (z[k][i] + z[k][i+1]) / 2 }
		across, along := z[2][i+1]-z[2][i], min(math.Abs(mid(1)-mid(2)), math.Abs(mid(3)-mid(2)))
		id := ids[i]
		if across > 0 {
			id = ids[i+1]
		}
		if id != 0 && across > 1 && i >= 2 && i+3 < n { // a wall turns with the smoothed gradient
			var outward, sideways float64
			for k := range 30 {
				x, y := float64(k%6)-2.5, float64(k/6-2)
				weighted := math.Exp(-(x*x+y*y)/(2*1.2*1.2)) * (z[k/6][i-2+k%6] - z[2][i])
				outward, sideways = outward+x*weighted, sideways+y*weighted
			}
			if outward > 0 {
				along = across * min(math.Abs(1.132*sideways/outward), 8)
			}
		}
		area, slant := math.Sqrt(1+across*across+along*along), math.Hypot(float64(i+1), altitude-mid(2))
		cos := max(across*float64(i+1)+altitude-mid(2), 0) / area / slant
		echo := math.Pow(10, -1.2) * area * cos * cos
		if id != 0 {
			_, lithology := p.field.Identify(id)
			mu, f := math.Pow(10, (lithology.Material().TSOffsetDB-11.5)/10), lithology.Material().SpecularFraction
			echo = mu * area * (altitude - mid(2)) / slant * ((1-f)*cos + 5*f*math.Exp(-math.Pow(math.Acos(min(cos, 1))/(15*math.Pi/180), 2)/2))
		}
		at := func(part float64) (tangent, landing float64) {
			r, depth := float64(i)+0.5+part, altitude-z[2][i]-part*across
			return r / depth, math.Sqrt(r*r + depth*depth - altitude*altitude)
		}
		_, from := at(0)
		_, to := at(1)
		for k := range slivers {
			part := (float64(k) + 0.5) / slivers
			tangent, _ := at(part)
			if landing := from + part*(to-from); tangent > horizon && landing >= 0 && landing < float64(n) {
				power[int(landing)] += echo / slivers
				cover[int(landing)] += math.Abs(to-from) / slivers
				rock[int(landing)] += echo / slivers * float64(min(id, 1))
			}
		}
		tangent, _ := at(1)
		horizon = max(horizon, tangent)
	}
	return power, rock, cover
}

func TestTheImageIsTheModelWorkedSlowly(t *testing.T) {
	p := draw(t, `
extent: [-20, -20, 40, 20]
bottom:
  bed: {relief_m: 0.15, ripples: {height_m: 0.05, wavelength_m: 0.6, heading_deg: 70}}
  rocks: [{density: 0.5, d_max: 2, lithology: basalt}, {density: 0.3, d_max: 2, lithology: limestone, burial_max: 1}]
sonar: {track: [-10, 0, -9.8, 1.5], altitude_m: 8, range_m: [10, 35], looks: 0, texture: 0, shadow_db: -16}`)
	const skipped = 200
	var rows [][]float64
	classes := map[uint8]int{}
	for row := -3; row < p.Grid.Rows+3; row++ {
		power, rock, cover := slowRow(t, p, row, skipped)
		if rows = append(rows, power); row < 0 || row >= p.Grid.Rows {
			continue
		}
		for col := range p.Grid.Cols {
			k, class := col+skipped, p.mask[row*p.Grid.Cols+col]
			classes[class]++
			sure := math.Abs(cover[k]-0.5) > 0.05 && (cover[k] < 0.5 || math.Abs(rock[k]/power[k]-0.5) > 0.03)
			if sure && ((class == sonar.Highlight) != (cover[k] > 0.5 && 2*rock[k] > power[k]) || class == sonar.Shadow && cover[k] > 0.5) {
				t.Errorf("pixel (%d, %d) has class %d, with cover %.2f and %.2f of its power from rock", col, row, class, cover[k], rock[k]/power[k])
			}
		}
	}
	if classes[sonar.Highlight] < 500 || classes[sonar.Shadow] < 500 {
		t.Errorf("the scene has too few rocks to tell: %v", classes)
	}
	var weights [7]float64 // the point-spread function, squared
	for i := range weights {
		x := math.Abs(float64(i-3))*0.832/1.5 + 1e-9
		weights[i] = math.Pow(math.Sin(math.Pi*x)/(math.Pi*x)*(1-x*x/4), 2)
	}
	floats.Scale(1/floats.Sum(weights[:]), weights[:])
	for i := range p.level {
		want := math.Pow(10, -1.6) * math.Hypot(p.rangeOf(i), 8) / math.Hypot(22.5, 8) * p.levelBed(i, -12)
		for k := range 49 {
			want += weights[k/7] * weights[k%7] * rows[i/p.Grid.Cols+k/7][i%p.Grid.Cols+skipped-3+k%7]
		}
		if miss := 10 * math.Log10(p.power(i)/want); math.Abs(miss) > 0.3 {
			t.Fatalf("pixel (%d, %d) is %.2f dB off", i%p.Grid.Cols, i/p.Grid.Cols, miss)
		}
	}
}
