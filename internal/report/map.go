package report

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/clast-rocks/clast/internal/exact"
)

// Mark is a rock on a map. Its sizes and its heading are NaN if they are not known.
type Mark struct {
	X, Y                   float64
	Length, Width, Heading float32
}

// mostMarks is how many rocks a map draws one by one. It shades the pixels for more.
const mostMarks = 6000

func drawMap(c draw.Canvas, s *Sample, outline [][][2]float64, colour color.RGBA) {
	p := newChart(s.Caption, "", "")
	p.Title.TextStyle.Color = colour
	low, high := outline[0][0], outline[0][0]
	for _, ring := range outline {
		for _, v := range ring {
			low, high = [2]float64{min(low[0], v[0]), min(low[1], v[1])}, [2]float64{max(high[0], v[0]), max(high[1], v[1])}
		}
	}
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = low[0], high[0], low[1], high[1]
	p.X.Tick.Marker, p.Y.Tick.Marker = plot.TickerFunc(roundTicks), plot.TickerFunc(roundTicks)
	for range 2 { // a metre is as long on both axes, whose labels take room that depends on their range
		size := p.DataCanvas(c).Size()
		perPoint := 1.04 * max((high[0]-low[0])/float64(size.X), (high[1]-low[1])/float64(size.Y))
		spareX, spareY := (float64(perPoint*float64(size.X))-high[0]+low[0])/2, (float64(perPoint*float64(size.Y))-high[1]+low[1])/2
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = low[0]-float64(spareX), high[0]+float64(spareX), low[1]-float64(spareY), high[1]+float64(spareY)
	}
	p.Add(plotterFunc(func(c draw.Canvas, at func(x, y float64) vg.Point) {
		for _, ring := range outline {
			var line []vg.Point
			for k, v := range ring {
				// A vertex within a pixel of the last adds nothing but time.
				if q := at(v[0], v[1]); k == 0 || apart(q, line[len(line)-1]) {
					line = append(line, q)
				}
			}
			c.StrokeLines(draw.LineStyle{Color: rule, Width: 1}, append(line, line[0]))
		}
		if len(s.Rocks) > mostMarks {
			shade(c, s.Rocks, at, colour)
			return
		}
		perMetre := float64(c.Size().X) / (p.X.Max - p.X.Min)
		for _, m := range s.Rocks {
			c.FillPolygon(color.NRGBA{R: colour.R, G: colour.G, B: colour.B, A: 150}, m.ellipse(at(m.X, m.Y), perMetre))
		}
	}))
	p.Draw(c)
}

func apart(a, b vg.Point) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) > 1 }

// roundTicks has round numbers written in full, as a map's are.
func roundTicks(from, to float64) (ticks []plot.Tick) {
	const most = 7
	for power := -4; ; power++ {
		for _, digit := range []float64{1, 2, 5} {
			if step := float64(digit * math.Pow10(power)); to-from <= most*step {
				for k := math.Ceil(from / step); k*step <= to; k++ {
					ticks = append(ticks, plot.Tick{Value: k * step, Label: strconv.FormatFloat(float64(k*step)+0, 'f', max(-power, 0), 64)})
				}
				return ticks
			}
		}
	}
}

// ellipse is the rock to scale, or a dot if that would be smaller. A rock with no heading is a disc of its area.
func (m Mark) ellipse(centre vg.Point, perMetre float64) (points []vg.Point) {
	long, wide, heading := float64(m.Length), float64(m.Width), float64(m.Heading)
	if math.IsNaN(wide) {
		wide = 0.75 * long
	}
	if math.IsNaN(heading) {
		long = math.Sqrt(long * wide)
		wide, heading = long, 0
	}
	const dot = 1.3
	if long, wide = long*perMetre/2, wide*perMetre/2; !(wide > dot) {
		long, wide = dot, dot
	}
	east, north := exact.SincosDeg(heading)
	for degrees := 0.0; degrees < 360; degrees += 12 {
		sin, cos := exact.SincosDeg(degrees)
		along, across := float64(long*cos), float64(wide*sin)
		points = append(points, centre.Add(vg.Point{X: vg.Length(float64(along*east) + float64(across*north)), Y: vg.Length(float64(along*north) - float64(across*east))}))
	}
	return points
}

// shade darkens each pixel by how many rocks it holds, against the mean of those that hold any.
func shade(c draw.Canvas, rocks []Mark, at func(x, y float64) vg.Point, colour color.RGBA) {
	left, top := vg.Length(math.Floor(float64(c.Min.X))), vg.Length(math.Floor(float64(c.Max.Y)))
	picture := image.NewNRGBA(image.Rect(0, 0, int(c.Size().X), int(c.Size().Y)))
	cols, rows := picture.Rect.Dx(), picture.Rect.Dy()
	counts, stony := make([]float64, cols*rows), 0.0
	for _, m := range rocks {
		p := at(m.X, m.Y)
		if pixel := image.Pt(int(p.X-left), int(top-p.Y)); pixel.In(picture.Rect) {
			if counts[pixel.Y*cols+pixel.X]++; counts[pixel.Y*cols+pixel.X] == 1 {
				stony++
			}
		}
	}
	for i, n := range counts {
		picture.SetNRGBA(i%cols, i/cols, color.NRGBA{R: colour.R, G: colour.G, B: colour.B, A: uint8(-255 * exact.Expm1(-n*stony/float64(len(rocks))))})
	}
	c.DrawImage(vg.Rectangle{Min: vg.Point{X: left, Y: top - vg.Length(rows)}, Max: vg.Point{X: left + vg.Length(cols), Y: top}}, picture)
}
