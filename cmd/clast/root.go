package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clast-rocks/clast/internal/input"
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

func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.fieldCommand(),
		a.checkCommand(),
		a.sonarCommand(),
		a.datasetCommand(),
		a.mergeCommand(),
		a.slurmCommand(),
		a.presetsCommand(),
		a.hullCommand(),
		a.barCommand(),
		a.pileCommand(),
		a.streamCommand(),
		a.sheetCommand(),
		a.benchCommand(),
		a.versionCommand(),
	}
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "clast",
		Short: "Make rocks: boulder fields, sonar images and pixel-art gravel",
		Example: `  clast field -o out
  clast bar -o bar.png`,
		Version:       version.String(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(explainFlag)

	flags := root.PersistentFlags()
	flags.IntVar(&a.threads, "threads", 0, "work on `N` threads (default: one for each core, and at most 16 for a field)")
	flags.StringVar(&a.simd, "simd", "auto", "use the kernels of one instruction `SET`: auto, avx512, avx2, neon or generic")
	offer(root, "simd", append([]string{"auto"}, simd.Available()...)...)
	flags.BoolVarP(&a.quiet, "quiet", "q", false, "print no notes, progress or summary")
	flags.BoolVar(&a.json, "json", false, "print the result to stdout as JSON")
	a.profile.register(root)

	for _, cmd := range a.commands() {
		cmd.RunE = a.withGlobalFlags(cmd.RunE)
		root.AddCommand(cmd)
	}
	addCompletion(root)
	return root
}

// explainFlag says what a flag takes, in place of the words of the function that could not parse it.
func explainFlag(_ *cobra.Command, err error) error {
	bad, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	want, ok := map[string]string{
		"int": "a whole number", "uint64": "a whole number from 0 up", "bool": "true or false, or no value",
		"float64": "a number such as 0.5, with a decimal point and no unit",
	}[bad.GetFlag().Value.Type()]
	if !ok {
		return err
	}
	return fmt.Errorf("--%s is %q: give %s", bad.GetFlag().Name, bad.GetValue(), want)
}

type action = func(cmd *cobra.Command, args []string) error

// withGlobalFlags puts the global flags into effect round a command's RunE.
func (a *app) withGlobalFlags(run action) action {
	return func(cmd *cobra.Command, args []string) error {
		a.started = true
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

// addCompletion adds cobra's command, which by itself answers an unknown shell with help and
// success.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "completion" {
			cmd.Short = "Print the completion script for a shell"
			cmd.Example = "  clast completion bash > clast.bash"
			cmd.RunE = func(*cobra.Command, []string) error {
				return errors.New("name a shell: bash, zsh, fish or powershell")
			}
		}
	}
}

// offer makes the shell complete a flag with one of some values.
func offer(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// offerList is offer for a flag that takes several values, separated by commas.
func offerList(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, _ []string, typed string) (lists []string, _ cobra.ShellCompDirective) {
		for _, value := range values {
			lists = append(lists, typed[:strings.LastIndex(typed, ",")+1]+value)
		}
		return lists, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}))
}
