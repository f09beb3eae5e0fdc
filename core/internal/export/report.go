package export

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/draw"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile/pngstrip"
	"github.com/clast-rocks/clast/internal/report"
)

// maxReportGroups keeps the picture under the 65,535 rows at which many viewers stop.
const maxReportGroups = 150

// charts is report.png.
type charts struct {
	job    *Job
	groups []report.Group
}

func newCharts(job *Job) (Sink, error) {
	if n := len(job.Scene.Groups); n > maxReportGroups {
		return nil, input.Errorf("report.png charts up to %d groups, and the scene has %d: leave it out of FieldOptions.Write, and chart rocks.csv", maxReportGroups, n)
	}
	s := charts{job: job}
	for i := range job.Scene.Groups {
		g := &job.Scene.Groups[i]
		charted := report.Group{Name: "listed", DMin: g.DMin, DMax: g.DMax}
		if g.Listed == nil {
			charted.Name = cmp.Or(g.Preset, g.Lithology.String())
			if charted.Law = fmt.Sprintf("power law, α = %g", g.Alpha); g.Sizes != nil {
				charted.Law = "the sizes asked for, by number"
			}
			charted.ShareLonger = func(d float64) float64 { return place.ShareLonger(g, d) }
		}
		s.groups = append(s.groups, charted)
	}
	return s, nil
}

func (s charts) Layout() Layout {
	const groupBytes, groupSeconds, rockSeconds = 100e3, 0.04, 50e-9
	groups := len(s.groups)
	return Layout{
		Streams: []Stream{{}}, Counters: groups * report.Counters,
		Bytes: groupBytes * float64(groups), Seconds: float64(groupSeconds*float64(groups)) + float64(rockSeconds*s.job.Total().Rocks),
	}
}

func (s charts) NewEncoder(context.Context) Encoder {
	return Encoder{Rocks: func(out *Chunk, r *core.Rocks) {
		for i := range r.Len() {
			for _, counter := range report.Bins(&s.groups[r.Group], float64(r.Length[i]), float64(r.Width[i]), float64(r.Height[i]), float64(r.Heading[i])) {
				out.Count(r.Group*report.Counters+counter, 1)
			}
		}
	}}
}

func (s charts) Finish(ctx context.Context, file *PartialFile) error {
	img := pngstrip.Image{Kind: pngstrip.RGBA, Width: report.Width, Height: max(len(s.groups), 1) * report.Height, StripRows: report.Height}
	return writePNG(ctx, file, img, func(context.Context) pngstrip.Painter {
		return func(pixels []byte, top, _ int) error {
			i := top / report.Height
			row := report.Charts(s.groups, i, file.Counts[i*report.Counters:])
			// The row is opaque, so premultiplying changes nothing.
			draw.Draw(&image.RGBA{Pix: pixels, Stride: 4 * report.Width, Rect: row.Bounds()}, row.Bounds(), row, image.Point{}, draw.Src)
			return nil
		}
	})
}
