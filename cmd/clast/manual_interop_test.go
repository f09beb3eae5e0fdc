//go:build interop

package main

import "testing"

func TestInteropTheManualRunsWithGDALAndNumPy(t *testing.T) {
	for _, p := range manual(t) {
		if p != performance {
			t.Run(string(p), func(t *testing.T) { p.follow(t, true) })
		}
	}
}
