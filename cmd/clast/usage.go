package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/internal/input"
)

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
