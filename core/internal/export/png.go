package export

import (
	"bufio"
	"context"

	"github.com/clast-rocks/clast/internal/rasterfile/pngstrip"
)

func writePNG(ctx context.Context, file *PartialFile, img pngstrip.Image, newPainter func(context.Context) pngstrip.Painter) error {
	w := bufio.NewWriter(file.File)
	if err := pngstrip.Write(ctx, w, img, file.Threads, newPainter); err != nil {
		return err
	}
	return w.Flush()
}
