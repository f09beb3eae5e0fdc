package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const checkout = "../.."

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	link      = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.+)$`)
	// notInAnchor is what GitHub drops from a heading to name it.
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

	// Blocks that build or test clast itself are never run from here.
	developerCommand = regexp.MustCompile(`(?m)^(go|make|\./clast) `)
	gdalCommand      = regexp.MustCompile(`(?m)^(gdal|ogr)`)
)

// page is the path of one of the manual's files, from the root of the checkout.
type page string

func manual(t *testing.T) []page {
	t.Helper()
	paths, err := filepath.Glob(checkout + "/docs/*.md")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	pages := []page{"README.md", "CHANGELOG.md"}
	for _, path := range paths {
		pages = append(pages, page("docs/"+filepath.Base(path)))
	}
	return pages
}

func (p page) text(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(checkout, string(p)))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// find gives the first group of each match outside the code blocks.
func (p page) find(t *testing.T, pattern *regexp.Regexp) (found []string) {
	t.Helper()
	for _, match := range pattern.FindAllStringSubmatch(codeBlock.ReplaceAllString(p.text(t), ""), -1) {
		found = append(found, match[1])
	}
	return found
}

// follow runs the page's code blocks in order, in a folder that has only the example scenes and a
// survey. TestMain has put clast on the PATH.
func (p page) follow(t *testing.T, outsideTools bool) {
	t.Parallel()
	dir := t.TempDir()
	run := func(cwd, program string, args ...string) {
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Dir = cwd
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, out)
		}
	}
	save := func(name, code string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(code), 0o644); err != nil {
			t.Fatal(err)
		}
		return path
	}
	if err := os.CopyFS(filepath.Join(dir, "docs/examples"), os.DirFS(checkout+"/docs/examples")); err != nil {
		t.Fatal(err)
	}
	run(dir, "sh", "-ec", `clast field docs/examples/rippled-slope.yaml --cell 1 --write bed.tif -o made; cp made/bed.tif survey.tif`)
	if outsideTools {
		run(dir, "gdal_translate", "-of", "AAIGrid", "survey.tif", "survey.asc")
	}

	for _, block := range codeBlock.FindAllStringSubmatch(p.text(t), -1) {
		switch language, code := block[1], block[2]; {
		case language == "sh" && !developerCommand.MatchString(code) && (outsideTools || !gdalCommand.MatchString(code)):
			run(dir, "sh", "-ec", code)
		case language == "yaml":
			run(dir, "clast", "check", save("block.yaml", code))
		case language == "go" && strings.HasPrefix(code, "package main"):
			program := filepath.Join(dir, "program")
			run(checkout, "go", "build", "-o", program, save("main.go", code))
			run(dir, program)
		case language == "python" && outsideTools:
			python := "/usr/bin/python3"
			if strings.Contains(code, "import mujoco") {
				python, _ = filepath.Abs(checkout + "/.tools/worlds/bin/python") // where .ci/run puts it
			}
			run(dir, python, "-c", code)
		}
	}
}

// The commands of these pages write hundreds of megabytes, and tens of gigabytes.
const largeFields, performance page = "docs/large-fields.md", "docs/performance.md"

func TestTheManualRunsAsPrinted(t *testing.T) {
	if testing.Short() {
		t.Skip("builds programs")
	}
	for _, p := range manual(t) {
		if p != largeFields && p != performance {
			t.Run(string(p), func(t *testing.T) { p.follow(t, false) })
		}
	}
}

func TestTheProgramsOfTheFirstManualStillRun(t *testing.T) {
	if testing.Short() {
		t.Skip("builds programs")
	}
	for _, name := range []string{"readme", "tiles", "fragments"} {
		dir := t.TempDir()
		program := filepath.Join(dir, "program")
		build := exec.CommandContext(t.Context(), "go", "build", "-o", program, "./testdata/manual-0.1.0/"+name)
		run := exec.CommandContext(t.Context(), program)
		run.Dir = dir
		for _, cmd := range []*exec.Cmd{build, run} {
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Fatalf("%s: %v\n%s", cmd, err, out)
			}
		}
	}
}

func TestTheManualsLinksResolve(t *testing.T) {
	pages := manual(t)
	for _, p := range pages {
		for _, url := range p.find(t, link) {
			if strings.Contains(url, "://") {
				continue
			}
			target := p
			path, anchor, _ := strings.Cut(url, "#")
			if path != "" {
				target = page(filepath.Join(filepath.Dir(string(p)), path))
			}
			names := func(title string) bool {
				return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title), ""), " ", "-") == anchor
			}
			if _, err := os.Stat(filepath.Join(checkout, string(target))); err != nil {
				t.Errorf("%s links to %s, which is missing", p, url)
			} else if anchor != "" && !slices.ContainsFunc(target.find(t, heading), names) {
				t.Errorf("%s links to %s, which has no such heading", p, url)
			}
		}
	}
	listed := pages[0].find(t, link)
	for _, p := range pages[1:] {
		if !slices.Contains(listed, string(p)) {
			t.Errorf("the README does not link to %s", p)
		}
	}
}
