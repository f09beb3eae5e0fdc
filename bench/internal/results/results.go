// Package results gathers measurements that are in Go's benchmark format.
package results

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"
	"golang.org/x/perf/benchmath"
)

// Record is the committed file of current figures, from the root of the repository.
const Record = "bench/record.txt"

// BackEndKey stands between a workload's name and the SIMD back end that it ran on.
const BackEndKey = "/simd="

// Set holds every measurement of some workloads. The zero value is empty.
type Set struct {
	// Config has the latest value of each key of the headers, such as "cpu".
	Config map[string]string
	// Lines has the results as they were given.
	Lines  []string
	values map[key][]float64
}

type key struct{ name, unit string }

// Add reads more results.
func (s *Set) Add(text []byte) error {
	if s.values == nil {
		s.Config, s.values = map[string]string{}, map[key][]float64{}
	}
	lines := strings.Split(string(text), "\n")
	reader := benchfmt.NewReader(bytes.NewReader(text), "results")
	for reader.Scan() {
		switch r := reader.Result().(type) {
		case *benchfmt.SyntaxError:
			return r
		case *benchfmt.Result:
			_, line := r.Pos()
			s.Lines = append(s.Lines, lines[line-1])
			for _, c := range r.Config {
				s.Config[c.Key] = string(c.Value)
			}
			for _, v := range r.Values {
				if v.OrigUnit != "" { // the reader turns ns into sec
					v.Value, v.Unit = v.OrigValue, v.OrigUnit
				}
				k := key{r.Name.String(), v.Unit}
				s.values[k] = append(s.values[k], v.Value)
			}
		}
	}
	return reader.Err()
}

// Text gives the results back, without headers.
func (s *Set) Text() string { return strings.Join(s.Lines, "\n") + "\n" }

// Counts lists the units that count a workload's work, such as rocks/op: all but its time and memory.
func (s *Set) Counts(name string) (units []string) {
	for k := range s.values {
		if k.name == name && strings.HasSuffix(k.unit, "/op") && !slices.Contains([]string{"ns/op", "B/op", "allocs/op"}, k.unit) {
			units = append(units, k.unit)
		}
	}
	slices.Sort(units)
	return units
}

// BackEnds lists the SIMD back ends that a record's header names, the best first.
func (s *Set) BackEnds() []string { return strings.Split(s.Config["simd"], ",") }

// Sample gives a workload's figures in a unit, in ascending order. It may be empty.
func (s *Set) Sample(name, unit string) *benchmath.Sample {
	return benchmath.NewSample(slices.Clone(s.values[key{name, unit}]), &benchmath.DefaultThresholds)
}

// Median is 0 for a figure that was not measured.
func (s *Set) Median(name, unit string) float64 {
	return median(slices.Clone(s.values[key{name, unit}]))
}

// MedianRatio is that of one workload's figures over another's, turn by turn. It is 0 unless both had as many turns.
func (s *Set) MedianRatio(name, other, unit string) float64 {
	ratios, others := slices.Clone(s.values[key{name, unit}]), s.values[key{other, unit}]
	if len(ratios) != len(others) {
		return 0
	}
	for i := range ratios {
		ratios[i] /= others[i]
	}
	return median(ratios)
}

// median sorts the values.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return benchmath.AssumeNothing.Summary(benchmath.NewSample(values, &benchmath.DefaultThresholds), 0.95).Center
}

// Stdout is what a command prints. An error includes what it wrote to stderr.
func Stdout(cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", cmd, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return out, nil
}
