package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
)

// addCompletion adds cobra's command, which by itself answers an unknown shell with help and
// success.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	cmd := subcommand(root, "completion")
	cmd.Short = "Print the completion script for a shell"
	cmd.Example = "  clast completion bash > clast.bash"
	cmd.RunE = func(*cobra.Command, []string) error {
		return errors.New("name a shell: bash, zsh, fish or powershell")
	}
}

// offerList is cli.Offer for a flag that takes several values, separated by commas.
func offerList(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, _ []string, typed string) (lists []string, _ cobra.ShellCompDirective) {
		for _, value := range values {
			lists = append(lists, typed[:strings.LastIndex(typed, ",")+1]+value)
		}
		return lists, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}))
}
