package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/version"
)

const maxThreads = 1024

// app is what all commands share: the global flags and the two output streams.
type app struct {
	stdout, stderr io.Writer

	threads int // 0 leaves the choice to the library
	simd    string
	quiet   bool
	json    bool
	profile profileFlags

	started bool // the command line was understood
}

// notef prints a line to stderr, unless --quiet: a note, a forecast or the closing summary.
func (a *app) notef(format string, args ...any) {
	if !a.quiet {
		fmt.Fprintf(a.stderr, format+"\n", args...)
	}
}

// note and warn pass on what the library has to say, with flags in place of the options that it names.
func (a *app) note(text string) { a.notef("note: %s", cli.WithFlagNames(text)) }
func (a *app) warn(text string) { a.notef("warning: %s", cli.WithFlagNames(text)) }

// printJSON writes a result to standard output, if --json asks for that.
func (a *app) printJSON(result any) error {
	if !a.json {
		return nil
	}
	return publish.EncodeJSON(a.stdout, result)
}

func (a *app) commands() []*cobra.Command {
	return slices.Concat([]*cobra.Command{
		a.fieldCommand(),
		a.checkCommand(),
		a.fitCommand(),
		a.sonarCommand(),
		a.datasetCommand(),
		a.mergeCommand(),
		a.slurmCommand(),
		a.presetsCommand(),
		a.hullCommand(),
	}, a.artCommands(), []*cobra.Command{a.benchCommand(), a.versionCommand()})
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "clast",
		Short: "Make rocks: boulder fields, worlds for simulators, sonar images and pixel-art gravel",
		Example: `  clast field -o out
  clast sonar --preset rockfall -o sonar
  clast bar -o bar.png`,
		Version:       version.String(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(cli.ExplainFlag)

	flags := root.PersistentFlags()
	flags.IntVar(&a.threads, "threads", 0, "work on `N` threads (default: one for each core, as far as 256 MB allow)")
	flags.StringVar(&a.simd, "simd", "auto", "use the kernels of one instruction `SET`: auto, avx512, avx2, neon or generic")
	cli.Offer(root, "simd", append([]string{"auto"}, simd.Available()...)...)
	flags.BoolVarP(&a.quiet, "quiet", "q", false, "print no notes, progress or summary")
	flags.BoolVar(&a.json, "json", false, "print the result to stdout as JSON")
	a.profile.register(root)

	for _, cmd := range a.commands() {
		cmd.Args, cmd.RunE = checkArguments, a.withGlobalFlags(cmd.RunE)
		root.AddCommand(cmd)
	}
	addCompletion(root)
	refuseUnknownTopics(root)
	return root
}

type action = func(cmd *cobra.Command, args []string) error

// withGlobalFlags puts the global flags into effect round a command's RunE.
func (a *app) withGlobalFlags(run action) action {
	return func(cmd *cobra.Command, args []string) error {
		a.started = true
		if err := checkNames(cmd); err != nil {
			return err
		}
		if a.threads < 0 || a.threads > maxThreads {
			return input.Errorf("--threads is %d: give a number from 1 to %d, or 0 for every core", a.threads, maxThreads)
		}
		if err := simd.Use(strings.ToLower(a.simd)); err != nil {
			return input.Errorf("--simd: %w", err)
		}
		stop, err := a.startProfiles(cmd)
		if err == nil {
			err = run(cmd, args)
		}
		return errors.Join(err, stop())
	}
}
