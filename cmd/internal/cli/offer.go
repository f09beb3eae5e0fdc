package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

// Offer makes the shell complete a flag with one of some values.
func Offer(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// NamesOf lists some values as a user would type them.
func NamesOf[T fmt.Stringer](values []T) (names []string) {
	for _, v := range values {
		names = append(names, v.String())
	}
	return names
}
