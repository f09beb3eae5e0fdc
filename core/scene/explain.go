package scene

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
)

// describeKey says what the value of a key looks like.
func describeKey(path string, t reflect.Type) string {
	if path == "tolerance_m" {
		return auto + ", or " + describe(t)
	}
	return describe(t)
}

// describe says what a value of a type looks like.
func describe(t reflect.Type) string {
	switch t {
	case reflect.TypeFor[string](), reflect.TypeFor[Side](), reflect.TypeFor[Sensor]():
		return "a name"
	case reflect.TypeFor[[]string]():
		return "a list of paths, as in [stones/*.obj]"
	case reflect.TypeFor[bool]():
		return "true or false"
	case reflect.TypeFor[float64]():
		return "a finite number such as 0.5, with a decimal point and no unit"
	case reflect.TypeFor[HeadingSpec]():
		return "a finite number of degrees, or uniform"
	case reflect.TypeFor[OutlineSpec]():
		return "a list of points, as in [[0, 0], [8, 0], [4, 7]], or {file: area.geojson}"
	case reflect.TypeFor[ExcludeSpec]():
		return "a box, as in [0, 0, 8, 7], or {polygon: …}, or {path: …, width_m: 3}"
	case reflect.TypeFor[[]ExcludeSpec]():
		return "a list of areas, as in [[0, 0, 8, 7], {polygon: …}, {path: …, width_m: 3}]"
	case reflect.TypeFor[int](), reflect.TypeFor[int64]():
		return "a whole number"
	case reflect.TypeFor[uint32](), reflect.TypeFor[uint64]():
		return fmt.Sprintf("a whole number from 0 to %d", uint64(math.MaxUint64)>>(64-t.Bits()))
	}
	if t.Kind() == reflect.Array {
		return fmt.Sprintf("%d numbers in brackets, as in %s", t.Len(), sample(t))
	}
	if t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Array {
		return fmt.Sprintf("a list of lists, as in [%s]", sample(t.Elem()))
	}
	if t.Kind() == reflect.Slice {
		return fmt.Sprintf("a list, as in [%s], or a line starting with \"- \" for each item", sample(t.Elem()))
	}
	return "a block of keys, as in " + sample(t)
}

func sample(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.Struct:
		return "{" + keysOf(t)[0] + ": …}"
	case t.Len() == 2:
		return "[1, 2]"
	}
	return "[0, 0, 80, 70]"
}

// explainUnknown guesses how a key that is not valid came to be written.
func explainUnknown(name string, valid []string) string {
	if strings.Contains(name, noBreakSpace) {
		return "unknown key; " + noBreakSpaceRemedy
	}
	if before, after, ok := strings.Cut(name, ":"); ok && slices.Contains(valid, before) {
		return fmt.Sprintf("unknown key; put a space after the colon: `%s: %s`", before, shorten(after))
	}
	if _, ok := parseNumber(name); ok {
		return "unknown key; if it is the end of a number, write that with a decimal point and no commas"
	}
	best, likely := nearest(name, valid)
	homes := homesOf(name, reflect.TypeFor[Spec](), "")
	switch {
	case len(homes) > 0 && likely:
		return fmt.Sprintf("unknown key here; did you mean %s, or %s?", best, strings.Join(homes, " or "))
	case len(homes) > 0:
		return fmt.Sprintf("unknown key here; its place is %s, so check the indentation", strings.Join(homes, " or "))
	case likely:
		return fmt.Sprintf("unknown key; did you mean %s?", best)
	}
	return fmt.Sprintf("unknown key; the nearest is %s, and the keys here are %s", best, strings.Join(valid, ", "))
}

// homesOf lists the paths under t at which a key is valid.
func homesOf(name string, t reflect.Type, path string) (homes []string) {
	if t.Kind() == reflect.Slice {
		path += "[]"
	}
	if t.Kind() == reflect.Slice || t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || name == "" || name == unwritten {
		return nil
	}
	for i, key := range keysOf(t) {
		if key == name && path == "" {
			homes = append(homes, key+" at the top level")
		} else if key == name {
			homes = append(homes, child(path, key))
		}
		homes = append(homes, homesOf(name, t.Field(i).Type, child(path, key))...)
	}
	return homes
}
