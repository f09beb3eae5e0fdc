package main

import (
	"fmt"
	"slices"
	"strings"
)

const waiverFile = "bench/waivers.txt"

// newWaivers maps workloads to reasons, for the lines that the base does not have yet. A waiver
// thereby covers the one change that brings it, and no later one.
func newWaivers(base, head string) (map[string]string, error) {
	waived, spent := map[string]string{}, strings.Split(base, "\n")
	for i, line := range strings.Split(head, "\n") {
		words := strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") || slices.Contains(spent, line) {
			continue
		}
		if len(words) == 1 {
			return nil, fmt.Errorf("%s:%d: give the reason after the workload's name", waiverFile, i+1)
		}
		waived[words[0]] = strings.Join(words[1:], " ")
	}
	return waived, nil
}
