package main

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/cmd/internal/cli"
)

func TestEveryOptionThatTheLibraryNamesHasItsFlag(t *testing.T) {
	option := regexp.MustCompile(`\b(Output|FieldOptions|FitOptions|DatasetOptions|scene\.Options)\.[A-Z]\w*`)
	var usage string
	for _, cmd := range new(app).commands() {
		usage += cmd.Flags().FlagUsages()
	}
	named := 0
	err := fs.WalkDir(os.DirFS(checkout), "core/internal", func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(checkout + "/" + path)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			for _, name := range option.FindAllString(text, -1) {
				if named++; !regexp.MustCompile(" " + cli.WithFlagNames(name) + "[ ,]").MatchString(usage) {
					t.Errorf("%s names %s, which no flag stands for", path, name)
				}
			}
		}
		return err
	})
	if err != nil || named == 0 {
		t.Fatalf("found %d names: %v", named, err)
	}
}
