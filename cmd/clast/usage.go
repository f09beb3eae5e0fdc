package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clast-rocks/clast/internal/input"
)

// explainFlag rewords the flag parser's complaints, so that each names a remedy.
func explainFlag(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		typed, _, _ := strings.Cut(cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName()), "=")
		if name, likely := input.Nearest(typed, names); likely {
			return fmt.Errorf("%w (did you mean --%s?)", err, name)
		}
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if want := describeValue(bad.GetFlag()); want != "" {
			return fmt.Errorf("--%s is %q: give %s", bad.GetFlag().Name, bad.GetValue(), want)
		}
	}
	return err
}

// describeValue is empty for a flag whose own parser explains itself.
func describeValue(f *pflag.Flag) string {
	switch f.Value.Type() {
	case "int":
		return "a whole number"
	case "intSlice":
		return "whole numbers, separated by commas"
	case "uint64":
		return "a whole number from 0 up"
	case "bool":
		return "true or false, or no value"
	case "float64":
		return "a number such as 0.5, with a decimal point and no unit"
	}
	return ""
}

// checkArguments holds a command to its Use, in which an argument follows the name as NEEDED or as
// [OPTIONAL]. No command takes more than one.
func checkArguments(cmd *cobra.Command, args []string) error {
	name, most := "", 0
	if words := strings.Fields(cmd.Use); len(words) > 1 {
		name, most = words[1], 1
	}
	switch {
	case len(args) > most && cmd.Flag("output") != nil:
		return fmt.Errorf("unexpected argument %q: name the output with -o, and put quotes round a path with spaces", args[most])
	case len(args) > most:
		return fmt.Errorf("unexpected argument %q", args[most])
	case len(args) < most && !strings.HasPrefix(name, "["):
		return fmt.Errorf("%s is missing: write clast %s", name, cmd.Use)
	case slices.Contains(args, ""):
		return fmt.Errorf("%s is empty: give a path", strings.Trim(name, "[]"))
	}
	return nil
}

// checkNames catches a flag that lost its name to an unset variable, or took the next flag for it.
// The run would otherwise replace the files of the default folder, or make one called "--seed".
func checkNames(cmd *cobra.Command) error {
	for _, flag := range []string{"output", "preset", "cpuprofile", "memprofile", "trace"} {
		if !cmd.Flags().Changed(flag) {
			continue
		}
		if name := cmd.Flag(flag).Value.String(); name == "" || name[0] == '-' {
			return input.Errorf("--%s is %q: give a name that is not empty and does not start with a dash", flag, name)
		}
	}
	return nil
}

// refuseUnknownTopics changes cobra's help command, which by itself answers one with success.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	subcommand(root, "help").Args = func(_ *cobra.Command, args []string) error {
		_, _, err := root.Find(args)
		return err
	}
}

// subcommand finds one of the commands that cobra adds.
func subcommand(root *cobra.Command, name string) *cobra.Command {
	cmd, _, err := root.Find([]string{name})
	cobra.CheckErr(err)
	return cmd
}
