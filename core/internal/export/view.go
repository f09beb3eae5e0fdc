package export

import (
	"bytes"
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/view"
	"github.com/clast-rocks/clast/internal/rasterfile/pngstrip"
)

// obliqueView is view.png. It costs the same for any field, so it is not shared out: the window's first
// tile brings the whole file.
type obliqueView struct{ job *Job }

func newView(job *Job) (Sink, error) { return obliqueView{job}, nil }

func (obliqueView) Layout() Layout {
	const pixels = view.Width * view.Height
	return Layout{Streams: []Stream{{}}, Bytes: 1.45 * pixels, Seconds: 350e-9 * pixels}
}

func (v obliqueView) NewEncoder(ctx context.Context) Encoder {
	return Encoder{Tile: func(out *Chunk, t *field.Tile) error {
		if t.Cells.Min != v.job.Window.Min {
			return nil
		}
		picture, err := view.Draw(ctx, v.job.Field, core.GroundOf(v.job.Scene.Grid(), v.job.Window), rockColours)
		if err != nil {
			return err
		}
		file := bytes.NewBuffer(out.Streams[0])
		img := pngstrip.Image{Kind: pngstrip.RGB, Width: view.Width, Height: view.Height, StripRows: stripRows, Content: pngstrip.Rough}
		err = pngstrip.Write(ctx, file, img, 1, func(context.Context) pngstrip.Painter {
			return func(pixels []byte, top, bottom int) error {
				picture.Rows(pixels, top, bottom)
				return nil
			}
		})
		out.Streams[0] = file.Bytes()
		return err
	}}
}

func (obliqueView) Finish(context.Context, *PartialFile) error { return nil }
