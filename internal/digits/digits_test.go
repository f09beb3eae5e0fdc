package digits

import (
	"math"
	"math/big"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func TestWholeNumbersMatchStrconv(t *testing.T) {
	check := func(v uint64) {
		if got, want := string(AppendUint([]byte("x"), v)), "x"+strconv.FormatUint(v, 10); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	for v := range uint64(10000) {
		check(v)
		check(v * 10001)
	}
	rapid.Check(t, func(t *rapid.T) { check(rapid.Uint64().Draw(t, "v")) })
}

func TestFixedMatchesExactRationals(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := rapid.Int64().Draw(t, "v") >> rapid.IntRange(0, 63).Draw(t, "shift")
		decimals := rapid.IntRange(1, 7).Draw(t, "decimals")
		want := big.NewRat(v, int64(powers[decimals])).FloatString(decimals)
		if got := string(AppendFixed(nil, v, decimals)); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestFloatsAreAlikeWithAndWithoutRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Halves of the last decimal try the rounding, and counts round 10⁸ the longest that take the quick way.
		halves := rapid.Int64Range(-3e8, 3e8).Draw(t, "halves") >> rapid.IntRange(0, 28).Draw(t, "shift")
		decimals := rapid.IntRange(1, 7).Draw(t, "decimals")
		v := float64(halves) / 2 / scales[decimals]
		if got, want := AppendFloat(append(make([]byte, 0, 64), 'x'), v, decimals), AppendFloat([]byte{'x'}[:1:1], v, decimals); string(got) != string(want) {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestFloatEdges(t *testing.T) {
	for want, v := range map[string]float64{
		"0.000": -0.0004, "-0.001": -0.0006, "10.000": 9.9996, "5400000.123": 5400000.1234,
		"NaN": math.NaN(), "100000000000000000000.000": 1e20,
	} {
		if got := string(AppendFloat(make([]byte, 0, 64), v, 3)); got != want {
			t.Errorf("%g: got %s, want %s", v, got, want)
		}
	}
}

func TestScientificMatchesStrconv(t *testing.T) {
	check := func(v float32) {
		if got, want := string(AppendScientific(nil, v)), strconv.FormatFloat(float64(v), 'e', 5, 32); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	for exponent := -45; exponent < 39; exponent++ {
		for _, mantissa := range []float64{0, 0.9999994, 0.9999996, 1, 1.00001, -1} {
			check(float32(mantissa * math.Pow10(exponent)))
		}
	}
	for bits := uint32(0); bits < 1<<31; bits += 9973 {
		check(math.Float32frombits(bits))
	}
}

func BenchmarkAppend(b *testing.B) {
	run := func(name string, appendNumber func([]byte, float64) []byte) {
		b.Run(name, func(b *testing.B) {
			buf := make([]byte, 0, 64)
			for v := 1.0; b.Loop(); v += 1e-5 {
				buf = appendNumber(buf[:0], v)
			}
		})
	}
	run("fixed/digits", func(dst []byte, v float64) []byte { return AppendFloat(dst, v, 4) })
	run("fixed/strconv", func(dst []byte, v float64) []byte { return strconv.AppendFloat(dst, v, 'f', 4, 64) })
	run("scientific/digits", func(dst []byte, v float64) []byte { return AppendScientific(dst, float32(v)) })
	run("scientific/strconv", func(dst []byte, v float64) []byte { return strconv.AppendFloat(dst, v, 'e', 5, 32) })
}
