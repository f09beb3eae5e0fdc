package score

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/results"
)

func TestEveryTargetNamesAWorkload(t *testing.T) {
	for _, target := range Targets() {
		names := []string{target.Workload}
		if target.Other != "" && !target.Peer {
			names = append(names, strings.TrimPrefix(strings.TrimPrefix(target.Other, Release), MeanOfTen))
		}
		for _, name := range names {
			if !slices.ContainsFunc(bench.Workloads(), func(w bench.Workload) bool { return w.Name == name || w.Name == name+"/simd=generic" }) {
				t.Errorf("there is no workload %s", name)
			}
		}
	}
}

func TestTableHasTheRatiosOfMedians(t *testing.T) {
	var set results.Set
	if err := set.Add([]byte(`
BenchmarkRock/plain/simd=avx512 1 0.0001 ms/rock
BenchmarkRock/plain/simd=avx512 1 0.009 ms/rock
BenchmarkRock/plain/simd=avx512 1 0.0005 ms/rock
BenchmarkRock/plain/simd=avx2 1 0.004 ms/rock
BenchmarkBullet/sphere/points=100 1 0.1 ms/rock
BenchmarkMeanOfTen/Field/flat/simd=avx512 1 2000000000 ns/op
BenchmarkMeanOfTen/Field/flat/simd=avx2 1 3000000000 ns/op
BenchmarkField/flat/area=10/simd=avx512 1 24000000000 ns/op 64 peak-MB
BenchmarkField/flat/area=10/simd=avx2 1 30000000000 ns/op 128 peak-MB
BenchmarkRandom/simd=avx512 1 0.001 ms/rock
BenchmarkRandom/simd=avx2 1 0.002 ms/rock
BenchmarkRandom/simd=generic 1 0.01 ms/rock
BenchmarkHull/sphere/points=100/simd=avx2 1 0.1 ms/rock
BenchmarkQhull/sphere/points=100 1 0.2 ms/rock
`)); err != nil {
		t.Fatal(err)
	}
	want := [][]string{
		{"workload", "compared with", "avx512", "avx2", "must", "goal"},
		{"Rock/plain", "Bullet, 100 µs", "500 ns, 200×", "4 µs, 25×", "≥ 40× MISSED", "≥ 150×"},
		{"Rock/plain", "documented, 3 ms", "500 ns, 6,000×", "4 µs, 750×", "", "≥ 5,000×"},
		{"Field/flat/area=10", "Field/flat, the mean of ten, 2 s and 3 s", "24 s, 12×", "30 s, 10×", "≤ 11× MISSED", ""},
		{"Field/flat/area=10, peak memory", "budget, 256 MB", "64 MB, 0.25×", "128 MB, 0.5×", "≤ 1×", ""},
		{"Random", "pure Go, 10 µs", "1 µs, 10×", "2 µs, 5×", "≥ 4×", "≥ 15× not yet"},
	}
	backEnds := []string{"avx512", "avx2"}
	if diff := cmp.Diff(want, Table(All(Targets(), backEnds, &set), backEnds)); diff != "" {
		t.Error(diff)
	}
}

func TestSidesWithAsManyTurnsAreComparedTurnByTurn(t *testing.T) {
	var set results.Set
	// The machine runs at half speed from the middle of the second round on.
	if err := set.Add([]byte(`
BenchmarkRock/plain/simd=avx2 1 0.001 ms/rock
BenchmarkRelease/Rock/plain/simd=avx2 1 0.0012 ms/rock
BenchmarkRock/plain/simd=avx2 1 0.001 ms/rock
BenchmarkRelease/Rock/plain/simd=avx2 1 0.0024 ms/rock
BenchmarkRock/plain/simd=avx2 1 0.002 ms/rock
BenchmarkRelease/Rock/plain/simd=avx2 1 0.0024 ms/rock
`)); err != nil {
		t.Fatal(err)
	}
	want := []string{"Rock/plain", "clast 0.1.0, 2.40 µs", "1 µs, 1.2×", "≥ 1.3× MISSED", "≥ 2× not yet"}
	if diff := cmp.Diff(want, Table(All(Targets(), []string{"avx2"}, &set), []string{"avx2"})[1]); diff != "" {
		t.Error(diff)
	}
}

func TestCostsHaveEachWorkloadOnce(t *testing.T) {
	var set results.Set
	if err := set.Add([]byte(`simd: avx2
BenchmarkRock/plain/simd=avx2 1 0.004 ms/rock
BenchmarkRelease/Rock/plain/simd=avx2 1 0.008 ms/rock
BenchmarkBullet/sphere/points=100 1 0.1 ms/rock
BenchmarkField/cobbles/simd=avx2 1 1000000000 ns/op 40 peak-MB
BenchmarkField/cobbles/contact=solid/simd=avx2 1 3000000000 ns/op 90 peak-MB
BenchmarkRandom/simd=avx2 1 0.002 ms/rock
BenchmarkRandom/simd=generic 1 0.01 ms/rock
`)); err != nil {
		t.Fatal(err)
	}
	want := [][]string{
		{"workload", "avx2", "peak memory", "for scale"},
		{"Rock/plain", "4 µs", "", "Bullet, 100 µs"},
		{"Field/cobbles", "1 s", "40 MB", ""},
		{"Field/cobbles/contact=solid", "3 s", "90 MB", ""},
	}
	if diff := cmp.Diff(want, Costs(All(Targets(), set.BackEnds(), &set), &set)); diff != "" {
		t.Error(diff)
	}
}
