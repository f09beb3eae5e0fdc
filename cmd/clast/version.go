package main

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/version"
)

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version, the commit and the SIMD path in use",
		Example: "  clast version --json",
		RunE: func(*cobra.Command, []string) error {
			build := struct {
				Version  string `json:"version"`
				Commit   string `json:"commit"`
				Go       string `json:"go"`
				Platform string `json:"platform"`
				SIMD     string `json:"simd"`
				Batch    int    `json:"batch"`
			}{version.String(), version.Commit(), runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH, simd.Name(), simd.BatchSize()}
			if a.json {
				return a.printJSON(build)
			}
			_, err := fmt.Fprintf(a.stdout, "clast %s\ncommit %s\n%s %s\nsimd %s, batch size %d\n",
				build.Version, build.Commit, build.Go, build.Platform, build.SIMD, build.Batch)
			return err
		},
	}
}
