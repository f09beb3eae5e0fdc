package bench

import (
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/perf/benchfmt"

	"github.com/clast-rocks/clast/internal/simd"
)

func measure(t *testing.T, name string) Result {
	t.Helper()
	all := Workloads()
	w := all[slices.IndexFunc(all, func(w Workload) bool { return w.Name == name })]
	w.Iterations = 1
	result, err := w.Measure(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// The bounds are those of a mean rock: an ellipsoid of 0.3 × 0.24 × 0.18 m, with a footprint of
// 0.057 m² and a surface of 0.18 m². Its neighbours hide up to a fifth of either.
func TestWholeRocksDoAllTheirWork(t *testing.T) {
	const (
		shell      = 16*7 + 2 // meridians × rings, and the poles
		cells      = 0.057 / (0.05 * 0.05)
		scatterers = 0.18 * 200
		unburied   = 0.75 // the share of the height above the bed, and so of the surface
	)
	type bounds struct{ min, max float64 }
	for name, want := range map[string]map[string]bounds{
		"plain":   {"vertices/op": {shell, shell + 1}, "scatterers/op": {0.8 * scatterers, scatterers}},
		"buried":  {"vertices/op": {unburied * shell, shell - 10}, "scatterers/op": {0.8 * unburied * scatterers, unburied * scatterers}},
		"rough":   {"vertices/op": {unburied * shell, shell - 10}, "scatterers/op": {0.8 * unburied * scatterers, unburied * scatterers}},
		"faceted": {"vertices/op": {0.6 * shell, shell}, "scatterers/op": {0.7 * unburied * scatterers, unburied * scatterers}},
	} {
		t.Run(name, func(t *testing.T) {
			result := measure(t, "Rock/"+name)
			rocks := result.Value("rocks/op")
			if rocks < 1e4 {
				t.Errorf("%v rocks, want at least 10,000", rocks)
			}
			want["cells/op"] = bounds{0.8 * cells, cells}
			for unit, b := range want {
				if got := result.Value(unit) / rocks; got < b.min || got > b.max {
					t.Errorf("%s is %.1f for each rock, want %.1f to %.1f", unit, got, b.min, b.max)
				}
			}
		})
	}
}

// One layer of three lies on the bed, and few rocks may be left out.
func TestPilesDoAllTheirWork(t *testing.T) {
	for _, name := range []string{"Pile/rounded/small", "Pile/angular/small"} {
		result := measure(t, name)
		if rocks, piled := result.Value("rocks/op"), result.Value("piled/op"); rocks < 1900 || piled < rocks/2 {
			t.Errorf("%s has %v rocks with %v piled, want about 2,000 with most of them piled", name, rocks, piled)
		}
	}
}

func TestSteadyStateAllocatesNothing(t *testing.T) {
	for _, w := range Workloads() {
		if !w.steady || testing.Short() && w.backEnd == "" {
			continue
		}
		err := w.with(t.Context(), func(op operation) (err error) {
			ctx := t.Context()
			// The count is the whole process's, and the runtime allocates whenever it starts a thread.
			n := 1.0
			for try := 0; try < 3 && n > 0 && err == nil; try++ {
				n = testing.AllocsPerRun(1, func() { _, err = op(ctx) })
			}
			if n > 0 {
				t.Errorf("%s allocates %v times", w.Name, n)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestResultsAreInGoBenchmarkFormat(t *testing.T) {
	before := simd.Name()
	result := measure(t, "Random/simd=generic")
	if simd.Name() != before {
		t.Errorf("the back end is left at %s, not %s", simd.Name(), before)
	}
	reader := benchfmt.NewReader(strings.NewReader(Header()+result.String()), "")
	reader.Scan()
	read, ok := reader.Result().(*benchfmt.Result)
	if !ok || read.Name.String() != result.Name || read.GetConfig("simd") != before {
		t.Fatalf("read %v", reader.Result())
	}
	seconds, _ := read.Value("sec/op")
	ms, _ := read.Value("ms/rock")
	rocks, _ := read.Value("rocks/op")
	if !(math.Abs(ms*rocks/1000/seconds-1) < 0.002) {
		t.Errorf("%v rocks at %v ms each do not take %v s", rocks, ms, seconds)
	}
}
