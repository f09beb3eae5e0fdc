package sonar_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/sonar"
)

func TestALevelBedFollowsLambertsLaw(t *testing.T) {
	for sediment, dB := range map[string]float64{
		"mud": -22, "silt": -22, "very_fine_sand": -19, "fine_sand": -16, "medium_sand": -12,
		"coarse_sand": -9, "very_coarse_sand": -7, "granule": -6, "gravel": -4,
	} {
		p := draw(t, "{extent: [0, 0, 60, 0.2], bottom: {sediment_type: %s, bed: {z_m: -812}}, sonar: {range_m: [0, 60], looks: 0}}", sediment)
		for i := range p.level {
			if want := p.levelBed(i, dB) * (1 + noise); math.Abs(p.power(i)/want-1) > 1e-3 || p.grey[i] != 84 || p.mask[i] != sonar.Bed {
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
sonar: {track: [%.9f, %.9f, %.9f, %.9f], side: %s, altitude_m: %g, range_m: [%g, %g], looks: 0}`,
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
	if dimmed := peak(0) - peak(-6); math.Abs(dimmed-6) > 0.1 {
		t.Errorf("an offset of −6 dB dims the highlight by %.2f dB", dimmed)
	}
}

func TestSpeckleIsGammaAndWhite(t *testing.T) {
	for _, looks := range []float64{1, 2, 5, 16, 17, 1000} {
		p := draw(t, "{extent: [0, 0, 25, 20], sonar: {looks: %g}}", looks)
		ratios := make([]float64, len(p.level))
		for i := range ratios {
			ratios[i] = p.power(i) / (p.levelBed(i, -12) * (1 + noise))
		}
		n := float64(len(ratios))
		for _, lag := range []int{1, 2, p.Grid.Cols, p.Grid.Cols + 1} {
			if c := stat.Correlation(ratios[lag:], ratios[:len(ratios)-lag], nil); math.Abs(c) > 4/math.Sqrt(n) {
				t.Errorf("%g looks: pixels %d apart have the correlation %.4f", looks, lag, c)
			}
		}
		if mean, variance := stat.MeanVariance(ratios, nil); math.Abs(mean-1) > 4/math.Sqrt(n*looks) || math.Abs(variance*looks-1) > 0.025 {
			t.Errorf("%g looks: mean %.4f and variance %.5f", looks, mean, variance)
		}
		slices.Sort(ratios)
		for _, q := range []float64{0.001, 0.1, 0.5, 0.9, 0.999} {
			got := distuv.Gamma{Alpha: looks, Beta: looks}.CDF(ratios[int(q*n)])
			if math.Abs(got-q) > 4.5*math.Sqrt(q*(1-q)/n) {
				t.Errorf("%g looks: the quantile %g is the gamma law's %.5f", looks, q, got)
			}
		}
	}
}

// slowRow applies the model to one row in float64, cutting each piece into slivers that are wholly
// seen or hidden. It gives power, rock's part of it, and cover, for columns from the track on.
func slowRow(t *testing.T, p *picture, row, skipped int) (power, rock, cover []float64) {
	const slivers = 400
	n, worker := skipped+p.Grid.Cols+200, p.field.NewWorker()
	var z [3][]float64
	var ids []uint32
	for col := -skipped; len(ids) < n; col += field.TileSize {
		tile, err := worker.Draw(field.Request{Grid: p.Grid, Cells: image.Rect(col, row-1, col+field.TileSize, row+2), Rasters: true})
		must(t, err)
		for i, h := range tile.Height[:3*field.TileSize] {
			z[i/field.TileSize] = append(z[i/field.TileSize], (float64(h)-p.imager.Datum)/p.Pixel)
		}
		ids = append(ids, tile.ID[field.TileSize:2*field.TileSize]...)
	}
	power, rock, cover = make([]float64, n), make([]float64, n), make([]float64, n)
	altitude, horizon := p.Altitude/p.Pixel, 0.0
	for i := range n - 1 {
		mid := func(k int) float64 { return (z[k][i] + z[k][i+1]) / 2 }
		across, along := z[1][i+1]-z[1][i], min(math.Abs(mid(0)-mid(1)), math.Abs(mid(2)-mid(1)))
		id, mu, f, area := ids[i], math.Pow(10, -1.2), 0.0, math.Sqrt(1+across*across+along*along)
		if across > 0 {
			id = ids[i+1]
		}
		if id != 0 {
			_, lithology := p.field.Identify(id)
			mu, f = math.Pow(10, (lithology.Material().TSOffsetDB-8)/10), lithology.Material().SpecularFraction
		}
		cos := (across*float64(i+1) + altitude - mid(1)) / area / math.Hypot(float64(i+1), altitude-mid(1))
		echo := mu * area * ((1-f)*cos*cos + 5*f*math.Exp(-math.Pow(math.Acos(min(cos, 1))/(15*math.Pi/180), 2)/2))
		at := func(part float64) (tangent, landing float64) {
			r, depth := float64(i)+0.5+part, altitude-z[1][i]-part*across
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
sonar: {track: [-10, 0, -9.8, 1.5], altitude_m: 8, range_m: [10, 35], looks: 0}`)
	const skipped = 200
	var rows [][]float64
	classes := map[uint8]int{}
	for row := -1; row <= p.Grid.Rows; row++ {
		power, rock, cover := slowRow(t, p, row, skipped)
		if rows = append(rows, power); row < 0 || row == p.Grid.Rows {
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
	weights := [3]float64{1.0 / 6, 2.0 / 3, 1.0 / 6}
	for i := range p.level {
		want := noise * p.levelBed(i, -12)
		for k := range 9 {
			want += weights[k/3] * weights[k%3] * rows[i/p.Grid.Cols+k/3][i%p.Grid.Cols+skipped-1+k%3]
		}
		if miss := 10 * math.Log10(p.power(i)/want); math.Abs(miss) > 0.3 {
			t.Fatalf("pixel (%d, %d) is %.2f dB off", i%p.Grid.Cols, i/p.Grid.Cols, miss)
		}
	}
}
