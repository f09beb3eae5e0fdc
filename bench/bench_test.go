package bench

import (
	"strings"
	"testing"
)

func BenchmarkRock(b *testing.B)      { runFamily(b) }
func BenchmarkFootprint(b *testing.B) { runFamily(b) }
func BenchmarkRandom(b *testing.B)    { runFamily(b) }
func BenchmarkHull(b *testing.B)      { runFamily(b) }
func BenchmarkField(b *testing.B)     { runFamily(b) }
func BenchmarkSonar(b *testing.B)     { runFamily(b) }
func BenchmarkFit(b *testing.B)       { runFamily(b) }
func BenchmarkDataset(b *testing.B)   { runFamily(b) }
func BenchmarkBar(b *testing.B)       { runFamily(b) }

// runFamily runs the workloads whose names begin as the benchmark's does.
func runFamily(b *testing.B) {
	for _, w := range Workloads() {
		if rest, ok := strings.CutPrefix("Benchmark"+w.Name, b.Name()+"/"); ok && (!w.Long || !testing.Short()) {
			b.Run(rest, w.benchmark)
		}
	}
}

func (w Workload) benchmark(b *testing.B) {
	b.ReportAllocs()
	ctx := b.Context()
	err := w.with(ctx, func(op operation) (err error) {
		var done work
		for b.Loop() {
			if done, err = op(ctx); err != nil {
				return err
			}
		}
		for _, m := range done.metrics(float64(b.Elapsed()) / float64(b.N)) {
			b.ReportMetric(m.Value, m.Unit)
		}
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
}
