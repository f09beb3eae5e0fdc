package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// prelude stands in for kernels/lanes.go, and declares what the cases below use.
const prelude = `package kernels
func lanes(n int) int { return n }
func need[T any](s []T, n int) {}
type Pair struct{ A, B float32 }
type Block struct { Pair Pair; Array [4]float32; Wide float64 }
func swap(p Pair) Pair { return Pair{p.B, p.A} }
func forever(x float32) float32 { return forever(x) }
func fill(dst []float32) { for i := range lanes(len(dst)) { dst[i] = 0 } }
func mark(dst []float32, i int) bool { dst[i] = 1; return true }
var global float32
`

// kernelFolder holds the prelude and one more file, whose second line is the given text.
func kernelFolder(t *testing.T, text string) string {
	dir := t.TempDir()
	for name, text := range map[string]string{"prelude.go": prelude, "case.go": "package kernels\n" + text + "\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// inLanes makes a kernel of one statement.
func inLanes(statement string) string {
	return "func K(dst, x []float32, u []uint32, b []uint8, pairs []Pair, p *Block, n int) { for i := range lanes(len(dst)) { _ = i; " + statement + " } }"
}

// counting makes a kernel that returns n. L stands for the head of a loop over lanes.
func counting(body string) string {
	return "func K(u []uint32) (n int) { " + strings.ReplaceAll(body, "L {", "for i := range lanes(len(u)) { _ = i;") + "; return n }"
}

// Each case is valid Go, which the compiler must refuse rather than get wrong.
var refusals = []struct{ kernel, message string }{
	{"func K() int { return 1 }", "a kernel can return only one named int"},
	{"func K() (x float32) { return x }", "a kernel can return only one named int"},
	{"func K() (a, b int) { return a, b }", "a kernel can return only one named int"},
	{"func K(g int) {}", "the assembler takes an argument named g for a register"},
	{"func K(x float64) {}", "x must be a slice, a pointer to a struct, an int or a 32-bit number"},
	{"func K() (n int) { n++; return n }", "++ is for counting lanes into the kernel's result"},
	{
		"func K(u []uint32) (n int) { for i := range lanes(len(u)) { n = max(n, int(u[i])); n = max(n, int(^u[i])) }; return n }",
		"n = max(n, int(x)) takes a uint32, and comes once in its loop",
	},
	{
		"func K(b []uint8) (n int) { for i := range lanes(len(b)) { b[n] = b[i]; n++ }; return n }",
		"the count of lanes indexes only 32-bit numbers",
	},
	{counting("for range 2 { L { u[n] = 1; n++ } }"), placesRule},
	{counting("L { for range 2 { u[n] = 1; n++ } }"), placesRule},
	{counting("L { u[n] = 1; n++; n++ }"), placesRule},
	{counting("L { n++; u[n] = 1 }"), placesRule},
	{counting("L { u[n] = 1 }; L { n++ }"), placesRule},
	{counting("n = 9; L { u[n] = 1; n++ }"), placesRule},
	{counting("L { u[n] = 1; if u[i] > 0 { n++ } }"), placesRule},
	{counting("L { n = max(n, int(u[i])) }; L { u[n] = 1; n++ }"), placesRule},
	{counting("L { n = max(n, int(u[i])); n++ }"), "a loop counts lanes or keeps a greatest value, not both"},
	{counting("L { m := n; u[i] = uint32(m); n++ }"), "use the count of lanes only as an index, or convert it"},
	{counting("L { u[i] = uint32(n + 1); n++ }"), "use the count of lanes only as an index, or convert it"},
	{counting("L { j := 0; j++ }"), "++ is for counting lanes into the kernel's result"},
	{counting("L { if len(u) <= 1 { break } }"), "break only as if a <= b { break } on ints, outside the loop over lanes"},
	{counting("for range 2 { if n > 1 { break } }"), "break only as if a <= b { break } on ints, outside the loop over lanes"},
	{counting("for row := range 2 { row *= 2 }"), "a loop's index cannot change; copy it"},
	{"func K(n int) { n += 64 }", "n cannot change; copy it"},
	{"func K(s []struct{ V float32 }) { for i := range lanes(len(s)) { s[i].V = 1 } }", "store to a slice of numbers, not of structs"},
	{inLanes("need(dst, 99); at := 0; at, dst[i+at] = 1, 2"), "an index depends on what the same statement assigns; use two"},
	{inLanes("if x[i] > 0 && mark(dst, i) {}"), "both sides of && and || always run, so the second may not store; use an if"},
	{"func K(dst []float32) { fill(dst) }", "a loop over lanes belongs in the kernel itself, and not inside another"},
	{"func K(x []float32) { sum := float32(0); for i := range lanes(len(x)) { sum += x[i] } }", "lanes cannot assign to a variable that they share"},

	{inLanes("var y float32; dst[i] = y"), "declare variables with :="},
	{inLanes("if x[i] > 0 { continue }"), "unsupported statement"},
	{inLanes("for j := 0; j < n; j++ {}"), "unsupported statement"},
	{inLanes("u[i]++"), "++ is for counting lanes into the kernel's result"},
	{counting("L { n-- }"), "++ is for counting lanes into the kernel's result"},
	{inLanes("for range lanes(n) {}"), "a loop over lanes belongs in the kernel itself, and not inside another"},
	{inLanes("for range u[i] {}"), "range over lanes(n), an int or a slice"},

	{inLanes("dst[i] = global"), "unsupported expression"},
	{inLanes("dst[i] = Pair{A: 1, B: 2}.A"), "unsupported expression"},
	{inLanes("_ = x[1:]"), "unsupported expression"},
	{inLanes("y := 0.5; dst[i] = float32(y)"), "a constant must be an int, a bool or a 32-bit number"},
	{inLanes("u[i] = -u[i]"), "unsupported operator"},
	{inLanes("u[i] /= 3"), "unsupported operator"},
	{inLanes("b[i] += 1"), "convert a uint8 to a uint32 before you compute with it"},
	{inLanes("u[i] <<= n"), "shift by a constant from 1 to 31"},
	{inLanes("u[i] >>= 32"), "shift by a constant from 1 to 31"},
	{inLanes("u[i] = uint32(n / 2)"), "ints have +, -, * and shifts; convert to int32 for the rest"},
	{inLanes("dst[i] = x[2*i]"), "only add to a lane's index; convert it to int32 for the rest"},
	{inLanes("dst[i] = float32(u[i])"), "unsupported conversion; go through int32"},
	{inLanes("u[i] = uint32(x[i])"), "unsupported conversion; go through int32"},
	{inLanes("dst[i] = float32(p.Wide)"), "expected a 32-bit number, a bool, or each lane's own uint8"},
	{inLanes("need(b, 1); u[i] = uint32(b[0])"), "expected a 32-bit number, a bool, or each lane's own uint8"},
	{inLanes("dst[i] = min(x[i], 1, 2)"), "call only min and max of two numbers, len, and this package's functions, without recursion"},
	{inLanes("dst[i] = forever(x[i])"), "without recursion"},

	{inLanes("q := Pair{1, 2}; q = p.Pair; dst[i] = q.A"), "assign a struct in memory field by field"},
	{inLanes("j := 0; if x[i] > 0 { j = 1 }; _ = j"), "an int is the same in every lane; use an int32"},
	{inLanes("j := 0; j = i; _ = j"), "an int is the same in every lane; use an int32"},

	{inLanes("dst[i] = p.Array[1]"), "only slices can be indexed"},
	{inLanes("_ = &n"), "expected a field or an element"},
	{inLanes("u[i] = uint32(b[u[i]])"), "a table that lanes index must hold 32-bit numbers, or structs of them"},
	{inLanes("dst[i] = pairs[i].A"), "lanes take consecutive bytes or 32-bit numbers; use a structure of arrays"},
	{inLanes("dst[i] = x[i+1]"), "begin the kernel with need(x, n) to say how far it reaches"},
	{inLanes("dst[u[i]] = 1"), "a lane can store only to its own element"},
	{inLanes("p.Pair.A = x[i]"), "a lane can store only to its own element"},
}

func TestRefusalsNameTheLineAndTheRemedy(t *testing.T) {
	position := regexp.MustCompile(`(case\.go:2|prelude\.go:\d+):\d+: `)
	for _, r := range refusals {
		err := generate(kernelFolder(t, r.kernel), t.TempDir())
		if err == nil || !strings.HasSuffix(err.Error(), r.message) || !position.MatchString(err.Error()) {
			t.Errorf("%s\n got %v\nwant %s", r.kernel, err, r.message)
		}
	}
}

func TestEveryRefusalHasACase(t *testing.T) {
	fail := regexp.MustCompile(`l\.fail\(.*?"([^"%]+)`)
	paths, _ := filepath.Glob("*.go")
	found := 0
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, call := range fail.FindAllStringSubmatch(string(text), -1) {
			found++
			if !slices.ContainsFunc(refusals, func(r struct{ kernel, message string }) bool { return strings.Contains(r.message, call[1]) }) {
				t.Errorf("%s: no case is refused with %q", path, call[1])
			}
		}
	}
	if found == 0 {
		t.Error("no call of fail was found")
	}
}

func TestTheCompilerKnowsTheLengthOfAShortTable(t *testing.T) {
	text, err := os.ReadFile(filepath.Join("kernels", "lanes.go"))
	if want := fmt.Sprintf("const ShortTable = %d\n", shortTable); err != nil || !strings.Contains(string(text), want) {
		t.Errorf("lanes.go lacks %q (%v)", want, err)
	}
}

func TestOnlyAKernelThatCompilesReplacesTheOldFiles(t *testing.T) {
	out := t.TempDir()
	files := func() string {
		paths, _ := filepath.Glob(filepath.Join(out, "*"))
		return strings.ReplaceAll(strings.Join(paths, " "), out+string(filepath.Separator), "")
	}
	for _, name := range []string{"by_hand.go", "old_gen.go"} {
		if err := os.WriteFile(filepath.Join(out, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, bad := range []string{"func K( {", "func K() { undeclared() }", refusals[0].kernel} {
		if err := generate(kernelFolder(t, bad), out); err == nil || files() != "by_hand.go old_gen.go" {
			t.Errorf("%s gives %v, and leaves %s", bad, err, files())
		}
	}
	err := generate(kernelFolder(t, inLanes("dst[i] = swap(Pair{x[i], 2}).B*x[i] + 1")), out)
	if want := "by_hand.go case_gen.go case_gen_amd64.s case_gen_arm64.s prelude_gen.go"; err != nil || files() != want {
		t.Fatalf("got %s and %v, want %s", files(), err, want)
	}
	twin, _ := os.ReadFile(filepath.Join(out, "case_gen.go"))
	for _, want := range []string{"needLanes(x, len(dst))", "needLanes(dst, len(dst))", "float32(swap(Pair{x[i], 2}).B*x[i]) + 1"} {
		if !strings.Contains(string(twin), want) {
			t.Errorf("no %s in\n%s", want, twin)
		}
	}
}
