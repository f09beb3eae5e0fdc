//go:build interop

package portable

import (
	"bufio"
	"maps"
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
	"bench.digits", "bench/publish.", "cmd/clast.msPerRock", // speed figures
	"core/place.(*axis).quantile", // only decides where to look, with a margin
	"internal/exact.Log",          // leaves infinities and NaN to math
	"internal/meshtest.",          // serves tests
}

// inexact matches a fused multiply-add, or a call to a function of math that is not correctly rounded.
var inexact = regexp.MustCompile(`^(FN?M(ADD|SUB)[SD]\t|CALL\tmath\.(?i:(arch)?` +
	`(a?(sin|cos|tan)h?|atan2|sincos|exp(2|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?(inv)?|l?gamma))\(SB\))`)

// Go fuses a product and a sum on arm64 wherever it may, so that build shows every place at risk. It
// includes the command's, in which PGO inlines more and so brings more of them together.
func TestInteropArithmeticIsExact(t *testing.T) {
	canary := slices.Sorted(maps.Keys(inexactFunctions(t, "./internal/portable/testdata/fused")))
	if want := []string{"internal/portable/testdata/fused.Fused", "internal/portable/testdata/fused.Sine"}; !slices.Equal(canary, want) {
		t.Fatalf("the search finds %q, want %q", canary, want)
	}
	for function, instruction := range inexactFunctions(t, "./...") {
		if !slices.ContainsFunc(exempt, func(prefix string) bool { return strings.HasPrefix(function, prefix) }) {
			t.Errorf("%s has %s: wrap the product in float32() or float64(), or call internal/exact", function, instruction)
		}
	}
}

// inexactFunctions maps each such function of some packages to one of its inexact instructions.
func inexactFunctions(t *testing.T, packages string) map[string]string {
	build := exec.CommandContext(t.Context(), "go", "build", "-C", "../..", "-gcflags=-S", packages)
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := build.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := build.Start(); err != nil {
		t.Fatal(err)
	}
	found, folder, function := map[string]string{}, "", ""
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
			found[function] = strings.ReplaceAll(instruction, "\t", " ") + " at " + place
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
