// Clast makes rocks: boulder fields, sonar images of them, and pixel-art gravel.
//
// Run "clast --help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core"
)

const (
	exitFailure     = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

func main() {
	// Schedulers stop a job with SIGTERM. A second signal is not caught, and ends the process.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	os.Exit(execute(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// execute runs one command line and returns its exit status.
func execute(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	a := &app{stdout: stdout, stderr: stderr}
	root := a.rootCommand()
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "clast: interrupted")
		return exitInterrupted
	case !a.started:
		fmt.Fprintf(stderr, "clast: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return exitBadInput
	}
	fmt.Fprintln(stderr, "clast:", cli.WithFlagNames(err.Error()))
	if errors.Is(err, core.ErrBadInput) {
		return exitBadInput
	}
	return exitFailure
}
