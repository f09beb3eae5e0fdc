package export

import (
	"bufio"
	"context"

	"github.com/clast-rocks/clast/raster/pngstrip"
)

func writePNG(ctx context.Context, g *Gathered, img pngstrip.Image, newPainter func(context.Context) pngstrip.Painter) error {
	w := bufio.NewWriter(g.File)
	if err := pngstrip.Write(ctx, w, img, g.Threads, newPainter); err != nil {
		return err
	}
	return w.Flush()
}
