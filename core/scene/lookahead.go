package scene

// Some limits are on all of a scene's files together. Reading the files that fit can take many seconds, so these checks
// first add up what each is about to give. The readers hold to the same limits for what cannot be seen ahead, as in a pipe.

import (
	"bufio"
	"os"

	"github.com/clast-rocks/clast/core/internal/weight"
	"github.com/clast-rocks/clast/internal/input"
)

// listsFit reports whether the groups' rock lists are within their limit.
func (s *Scene) listsFit(rocks block, groups []GroupSpec) bool {
	var lists []namedFile
	for i := range groups {
		if groups[i].File != "" {
			lists = append(lists, namedFile{rocks.in(index(i)).in("file"), s.path(groups[i].File)})
		}
	}
	list := firstPast(maxListedRocks, lists, func(f *os.File) int {
		return countRows(f, isGeoJSON(bufio.NewReader(input.WithoutBOM(f))))
	})
	if list != nil {
		list.key.fail("", "%s %v", list.path, errListTooLong)
	}
	return list == nil
}

// outlinesFit reports whether the files of the groups' polygons and paths are within their limit.
func (s *Scene) outlinesFit(rocks block, groups []GroupSpec) bool {
	var files []namedFile
	seen := map[outlineKey]bool{}
	add := func(b block, spec *OutlineSpec, width *float64) {
		if spec == nil || spec.File == "" {
			return
		}
		key := outlineKey{path: s.path(spec.File)}
		if width != nil {
			key.width = *width
		}
		if !seen[key] {
			seen[key], files = true, append(files, namedFile{b, key.path})
		}
	}
	for i := range groups {
		group := rocks.in(index(i))
		add(group.in("polygon"), groups[i].Polygon, nil)
		for k, area := range groups[i].Exclude {
			item := group.in("exclude" + index(k))
			add(item.in("polygon"), area.Polygon, nil)
			add(item.in("path"), area.Path, area.Width)
		}
	}
	file := firstPast(maxVertices, files, func(f *os.File) int {
		text, _ := readOutlineText(f)
		return countPositions(text)
	})
	if file != nil {
		file.key.fail("", "%v", errTooManyVertices)
	}
	return file == nil
}

// namedFile is a file, and the key of the scene that names it.
type namedFile struct {
	key  block
	path string
}

// firstPast gives the file that takes a count past a limit, or nil. It leaves a lone file, and any that it cannot
// read, to that file's reader.
func firstPast(limit int, files []namedFile, count func(*os.File) int) *namedFile {
	if len(files) < 2 {
		return nil
	}
	for i, file := range files {
		if info, err := os.Stat(file.path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if f, err := os.Open(file.path); err == nil {
			limit -= count(f)
			_ = f.Close() // it was only read
		}
		if limit < 0 {
			return &files[i]
		}
	}
	return nil
}

// weightsFit reports whether the maps of some groups, whose regions are known, are within their limit.
func (s *Scene) weightsFit(rocks block, groups []int, in *inputs) bool {
	var owners []int // the first group to have each map
	seen := map[weightKey]bool{}
	for _, i := range groups {
		if g := &s.Groups[i]; g.WeightFile != "" && !seen[g.weightKey()] {
			seen[g.weightKey()], owners = true, append(owners, i)
		}
	}
	if len(owners)*weight.MaxValues <= maxWeightValues {
		return true
	}
	total := 0
	for _, i := range owners {
		key := s.Groups[i].weightKey()
		values, _ := weight.CountValues(in.ctx, key.path, key.ground, s.weightFrame(in)) // readWeight reports any error
		if total += values; total > maxWeightValues {
			rocks.in(index(i)).fail("weight", "it takes the scene's maps past %d values; resample them to larger cells, or give the groups that share one the same region", maxWeightValues)
			return false
		}
	}
	return true
}
