package scene

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// decoder fills a Spec from YAML nodes. The library's own decoding will not do: it reads 045 as
// octal, drops a null from a list, and keeps no lines for the rules that are checked later.
type decoder struct {
	found  *findings
	budget int // nodes left to visit, which stops aliases from multiplying
}

// decode reports whether enough of the text could be read to go on and check the rules.
func decode(data []byte, found *findings) (spec Spec, ok bool) {
	if len(data) > maxSceneBytes {
		found.add(0, "", fmt.Sprintf("a scene file may hold at most %d MiB; put long lists of rocks in a CSV file and name it with `file`", maxSceneBytes>>20))
		return spec, false
	}
	root := document(data, found)
	if root == nil {
		return spec, false
	}
	d := decoder{found: found, budget: maxSceneNodes}
	d.value(root, reflect.ValueOf(&spec).Elem(), "")
	return spec, d.budget >= 0
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

// visit follows an alias, and gives nil once the budget is spent.
func (d *decoder) visit(n *yaml.Node) *yaml.Node {
	if d.budget--; d.budget == -1 {
		d.found.add(n.Line, "", fmt.Sprintf("the scene has over %d keys and values, counting each use of an alias; put long lists of rocks in a CSV file", maxSceneNodes))
	}
	if d.budget < 0 {
		return nil
	}
	return cmp.Or(n.Alias, n)
}

func (d *decoder) reject(n *yaml.Node, path, want string) {
	got := fmt.Sprintf("%q", shorten(n.Value))
	switch {
	case n.Kind == yaml.MappingNode:
		got = "a block of keys"
	case n.Kind == yaml.SequenceNode:
		got = fmt.Sprintf("a list of %d", len(n.Content))
	case isNull(n):
		got = "nothing"
	}
	d.found.faulty[path] = true
	d.found.add(d.found.line(path), path, fmt.Sprintf("found %s; give %s", got, want))
}

// value decodes a node into v and reports whether it has the right form.
func (d *decoder) value(n *yaml.Node, v reflect.Value, path string) bool {
	if n = d.visit(n); n == nil {
		return false
	}
	if path == "tolerance_m" && canonical(n.Value) == auto {
		return true
	}
	if v.Kind() == reflect.Pointer {
		target := reflect.New(v.Type().Elem())
		ok := d.value(n, target.Elem(), path)
		if ok {
			v.Set(target)
		}
		return ok
	}
	ok := true
	switch {
	case hasListForm(v.Type()) && n.Kind == yaml.SequenceNode:
		ok = d.value(n, v.Field(0), path)
	case v.Kind() == reflect.Struct && v.Type() != reflect.TypeFor[HeadingSpec]() && n.Kind == yaml.MappingNode:
		d.mapping(n, v, path, map[string]bool{}, 0)
	case v.Kind() == reflect.Slice && n.Kind == yaml.SequenceNode && !lacksInnerBrackets(n, v.Type()):
		d.list(n, v, path)
	case v.Kind() == reflect.Array && n.Kind == yaml.SequenceNode && len(n.Content) == v.Len():
		for i, item := range n.Content {
			ok = ok && d.value(item, v.Index(i), path)
		}
	default:
		if ok = n.Kind == yaml.ScalarNode && !isNull(n) && setScalar(v, n.Value); !ok {
			d.reject(n, path, describeKey(path, v.Type()))
		}
	}
	return ok
}

// hasListForm is true of the parts of Spec that are written either as a block, or as the list in their first field.
func hasListForm(t reflect.Type) bool {
	return t == reflect.TypeFor[OutlineSpec]() || t == reflect.TypeFor[ExcludeSpec]()
}

// lacksInnerBrackets recognises `zones: [1, 0]` as one mistake rather than two.
func lacksInnerBrackets(list *yaml.Node, t reflect.Type) bool {
	return (t.Elem().Kind() == reflect.Array || hasListForm(t.Elem())) && len(list.Content) > 0 && list.Content[0].Kind == yaml.ScalarNode
}

// list keeps the place of an item that fails, so that later ones are reported by their own index.
func (d *decoder) list(n *yaml.Node, v reflect.Value, path string) {
	v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	for i, item := range n.Content {
		if d.budget < 0 {
			return
		}
		itemPath := path + index(i)
		d.found.lines[itemPath] = item.Line
		v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
		d.value(item, v.Index(i), itemPath)
	}
}

// mapping decodes the keys that are not yet taken, then those that it merges in with "<<".
func (d *decoder) mapping(n *yaml.Node, v reflect.Value, path string, taken map[string]bool, depth int) {
	keys, seen := keysOf(v.Type()), map[string]int{}
	var merged []*yaml.Node
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := d.visit(pair[0]), cmp.Or(pair[1].Alias, pair[1])
		if key == nil {
			return
		}
		name, field := key.Value, slices.Index(keys, key.Value)
		if name == unwritten {
			field = -1
		}
		switch {
		case name == "<<" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case name == "<<":
			merged = append(merged, value)
		case field < 0 && d.found.count >= maxShown:
			d.found.count++ // the search for a remedy is slow, and this one would not be shown
		case field < 0:
			d.found.add(key.Line, child(path, shorten(name)), explainUnknown(name, slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return key == unwritten })))
		case seen[name] > 0:
			d.found.add(key.Line, child(path, name), fmt.Sprintf("duplicate key, first given on line %d; keep one of them", seen[name]))
		case !taken[name]:
			seen[name], taken[name] = key.Line, true
			d.found.lines[child(path, name)] = key.Line
			if !isNull(value) {
				d.value(value, v.Field(field), child(path, name))
			}
		}
	}
	const deepestMerge = 32 // an anchor can merge itself
	for _, m := range merged {
		if m = d.visit(m); m == nil {
			return
		}
		if m.Kind != yaml.MappingNode || depth == deepestMerge {
			d.reject(m, child(path, "<<"), "an alias of another block of keys")
			return
		}
		d.mapping(m, v, path, taken, depth+1)
	}
}

// unwritten is the key of a field that has none.
const unwritten = "-"

// keysOf lists the keys of a part of Spec, by field.
func keysOf(t reflect.Type) []string {
	keys := make([]string, t.NumField())
	for i := range keys {
		keys[i], _, _ = strings.Cut(t.Field(i).Tag.Get("json"), ",")
	}
	return keys
}
