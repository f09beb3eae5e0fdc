package report

import (
	"fmt"
	"image"
	"image/color"

	"github.com/dustin/go-humanize"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// The size of one group's row of charts, in pixels. A pixel is a point.
const (
	Width  = 1260
	Height = 420
)

var (
	ink   = color.Gray{Y: 40}
	rule  = color.Gray{Y: 170}
	slate = color.RGBA{R: 38, G: 92, B: 140, A: 255}
	rust  = color.RGBA{R: 214, G: 96, B: 40, A: 255}
)

// Charts draws the row of charts for group i from its counts. If there is no such group, the row says so.
func Charts(groups []Group, i int, counts []int64) image.Image {
	picture := vgimg.NewWith(vgimg.UseWH(Width, Height), vgimg.UseDPI(72))
	row := draw.Crop(draw.New(picture), 16, -16, 12, -12)
	heading := func(s string) {
		row.FillText(style(18, draw.XLeft, draw.YTop), vg.Point{X: row.Min.X, Y: row.Max.Y}, s)
	}
	if i >= len(groups) {
		heading("The scene has no rocks")
		return picture.Image()
	}
	g := &groups[i]
	var rocks int64
	for _, n := range counts[:sizeBins] {
		rocks += n
	}
	heading(fmt.Sprintf("Group %d, %s: %s rocks", i, g.Name, humanize.Comma(rocks)))
	if rocks > 0 {
		panels, charts := draw.Tiles{Rows: 1, Cols: 3, PadX: 36}, draw.Crop(row, 0, 0, 0, -34)
		sizeChart(g, counts[:sizeBins]).Draw(panels.At(charts, 0, 0))
		zinggChart(counts[firstShape:firstHeading]).Draw(panels.At(charts, 1, 0))
		roseChart(counts[firstHeading:Counters]).Draw(panels.At(charts, 2, 0))
	}
	return picture.Image()
}

func style(size vg.Length, x text.XAlignment, y text.YAlignment) text.Style {
	return text.Style{
		Color: ink, XAlign: x, YAlign: y, Handler: plot.DefaultTextHandler,
		Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size},
	}
}

func newChart(title, x, y string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, x, y
	for _, s := range []*text.Style{&p.X.Label.TextStyle, &p.Y.Label.TextStyle, &p.X.Tick.Label, &p.Y.Tick.Label, &p.Legend.TextStyle} {
		*s = style(13, s.XAlign, s.YAlign)
	}
	p.Title.TextStyle, p.Title.Padding = style(15, draw.XCenter, draw.YTop), 8
	p.X.Label.Padding, p.Y.Label.Padding = 4, 4
	return p
}

// plotterFunc is a plot.Plotter that draws on the canvas itself. Its second argument takes a point from
// the axes' units to the canvas.
type plotterFunc func(c draw.Canvas, at func(x, y float64) vg.Point)

func (d plotterFunc) Plot(c draw.Canvas, p *plot.Plot) {
	toX, toY := p.Transforms(&c)
	d(c, func(x, y float64) vg.Point { return vg.Point{X: toX(x), Y: toY(y)} })
}
