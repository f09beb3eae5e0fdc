package scene

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// findMeshFiles keeps the order of the list, and sorts the matches of each pattern by name.
func (s *Scene) findMeshFiles(b block, written []string) (files []string) {
	if len(written) == 0 && b.sound("mesh_files") {
		b.fail("mesh_files", "lists no files; give at least one path or pattern, such as stones/*.obj")
	}
	for i, pattern := range written {
		key := "mesh_files" + index(i)
		if !b.sound(key) {
			continue
		}
		switch found, err := s.meshesMatching(pattern); {
		case err != nil:
			b.fail(key, "%s is neither a file nor a sound pattern; close each [ with a ]", s.path(pattern))
		case len(found) == 0 && isFolder(s.path(pattern)):
			b.fail(key, "%s is a folder; name its meshes with a pattern, such as %s", s.path(pattern), filepath.ToSlash(filepath.Join(pattern, "*.obj")))
		case len(found) == 0:
			b.fail(key, "no OBJ, PLY or STL file matches %s; paths start from the scene's folder, and letter case counts", s.path(pattern))
		default:
			files = append(files, found...)
		}
		if len(files) > maxMeshFiles {
			b.fail("mesh_files", "a group takes at most %d mesh files; choose fewer", maxMeshFiles)
			return nil
		}
	}
	return files
}

// meshesMatching takes the name of a file as it is, even if it looks like a pattern. A pattern passes over the
// textures, licences and hidden files that lie beside meshes.
func (s *Scene) meshesMatching(pattern string) ([]string, error) {
	path := s.path(pattern)
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return []string{path}, nil
	}
	literal := *s // the scene's own folder is no pattern
	literal.Dir = strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(s.Dir)
	found, err := filepath.Glob(literal.path(pattern))
	return slices.DeleteFunc(found, func(name string) bool {
		isMesh := slices.Contains([]string{".obj", ".ply", ".stl"}, strings.ToLower(filepath.Ext(name)))
		return !isMesh || strings.HasPrefix(filepath.Base(name), ".") || isFolder(name)
	}), err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
