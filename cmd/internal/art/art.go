// Package art holds the commands that draw pixel art. They touch neither the disk nor the terminal, so the
// clast command and the playground run the very same ones.
package art

import (
	"context"
	"image"
	"io"
	"io/fs"
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/gravel"
)

// Host is where the commands run.
type Host struct {
	Files   fs.FS // holds palettes and masks, and what earlier runs wrote
	Threads *int  // 0 for every core
	Deliver func(context.Context, Result) error
}

// Result is what a command made.
type Result struct {
	Files  []File   // the picture comes first
	Kept   []string // files that the user has edited, and that the command therefore left out
	Inputs []string // files that it read, and must not replace

	Size  image.Point   // of the picture
	Stats *gravel.Stats // nil if the command draws no stones
	Took  time.Duration
}

// File is a file to be written.
type File struct {
	Path  string
	Write func(io.Writer) error
}

// Commands makes the commands. Each can run once.
func (h Host) Commands() []*cobra.Command {
	return []*cobra.Command{h.barCommand(), h.tilesetCommand(), h.pileCommand(), h.streamCommand(), h.sheetCommand(), h.rampsCommand()}
}
