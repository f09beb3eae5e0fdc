package report

import (
	"image"
	"image/color"
	"math"
	"sort"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// Comparison is a survey's picks and a site that was drawn to look like them.
type Comparison struct {
	Title   string
	Outline [][][2]float64 // the rings round the ground that both lie on
	Samples [2]Sample
	// ExpectedPairs, if not empty, is the pair correlation that drawn sites have on average.
	ExpectedPairs plotter.XYs
}

// Sample is a set of rocks. Its lists of values are in ascending order, and may be empty.
type Sample struct {
	Name, Caption string
	Rocks         []Mark

	Lengths, WidthRatios, Proudness, Headings []float64
	// Pairs is the pair correlation by distance.
	Pairs plotter.XYs
}

var sampleColours = [2]color.RGBA{slate, rust}

// Draw gives a map of each sample, above a row of charts that have both.
func (c *Comparison) Draw() image.Image {
	const width, mapHeight, chartHeight = 1500, 600, 340
	picture := vgimg.NewWith(vgimg.UseWH(width, mapHeight+chartHeight), vgimg.UseDPI(72))
	page := draw.Crop(draw.New(picture), 16, -20, 12, -12)
	page.FillText(style(18, draw.XLeft, draw.YTop), vg.Point{X: page.Min.X, Y: page.Max.Y}, c.Title)
	maps, charts := draw.Crop(page, 0, 0, chartHeight, -36), draw.Crop(page, 0, 0, 0, -mapHeight)
	for i := range c.Samples {
		drawMap(draw.Tiles{Rows: 1, Cols: 2, PadX: 36}.At(maps, i, 0), &c.Samples[i], c.Outline, sampleColours[i])
	}
	panels := []*plot.Plot{
		c.lengthChart(), c.pairChart(),
		c.shareChart("Proportions", "width / length", 1, func(s *Sample) []float64 { return s.WidthRatios }),
		c.shareChart("How proud they stand", "height above the bed / length", 0, func(s *Sample) []float64 { return s.Proudness }),
		c.shareChart("Heading of the long axis", "degrees from north", 180, func(s *Sample) []float64 { return s.Headings }),
	}
	for i, p := range panels {
		p.Draw(draw.Tiles{Rows: 1, Cols: len(panels), PadX: 22}.At(charts, i, 0))
	}
	return picture.Image()
}

// addLines draws a line for each sample that has one, and says so if the picks have none.
func (c *Comparison) addLines(p *plot.Plot, of func(*Sample) plotter.XYs) (lines []*plotter.Line) {
	for i := range c.Samples {
		line := &plotter.Line{XYs: of(&c.Samples[i]), LineStyle: draw.LineStyle{Color: sampleColours[i], Width: [...]vg.Length{3, 1.6}[i]}}
		if lines = append(lines, line); len(line.XYs) > 0 {
			p.Add(line)
		} else if i == 0 {
			p.Title.Text += " (no data)"
		}
	}
	return lines
}

func (c *Comparison) lengthChart() *plot.Plot {
	p := newChart("Size-frequency", "length (m)", "rocks at least this long")
	lines := c.addLines(p, func(s *Sample) (steps plotter.XYs) {
		for i, n := 0, len(s.Lengths); i < n; i += 1 + (n-i)/100 {
			steps = append(steps, plotter.XY{X: s.Lengths[i], Y: float64(n - i)})
		}
		return steps
	})
	for i, line := range lines {
		p.Legend.Add(c.Samples[i].Name, line)
	}
	p.Legend.Left, p.Legend.XOffs, p.Legend.YOffs, p.Legend.Padding = true, 8, 8, 5
	logAxis(&p.X, p.X.Min/1.15, p.X.Max*1.15)
	logAxis(&p.Y, 0.8, p.Y.Max*1.5)
	return p
}

func (c *Comparison) pairChart() *plot.Plot {
	p := newChart("Clustering", "distance (m)", "pairs, over those of an even scatter")
	c.addLines(p, func(s *Sample) plotter.XYs { return s.Pairs })
	if len(c.ExpectedPairs) > 0 {
		mean := &plotter.Line{XYs: c.ExpectedPairs, LineStyle: draw.LineStyle{Color: rust, Width: 1.2, Dashes: []vg.Length{4, 3}}}
		p.Add(mean)
		p.Legend.Add("mean site", mean)
		p.Legend.Top = true
	}
	if p.X.Min > p.X.Max { // there is no line
		p.X.Min, p.X.Max = 1, 10
	}
	logAxis(&p.X, p.X.Min/1.15, p.X.Max*1.15)
	p.Y.Min, p.Y.Max = 0, max(1.05*p.Y.Max, 2)
	p.Add(&plotter.Line{XYs: plotter.XYs{{X: p.X.Min, Y: 1}, {X: p.X.Max, Y: 1}}, LineStyle: draw.LineStyle{Color: rule, Width: 1}})
	return p
}

// shareChart draws distribution functions from 0 to an end or, if that is 0, as far as nearly all values go.
func (c *Comparison) shareChart(title, axis string, end float64, of func(*Sample) []float64) *plot.Plot {
	p := newChart(title, axis, "share below")
	if end == 0 {
		end = 0.1
		for i := range c.Samples {
			if values := of(&c.Samples[i]); len(values) > 0 {
				end = max(end, 1.1*values[len(values)*99/100])
			}
		}
	}
	c.addLines(p, func(s *Sample) (curve plotter.XYs) {
		const steps = 240
		for i, values := 0, of(s); i <= steps && len(values) > 0; i++ {
			x := end * float64(i) / steps
			below := sort.SearchFloat64s(values, math.Nextafter(x, math.Inf(1)))
			curve = append(curve, plotter.XY{X: x, Y: float64(below) / float64(len(values))})
		}
		return curve
	})
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, end, 0, 1
	p.X.Tick.Marker = plot.TickerFunc(roundTicks)
	return p
}
