package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/art"
	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
)

// artCommands are those that draw pixel art, joined to the disk and the terminal.
func (a *app) artCommands() []*cobra.Command {
	return art.Host{Files: input.Disk{}, Threads: &a.threads, Deliver: a.publishArt}.Commands()
}

func (a *app) publishArt(ctx context.Context, r art.Result) error {
	var files []publish.File
	var paths []string
	for _, f := range r.Files {
		if err := publish.ProtectInputs(f.Path, r.Inputs...); err != nil {
			return err
		}
		files, paths = append(files, publish.File(f)), append(paths, f.Path)
	}
	if err := publish.WriteFiles(ctx, files...); err != nil {
		return err
	}
	for _, path := range r.Kept {
		a.notef("note: %s is not as clast wrote it, and was kept: delete it to get a new one, as you must after a change of --size, --scale or --variants", path)
	}
	if r.Stats == nil {
		a.notef("%s: edit it, and give it to --ramps", paths[0])
		return nil
	}
	a.notef("%s: %s px, %d of %d stones drawn in %s (%s ms per stone)",
		strings.Join(paths, ", "), cli.SizeText(r.Size), r.Stats.Drawn, r.Stats.Packed, brief(r.Took), msPerRock(r.Took, int64(r.Stats.Drawn)))
	return a.printJSON(r.Stats)
}
