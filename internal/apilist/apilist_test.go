package apilist

import (
	"flag"
	"fmt"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/go/packages"
)

const (
	module  = "github.com/clast-rocks/clast/"
	root    = "../.."
	listing = root + "/docs/api.txt"
)

var update = flag.Bool("update", false, "rewrite docs/api.txt")

func TestTheListingIsCurrent(t *testing.T) {
	api := load(t, "./...", func(p *types.Package) bool { return p.Name() != "main" && !isInternal(p) })
	text := strings.Join(api.lines, "\n") + "\n"
	if *update {
		if err := os.WriteFile(listing, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	committed, err := os.ReadFile(listing)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(committed), text); diff != "" {
		t.Errorf("the public API has changed; if that is meant, document it and run make api:\n%s", diff)
	}
	for _, line := range api.leaks {
		if isAlias := strings.Contains(line, " = "); !isAlias { // an alias gives the type a public name
			t.Errorf("a public signature names an internal type: %s", line)
		}
	}
}

func TestEveryKindOfNameIsListedAndEveryLeakFound(t *testing.T) {
	const sample = "internal/apilist/testdata/sample"
	api := load(t, "./"+sample, func(*types.Package) bool { return true })
	for i := range api.lines {
		api.lines[i] = strings.TrimPrefix(api.lines[i], sample+" ")
	}
	want := []string{
		"type Alias = timing.Watch",
		"const Limit untyped int",
		"func New(watches ...*timing.Watch) Thing",
		"type Opaque struct",
		"type Thing struct",
		"field Thing.Promoted []map[string]timing.Watch",
		"field Thing.Size int",
		"method Thing.Run() error",
	}
	if diff := cmp.Diff(want, api.lines); diff != "" || len(api.leaks) != 3 {
		t.Errorf("%s\nleaks: %q", diff, api.leaks)
	}
}

// api has a line for each public name, method and field.
type api struct{ lines, leaks []string }

func load(t *testing.T, pattern string, public func(*types.Package) bool) (a api) {
	// The go command reads the sources in another process. Walking them here keeps go test from
	// answering from its cache after they change.
	err := filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() && path != root && d.Name()[0] == '.' {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	config := packages.Config{Context: t.Context(), Dir: root, Mode: packages.NeedName | packages.NeedTypes, BuildFlags: []string{"-pgo=off"}}
	loaded, err := packages.Load(&config, pattern)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the module does not load: %v", err)
	}
	slices.SortFunc(loaded, func(p, q *packages.Package) int { return strings.Compare(p.PkgPath, q.PkgPath) })
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); public(p.Types) && object.Exported() {
				a.addObject(object)
			}
		}
	}
	return a
}

func isInternal(p *types.Package) bool { return strings.Contains(p.Path()+"/", "/internal/") }

// add appends a line that ends with a type, as the package of owner would write it.
func (a *api) add(owner types.Object, start string, t types.Type) {
	leaks, text := false, ""
	if t != nil {
		text = types.TypeString(t, func(p *types.Package) string {
			if p == owner.Pkg() {
				return ""
			}
			leaks = leaks || isInternal(p)
			return p.Name()
		})
	}
	if !strings.HasSuffix(start, " ") {
		text = strings.TrimPrefix(text, "func")
	}
	line := fmt.Sprint(strings.TrimPrefix(owner.Pkg().Path(), module), " ", start, text)
	if a.lines = append(a.lines, line); leaks {
		a.leaks = append(a.leaks, line)
	}
}

func (a *api) addObject(o types.Object) {
	switch o := o.(type) {
	case *types.Const:
		a.add(o, "const "+o.Name()+" ", o.Type())
	case *types.Var:
		a.add(o, "var "+o.Name()+" ", o.Type())
	case *types.Func:
		a.add(o, "func "+o.Name(), o.Type())
	case *types.TypeName:
		a.addType(o)
	}
}

func (a *api) addType(o *types.TypeName) {
	if o.IsAlias() {
		a.add(o, "type "+o.Name()+" = ", types.Unalias(o.Type()))
		return
	}
	var receiver types.Type = types.NewPointer(o.Type())
	switch underlying := o.Type().Underlying().(type) {
	case *types.Struct:
		a.add(o, "type "+o.Name()+" struct", nil)
		a.addFields(o, underlying)
	case *types.Interface:
		a.add(o, "type "+o.Name()+" interface", nil)
		receiver = o.Type()
	default:
		a.add(o, "type "+o.Name()+" ", underlying)
	}
	for method := range types.NewMethodSet(receiver).Methods() {
		if method.Obj().Exported() {
			a.add(o, "method "+o.Name()+"."+method.Obj().Name(), method.Type())
		}
	}
}

// addFields lists the exported fields, and those that an unexported embedded struct promotes.
func (a *api) addFields(o *types.TypeName, s *types.Struct) {
	for field := range s.Fields() {
		inner := field.Type()
		if pointer, ok := inner.(*types.Pointer); ok {
			inner = pointer.Elem()
		}
		if field.Exported() {
			a.add(o, "field "+o.Name()+"."+field.Name()+" ", field.Type())
		} else if embedded, ok := inner.Underlying().(*types.Struct); ok && field.Embedded() {
			a.addFields(o, embedded)
		}
	}
}
