package scene

import (
	"fmt"

	"github.com/clast-rocks/clast/core"
)

// block checks the values of one mapping of the scene. A value that fails is reported and replaced by
// its default, so that one pass finds every mistake.
type block struct {
	found *findings
	path  string
	// inList is set for the rows of a rock list, and says where in that file a column's value stands.
	inList func(column string) string
}

func (b block) in(key string) block { return block{found: b.found, path: child(b.path, key)} }

// fail reports a mistake in a key, or in the whole block if key is empty. A key is reported once.
func (b block) fail(key, format string, args ...any) {
	path, text := b.path, fmt.Sprintf(format, args...)
	if b.inList != nil {
		text = b.inList(key) + ": " + text
	} else if path = child(path, key); !b.sound(key) {
		return
	}
	b.found.faulty[path] = true
	b.found.add(b.found.line(path), path, text)
}

// sound reports whether none of the keys has failed. A rule between keys asks first, so as not to
// blame a default that stands in for a bad value.
func (b block) sound(keys ...string) bool {
	for _, key := range keys {
		if b.found.faulty[child(b.path, key)] {
			return false
		}
	}
	return true
}

func (b block) message(key, format string, args ...any) string {
	path := child(b.path, key)
	return b.found.locate(b.found.line(path), path, fmt.Sprintf(format, args...))
}

func (b block) note(key, format string, args ...any) {
	b.found.notes = append(b.found.notes, b.message(key, format, args...))
}

func (b block) warn(key, format string, args ...any) {
	b.found.warnings = append(b.found.warnings, b.message(key, format, args...))
}

func (b block) number(key string, written *float64, otherwise float64, valid span) float64 {
	if written == nil {
		return otherwise
	}
	if !valid.holds(*written) {
		b.fail(key, "%s is out of range; give a number %v", show(*written), valid)
		return otherwise
	}
	return *written
}

// optional checks a number as [block.number] does, for a key that has no default.
func (b block) optional(key string, written *float64, valid span) *float64 {
	if written == nil {
		return nil
	}
	return new(b.number(key, written, valid.Min, valid))
}

func (b block) whole(key string, written *int64, otherwise int64, valid span) int64 {
	if written == nil {
		return otherwise
	}
	return int64(b.number(key, new(float64(*written)), float64(otherwise), valid))
}

func (b block) coordinates(key string, v [4]float64) bool {
	for _, c := range v {
		if !coordinateSpan.holds(c) {
			b.fail(key, "%s is out of range; give coordinates %v", show(c), coordinateSpan)
		}
	}
	return b.sound(key)
}

func (b block) box(key string, v [4]float64) (box core.Box, ok bool) {
	const thinnest = 1e-4
	box = boxOf(v)
	if b.coordinates(key, v) && min(box.Width(), box.Height()) < thinnest {
		b.fail(key, "%s is empty; a box is [x_min, y_min, x_max, y_max], with each maximum above its minimum", showBox(box))
	}
	return box, b.sound(key)
}

func boxOf(edges [4]float64) core.Box {
	return core.Box{XMin: edges[0], YMin: edges[1], XMax: edges[2], YMax: edges[3]}
}

// choose reads a key whose value is one of a few names.
func choose[T fmt.Stringer](b block, key, written string, otherwise T, valid []T) T {
	if written == "" {
		return otherwise
	}
	v, err := lookUp(written, valid)
	if err != nil {
		b.fail(key, "%v", err)
		return otherwise
	}
	return v
}

func (b block) sediment(written string, otherwise Sediment) Sediment {
	if written == "" {
		return otherwise
	}
	s, err := ParseSediment(written)
	if err != nil {
		b.fail("sediment_type", "%v", err)
		return otherwise
	}
	return s
}

// setting is a key and whether the scene wrote it.
type setting struct {
	key     string
	written bool
}

func writtenKeys(settings ...setting) []string {
	var keys []string
	for _, s := range settings {
		if s.written {
			keys = append(keys, s.key)
		}
	}
	return keys
}
