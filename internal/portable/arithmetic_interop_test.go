//go:build interop

package portable

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/clast-rocks/clast/"

// exempt has the starts of the names of functions whose last bits reach no output.
var exempt = []string{
	"bench.digits", "cmd/clast.msPerRock", // speed figures
	"core/internal/fit.",                                                           // estimates with gonum, and rounds what it finds
	"core/internal/place.(*axis).quantile", "core/internal/place.(*axis).preimage", // only decide where to look, with a margin
	"internal/exact.Log",                                              // leaves infinities and NaN to math
	"internal/meshtest.", "internal/piletest.", "internal/shapetest.", // serve tests
}

// inexact matches a fused multiply-add, or a call to a function of math that is not correctly rounded.
var inexact = regexp.MustCompile(`^(FN?M(ADD|SUB)[SD]\t|CALL\tmath\.(?i:(arch)?` +
	`(a?(sin|cos|tan)h?|atan2|sincos|exp(2|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?(inv)?|l?gamma))\(SB\))`)

// finding is an inexact instruction, and the line of source that it comes from.
type finding struct{ function, instruction, place string }

// Go fuses a product and a sum on arm64 wherever it may, so that build shows every place at risk.
func TestInteropArithmeticIsExact(t *testing.T) {
	const canary = "internal/portable/testdata/fused"
	if got := search(t, "./"+canary); len(got) != 2 || got[0].function != canary+".Fused" || got[1].function != canary+".Sine" {
		t.Fatalf("the search finds %q, want Fused and Sine", got)
	}
	// PGO inlines more, which brings more products and sums together. It also copies exempt code into
	// its callers, so it is searched only for places that the plain build does not have.
	plain := search(t, "-pgo=off", "./...")
	guided := slices.DeleteFunc(search(t, "./cmd/clast"), func(f finding) bool {
		return slices.ContainsFunc(plain, func(p finding) bool { return p.place == f.place })
	})
	for _, f := range slices.Concat(plain, guided) {
		if !slices.ContainsFunc(exempt, func(prefix string) bool { return strings.HasPrefix(f.function, prefix) }) {
			t.Errorf("%s has %s at %s: wrap the product in float32() or float64(), or call internal/exact", f.function, f.instruction, f.place)
		}
	}
}

// search reads the compiler's listing of each of our packages that a build needs.
func search(t *testing.T, buildArgs ...string) (found []finding) {
	args := append([]string{"build", "-C", "../..", "-o", os.DevNull, "-gcflags=" + module + "...=-S"}, buildArgs...)
	build := exec.CommandContext(t.Context(), "go", args...)
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := build.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := build.Start(); err != nil {
		t.Fatal(err)
	}
	var folder, function string
	lines := bufio.NewScanner(listing)
	for lines.Scan() {
		line := lines.Text()
		if name, ok := strings.CutPrefix(line, "# "+module); ok {
			folder = name
		} else if name, _, ok := strings.Cut(line, " STEXT"); ok {
			function = strings.TrimPrefix(name, module)
			if rest, ok := strings.CutPrefix(name, "main."); ok {
				function = strings.Fields(folder)[0] + "." + rest
			}
		} else if place, instruction, ok := strings.Cut(line, ")\t"); ok && inexact.MatchString(instruction) {
			_, place, _ = strings.Cut(place, "(")
			found = append(found, finding{function, strings.ReplaceAll(instruction, "\t", " "), place})
		}
	}
	if err := lines.Err(); err != nil {
		t.Fatal(err)
	}
	if err := build.Wait(); err != nil {
		t.Fatalf("%s: %v", build, err)
	}
	return found
}
