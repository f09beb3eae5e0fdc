// Package cli holds what the command and the playground share to read flags and to word their errors.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clast-rocks/clast/internal/input"
)

// ExplainFlag rewords the flag parser's complaints, so that each names a remedy.
func ExplainFlag(cmd *cobra.Command, err error) error {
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
