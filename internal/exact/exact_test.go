package exact

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestAgreesWithMath(t *testing.T) {
	for _, c := range []struct {
		name      string
		got, want func(float64) float64
		lo, hi    float64
		floor     float64 // results smaller than this are held to an absolute error
	}{
		{"Exp", Exp, math.Exp, -700, 700, 0},
		{"Expm1", Expm1, math.Expm1, -5, 5, 0},
		{"Log", Log, math.Log, 1e-300, 1e300, 0},
		{"Log1p", Log1p, math.Log1p, -0.99, 9, 0},
		{"Cbrt", Cbrt, math.Cbrt, -1e6, 1e6, 1e-3},
		{"Tanh", Tanh, math.Tanh, -30, 30, 0},
		{"Pow", func(x float64) float64 { return Pow(x, -1.8) }, func(x float64) float64 { return math.Pow(x, -1.8) }, 1e-3, 1e3, 0},
		{"Sin", func(x float64) float64 { s, _ := Sincos(x); return s }, math.Sin, -20, 20, 1},
		{"Cos", func(x float64) float64 { _, c := Sincos(x); return c }, math.Cos, -20, 20, 1},
	} {
		t.Run(c.name, rapid.MakeCheck(func(t *rapid.T) {
			x := rapid.Float64Range(c.lo, c.hi).Draw(t, "x")
			if got, want := c.got(x), c.want(x); !(math.Abs(got-want) <= 1e-14*max(math.Abs(want), c.floor)) {
				t.Fatalf("at %v: got %v, want %v", x, got, want)
			}
		}))
	}
}

func TestEdgesAreExact(t *testing.T) {
	sin, cos := SincosDeg(-270)
	got := [...]float64{sin, cos, Exp(0), Exp(math.Inf(-1)), Exp(1000), Log(1), Log(0), Pow(0, 2), Pow(0, 0)}
	want := [...]float64{1, 0, 1, 0, math.Inf(1), 0, math.Inf(-1), 0, 1}
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

// BenchmarkBesideMath shows what the same bits on every machine cost.
func BenchmarkBesideMath(b *testing.B) {
	run := func(name string, ours, theirs func(float64) float64) {
		for i, f := range []func(float64) float64{ours, theirs} {
			b.Run(name+[...]string{"/exact", "/math"}[i], func(b *testing.B) {
				for n := 0; b.Loop(); n++ {
					f(0.1 + float64(n%1024)/128)
				}
			})
		}
	}
	run("Exp", Exp, math.Exp)
	run("Log", Log, math.Log)
	run("Pow", func(x float64) float64 { return Pow(x, 1.7) }, func(x float64) float64 { return math.Pow(x, 1.7) })
	run("Sincos", func(x float64) float64 { sin, cos := Sincos(x); return sin + cos }, func(x float64) float64 { sin, cos := math.Sincos(x); return sin + cos })
}
