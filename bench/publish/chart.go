package main

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"github.com/clast-rocks/clast/bench/internal/score"
)

const barWidth, margin = 14, 12

// saveChart draws a pair of bars for each comparison with a peer. The peer's is always the full
// width, since the times run from microseconds to seconds.
func saveChart(path string, scores []score.Score) error {
	scores = slices.DeleteFunc(slices.Clone(scores), func(s score.Score) bool { return !s.Peer || s.Ceiling })
	slices.Reverse(scores) // the first goes on top
	var names, ourLabels, theirLabels []string
	var ours, theirs plotter.Values
	for _, s := range scores {
		best := s.Pairs[0]
		names, ours, theirs = append(names, s.Workload), append(ours, 1/s.Ratio(best)), append(theirs, 1)
		ourLabels = append(ourLabels, "clast "+s.Figure(best.Ours)+", "+score.Times(s.Ratio(best))+" as fast")
		theirLabels = append(theirLabels, s.Against+" "+s.Figure(best.Theirs))
	}

	p := plot.New()
	p.Title.Text, p.Title.Padding = "Time beside the peers: shorter is better. Bullet builds only a hull, and GDAL only copies one file.", 12
	p.Title.TextStyle.Font, p.Y.Tick.Label.Font = sans(13), sans(12)
	if err := addBars(p, ours, ourLabels, color.RGBA{R: 38, G: 92, B: 140, A: 255}, barWidth/2); err != nil {
		return err
	}
	if err := addBars(p, theirs, theirLabels, color.Gray{Y: 200}, -barWidth/2); err != nil {
		return err
	}
	p.NominalY(names...)
	p.HideX()
	p.Y.Min, p.Y.Max = -0.5, float64(len(names))-0.5

	canvas := vgimg.NewWith(vgimg.UseWH(740, vg.Length(44*len(names)+60)), vgimg.UseDPI(144))
	p.Draw(draw.Crop(draw.New(canvas), margin, -margin, margin, -margin))
	var file bytes.Buffer
	if err := png.Encode(&file, canvas.Image()); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o666)
}

func addBars(p *plot.Plot, values plotter.Values, captions []string, fill color.Color, offset vg.Length) error {
	bars, err := plotter.NewBarChart(values, barWidth)
	if err != nil {
		return err
	}
	bars.Horizontal, bars.Color, bars.Offset, bars.LineStyle.Width = true, fill, offset, 0
	ends := make(plotter.XYs, len(values))
	for i, v := range values {
		ends[i] = plotter.XY{X: v, Y: float64(i)}
	}
	labels, err := plotter.NewLabels(plotter.XYLabels{XYs: ends, Labels: captions})
	if err != nil {
		return err
	}
	labels.Offset = vg.Point{X: 6, Y: offset + 2} // the font centres its text a little low
	for i := range labels.TextStyle {
		labels.TextStyle[i].Font, labels.TextStyle[i].YAlign = sans(11), text.YCenter
	}
	p.Add(bars, labels)
	return nil
}

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}
