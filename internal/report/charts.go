package report

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/clast-rocks/clast/internal/exact"
)

// longerThan gives, for the start of each size bin, the number of rocks at least that long.
func longerThan(g *Group, counts []int64) (points plotter.XYs) {
	var rocks int64
	for i, n := range slices.Backward(counts) {
		if rocks += n; rocks > 0 {
			points = append(points, plotter.XY{X: sizeAt(g, float64(i)/sizeBins), Y: float64(rocks)})
		}
	}
	slices.Reverse(points)
	return points
}

func sizeChart(g *Group, counts []int64) *plot.Plot {
	p := newChart("Size-frequency", "length (m)", "rocks at least this long")
	made := &plotter.Scatter{XYs: longerThan(g, counts), GlyphStyle: draw.GlyphStyle{Color: slate, Radius: 3, Shape: draw.CircleGlyph{}}}
	rocks := made.XYs[0].Y
	if g.ShareLonger != nil && g.DMax > g.DMin {
		const steps = 2048 // enough to follow its plunge at the largest size
		law := &plotter.Line{LineStyle: draw.LineStyle{Color: rust, Width: 2}}
		for i := range steps {
			d := sizeAt(g, float64(i)/steps)
			law.XYs = append(law.XYs, plotter.XY{X: d, Y: rocks * g.ShareLonger(d)})
		}
		p.Add(law)
		p.Legend.Add(g.Law, law)
	}
	p.Add(made)
	p.Legend.Add("rocks made", made)
	p.Legend.Left, p.Legend.XOffs, p.Legend.YOffs, p.Legend.Padding = true, 8, 8, 5
	logAxis(&p.X, g.DMin/1.15, g.DMax*1.15)
	logAxis(&p.Y, 0.8, math.Pow10(len(strconv.Itoa(int(rocks)))))
	return p
}

// logAxis labels every power of ten, and more where the range is short.
func logAxis(a *plot.Axis, from, to float64) {
	a.Scale, a.Min, a.Max = plot.LogScale{}, from, to
	var ticks plot.ConstantTicks
	for power := -4; power <= 10; power++ {
		for digit := 1; digit <= 9; digit++ {
			tick := plot.Tick{Value: float64(digit) * math.Pow10(power)}
			if digit == 1 || (digit == 2 || digit == 5) && to < 300*from || to < 4*from {
				tick.Label = humanize.Commaf(tick.Value)
				if power < 0 {
					tick.Label = strconv.FormatFloat(tick.Value, 'f', -power, 64)
				}
			}
			if from <= tick.Value && tick.Value <= to {
				ticks = append(ticks, tick)
			}
		}
	}
	a.Tick.Marker = ticks
}

// zinggChart follows Zingg (1935), "Beitrag zur Schotteranalyse".
func zinggChart(counts []int64) *plot.Plot {
	p := newChart("Shape (Zingg)", "shortest / intermediate axis", "intermediate / longest axis")
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, 1, 0, 1
	p.X.Padding, p.Y.Padding = 0, 0
	p.Add(plotterFunc(func(c draw.Canvas, at func(x, y float64) vg.Point) {
		// Whole pixels leave no seams between the bins.
		corner := func(col, row int) vg.Point {
			p := at(float64(col)/ratioBins, float64(row)/ratioBins)
			return vg.Point{X: vg.Length(math.Round(float64(p.X))), Y: vg.Length(math.Round(float64(p.Y)))}
		}
		most := slices.Max(counts)
		for i, n := range counts {
			if col, row := i%ratioBins, i/ratioBins; n > 0 {
				shade := color.NRGBA{R: slate.R, G: slate.G, B: slate.B, A: uint8(40 + 140*n/most)}
				c.FillPolygon(shade, []vg.Point{corner(col, row), corner(col+1, row), corner(col+1, row+1), corner(col, row+1)})
			}
		}
		const split = 2.0 / 3
		c.StrokeLines(draw.LineStyle{Color: rust, Width: 1}, []vg.Point{at(split, 0), at(split, 1)}, []vg.Point{at(0, split), at(1, split)})
		label := style(13, draw.XLeft, draw.YBottom)
		for i, class := range []string{"blade", "rod", "disc", "sphere"} {
			c.FillText(label, at(float64(split*float64(i%2))+0.015, float64(split*float64(i/2))+0.01), class)
		}
	}))
	return p
}

// roseChart gives each petal an area, not a length, in proportion to its count.
func roseChart(counts []int64) *plot.Plot {
	p := newChart("Heading of the long axis", "", "")
	p.HideAxes()
	p.Add(plotterFunc(func(c draw.Canvas, _ func(x, y float64) vg.Point) {
		centre := vg.Point{X: vg.Length((c.Min.X + c.Max.X) / 2), Y: vg.Length((c.Min.Y + c.Max.Y) / 2)}
		radius := float64(min(c.Size().X, c.Size().Y) * 0.44)
		toward := func(heading, share float64) vg.Point {
			sin, cos := exact.SincosDeg(heading)
			return centre.Add(vg.Point{X: vg.Length(sin * share * radius), Y: vg.Length(cos * share * radius)})
		}
		arc := func(from, to, share float64) (points []vg.Point) {
			for heading := from; heading <= to; heading += 2.5 {
				points = append(points, toward(heading, share))
			}
			return points
		}
		c.StrokeLines(draw.LineStyle{Color: rule, Width: 1}, arc(0, 360, 1), arc(0, 360, 0.5),
			[]vg.Point{toward(0, 1), toward(180, 1)}, []vg.Point{toward(90, 1), toward(270, 1)})
		const petalWidth = 180 / headingBins
		most := float64(slices.Max(counts))
		for i := range 2 * headingBins {
			from := float64(i*petalWidth - petalWidth/2)
			petal := append(arc(from, from+petalWidth, math.Sqrt(float64(counts[i%headingBins])/most)), centre)
			c.FillPolygon(slate, petal)
			c.StrokeLines(draw.LineStyle{Color: color.White, Width: 0.7}, append(petal, petal[0]))
		}
		for i, point := range []string{"N", "E", "S", "W"} {
			c.FillText(style(13, draw.XCenter, draw.YCenter), toward(float64(90*i), 1.08), point)
		}
	}))
	return p
}
