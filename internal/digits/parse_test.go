package digits

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// checkAgainstStrconv reports whether ScanFloat took all of text.
func checkAgainstStrconv(t *testing.T, text string) bool {
	want, wantErr := strconv.ParseFloat(text, 64)
	if got, err := ParseFloat([]byte(text)); math.Float64bits(got) != math.Float64bits(want) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
		t.Fatalf("ParseFloat(%q) = %v, %v; want %v, %v", text, got, err, want, wantErr)
	}
	got, n := ScanFloat(text, '.')
	if want, err := strconv.ParseFloat(text[:n], 64); n > 0 && (err != nil || math.Float64bits(got) != math.Float64bits(want)) {
		t.Fatalf("ScanFloat(%q) reads %q as %v; want %v, %v", text, text[:n], got, want, err)
	}
	if !strings.Contains(text, ",") {
		if v, length := ScanFloat(strings.ReplaceAll(text, ".", ",")+" 12345678", ','); v != got || length != n {
			t.Fatalf("with a comma and more text, %q gives %v and the length %d; want %v and %d", text, v, length, got, n)
		}
	}
	return n == len(text)
}

var formats = []string{"%.0f", "%.3f", "%+.6f", "%g", "%.16g", "%.20g", "%.18e", "%E", "%.40f"}

func TestUsualNumbersHaveStrconvsBitsWithoutItsHelp(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, format := range formats {
		const count = 10000
		taken := 0
		for range count {
			if checkAgainstStrconv(t, fmt.Sprintf(format, rng.NormFloat64()*math.Pow10(rng.IntN(24)-12))) {
				taken++
			}
		}
		if taken < 0.99*count {
			t.Errorf("%s: ScanFloat took only %d of %d", format, taken, count)
		}
	}
}

// nearHalfway prints the number midway between v and the next float64, rounded to some digits.
func nearHalfway(v float64, digits int) string {
	sum := new(big.Float).SetPrec(64).Add(big.NewFloat(v), big.NewFloat(math.Nextafter(v, 0)))
	return sum.SetMantExp(sum, -1).Text('e', digits-1)
}

func TestNumbersNearHalfwayRoundAsInStrconv(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 50000 {
		checkAgainstStrconv(t, nearHalfway(rng.Float64()*math.Pow10(rng.IntN(140)-55), 17+rng.IntN(8)))
	}
}

func FuzzParseFloat(f *testing.F) {
	for _, text := range strings.Fields(`0 -0 -0.0e-999 . - +. .5 5. 1e 1e+ 1e5x 1.2.3 --1 0x1p-2 1_0 inf NaN 1e400 4.9e-324 1e00001 1e64 1e-64 1e65
		9007199254740993 9999999999999999999 18446744073709551616 0.99999999999999999999999 0.000000000000000000000012345678901234567890
		1.00000000000000011102230246251565404236316680908203125 1.00000000000000011102230246251565404236316680908203126 1.2345678:9 1.234/567 1.23é4567`) {
		f.Add(text, 1.0, uint8(17))
	}
	f.Fuzz(func(t *testing.T, text string, v float64, digits uint8) {
		checkAgainstStrconv(t, text)
		if math.Abs(v) <= math.MaxFloat64 {
			checkAgainstStrconv(t, nearHalfway(v, 1+int(digits%32)))
		}
	})
}

func BenchmarkParseFloat(b *testing.B) {
	for _, format := range []string{"%.3f", "%g", "%.20g", "%.18e"} {
		rng, texts := rand.New(rand.NewPCG(1, 2)), make([][]byte, 1<<16)
		for i := range texts {
			texts[i] = fmt.Appendf(nil, format, 100*rng.NormFloat64())
		}
		run := func(name string, parse func([]byte) (float64, error)) {
			b.Run(format[1:]+"/"+name, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					_, _ = parse(texts[i%len(texts)])
				}
			})
		}
		run("digits", ParseFloat)
		run("strconv", func(text []byte) (float64, error) { return strconv.ParseFloat(string(text), 64) })
	}
}
