package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Path writes a path so that neither a shell nor a program takes it for anything else.
func Path(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	return Quote(path)
}

// UnusedName gives a path in a file's folder, to which a printed command can write a converted copy. No name in the folder has its stem, so
// writing it harms no file, and no side file of another bears on it.
func UnusedName(path, extension string) string {
	dir, name := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Clean(dir))
	for n := 1; ; n++ {
		stem := strings.TrimSuffix(name, filepath.Ext(name)) + "-clast"
		if n > 1 {
			stem += strconv.Itoa(n)
		}
		if !slices.ContainsFunc(entries, func(e os.DirEntry) bool {
			return strings.HasPrefix(strings.ToLower(e.Name())+".", strings.ToLower(stem)+".")
		}) {
			return dir + stem + extension
		}
	}
}
