package fitfiles

import (
	"bytes"
	"fmt"
	"image/png"

	"github.com/dustin/go-humanize"
	"gonum.org/v1/plot/plotter"

	"github.com/clast-rocks/clast/core/internal/fit"
	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/internal/report"
)

func chart(site *fit.Site, list, scene string) ([]byte, error) {
	c := report.Comparison{
		Title:         fmt.Sprintf("%s, and one site drawn from %s", list, scene),
		Samples:       [2]report.Sample{charted("picks", &site.Picks), charted("drawn", &site.Drawn)},
		ExpectedPairs: pairsOf(site.Expected),
	}
	if site.Unsettled {
		c.Title += ", before its rocks settle"
	}
	if site.Ground.Parts == nil {
		c.Outline = append(c.Outline, polygon.RingOf(site.Ground.Box))
	}
	for _, part := range site.Ground.Parts {
		for _, ring := range part {
			c.Outline = append(c.Outline, ring)
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, c.Draw())
	return file.Bytes(), err
}

func charted(name string, s *fit.Sample) report.Sample {
	// The rocks are in random order, and these many are enough for every pixel.
	const mostValues = 50_000
	q, some := s.Quartiles(), s.Rocks[:min(len(s.Rocks), mostValues)]
	sample := report.Sample{
		Name:    name,
		Caption: fmt.Sprintf("%s: %s rocks, with quartiles of %.3g, %.3g and %.3g m", name, humanize.Comma(int64(s.Count)), q[0], q[1], q[2]),
		Rocks:   make([]report.Mark, len(s.Rocks)),
		Lengths: s.Lengths, WidthRatios: fit.Measure(fit.WidthRatio).Of(some),
		Proudness: fit.Measure(fit.Proudness).Of(some), Headings: fit.Measure(fit.Heading).Of(some), Pairs: pairsOf(s.Rings),
	}
	for i := range sample.Rocks {
		r := &s.Rocks[i]
		sample.Rocks[i] = report.Mark{X: r.X, Y: r.Y, Length: r.Length, Width: r.Width, Heading: r.Heading}
	}
	return sample
}

func pairsOf(rings []fit.Ring) (pairs plotter.XYs) {
	for _, ring := range rings {
		if ring.Precise() {
			pairs = append(pairs, plotter.XY{X: ring.Middle(), Y: ring.G})
		}
	}
	return pairs
}
