package export

import (
	"context"
	"image"
	"image/draw"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/report"
	"github.com/clast-rocks/clast/raster/pngstrip"
)

// maxReportGroups keeps the picture under the 65,535 rows at which many viewers stop.
const maxReportGroups = 150

// charts is report.png.
type charts struct{ job *Job }

func newCharts(job *Job) (Sink, error) {
	if n := len(job.Scene.Groups); n > maxReportGroups {
		return nil, input.Errorf("report.png charts up to %d groups, and the scene has %d: leave it out of --write, and chart rocks.csv", maxReportGroups, n)
	}
	return charts{job}, nil
}

func (s charts) Layout() Layout {
	const groupBytes, groupSeconds, rockSeconds = 70e3, 0.04, 50e-9
	groups := len(s.job.Scene.Groups)
	return Layout{
		Streams: []Stream{{}}, Counters: groups * report.Counters,
		Bytes: groupBytes * float64(groups), Seconds: float64(groupSeconds*float64(groups)) + float64(rockSeconds*s.job.Total().Rocks),
	}
}

func (s charts) NewEncoder(context.Context) Encoder {
	return Encoder{Rocks: func(out *Output, r *core.Rocks) {
		for i := range r.Len() {
			for _, counter := range report.Bins(&s.job.Scene.Groups[r.Group], r, i) {
				out.Count(r.Group*report.Counters+counter, 1)
			}
		}
	}}
}

func (s charts) Finish(ctx context.Context, g *Gathered) error {
	groups := s.job.Scene.Groups
	img := pngstrip.Image{Kind: pngstrip.RGBA, Width: report.Width, Height: max(len(groups), 1) * report.Height, StripRows: report.Height}
	return writePNG(ctx, g, img, func(context.Context) pngstrip.Painter {
		return func(pixels []byte, top, _ int) error {
			i := top / report.Height
			row := report.Draw(groups, i, g.Counts[i*report.Counters:])
			// The row is opaque, so premultiplying changes nothing.
			draw.Draw(&image.RGBA{Pix: pixels, Stride: 4 * report.Width, Rect: row.Bounds()}, row.Bounds(), row, image.Point{}, draw.Src)
			return nil
		}
	})
}
