// Package art holds the commands that draw pixel art. They touch neither the disk nor the terminal, so the
// clast command and the playground run the very same ones.
package art

import (
	"context"
	"image"
	"io"
	"io/fs"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/internal/input"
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

// deliver hands a result to the host, unless it names an input as an output. A host with links in its
// folders must look for those itself.
func (h Host) deliver(ctx context.Context, r Result) error {
	for _, f := range r.Files {
		if _, err := fs.Stat(h.Files, f.Path); err == nil && slices.Contains(r.Inputs, f.Path) {
			return input.Errorf("%s is an input of this run, which would replace it: choose another name with -o", f.Path)
		}
	}
	return h.Deliver(ctx, r)
}
