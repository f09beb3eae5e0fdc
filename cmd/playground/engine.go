package main

import (
	"bytes"
	"context"
	"io"
	"strings"
	"testing/fstest"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clast-rocks/clast/cmd/internal/art"
	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/internal/shell"
)

// command describes a command to the page, which makes a control of each option.
type command struct {
	Name    string   `json:"name"`
	Summary string   `json:"summary"`
	Options []option `json:"options"`
}

type option struct {
	Name    string   `json:"name"`
	Usage   string   `json:"usage"`
	Default string   `json:"default"`
	Switch  bool     `json:"switch"`
	Choices []string `json:"choices"`
}

func describe() (commands []command) {
	for _, cmd := range (art.Host{}).Commands() {
		c := command{Name: cmd.Name(), Summary: cmd.Short}
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			o := option{Name: f.Name, Default: f.DefValue, Switch: f.NoOptDefVal != ""}
			value, usage := pflag.UnquoteUsage(f)
			if o.Usage = usage; len(value) > 1 { // the help's capitals name the value, which here has its control
				o.Usage = strings.Replace(usage, value, strings.ToLower(strings.Replace(value, "x", " x ", 1)), 1)
			}
			if complete, ok := cmd.GetFlagCompletionFunc(f.Name); ok {
				o.Choices, _ = complete(cmd, nil, "")
			}
			c.Options = append(c.Options, o)
		})
		commands = append(commands, c)
	}
	return commands
}

// outcome is what a command line gave.
type outcome struct {
	line    string // as it would be typed in a shell
	message string // if it failed
	files   []file
}

type file struct {
	name    string
	content []byte
}

// run does what clast does with some arguments, in a folder that holds the inputs.
func run(args []string, inputs []file) outcome {
	result, folder := outcome{line: "clast"}, fstest.MapFS{}
	for _, arg := range args {
		result.line += " " + shell.Quote(arg)
	}
	for _, f := range inputs {
		folder[f.name] = &fstest.MapFile{Data: f.content}
	}
	host := art.Host{Files: folder, Threads: new(1), Deliver: func(_ context.Context, r art.Result) error {
		for _, f := range r.Files {
			var content bytes.Buffer
			if err := f.Write(&content); err != nil {
				return err
			}
			result.files = append(result.files, file{f.Path, content.Bytes()})
		}
		return nil
	}}
	root := &cobra.Command{Use: "clast"}
	root.AddCommand(host.Commands()...)
	root.SetFlagErrorFunc(cli.ExplainFlag)
	root.SetOut(io.Discard)
	root.SetErr(io.Discard)
	root.SilenceUsage = true
	root.SetArgs(args)
	if err := root.Execute(); err != nil {
		result.message, result.files = "clast: "+cli.WithFlagNames(err.Error()), nil
	}
	return result
}
