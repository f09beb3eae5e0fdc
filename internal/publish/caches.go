package publish

import (
	"bytes"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// gdalSuffixes match what GDAL appends to a raster's name for its overviews, its mask and its
// statistics. Those files may have such files of their own, as in height.tif.msk.ovr.
var gdalSuffixes = regexp.MustCompile(`(?i)(\.(ovr|msk|aux|aux\.xml))+$`)

// staleCaches lists the files in which other programs have cached something about the named files of
// a folder. Those programs would go on showing the old contents.
func staleCaches(dir string, names []string) (stale []string) {
	changed, caches, folders := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, name := range names {
		changed[name], folders[path.Dir(name)] = true, true
		if cache := ultralyticsCache(name); cache != "" {
			caches[cache], folders[path.Dir(cache)] = true, true
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		entries, _ := os.ReadDir(filepath.Join(dir, folder)) // one that is not there holds no cache
		for _, e := range entries {
			name := path.Join(folder, e.Name())
			if !e.IsDir() && !changed[name] && (caches[name] || changed[gdalSuffixes.ReplaceAllString(name, "")] || isImagineAux(dir, name, changed)) {
				stale = append(stale, name)
			}
		}
	}
	return stale
}

// ultralyticsCache names the file in which Ultralytics caches a file of a data set: an array for each
// picture, and one file for all the labels of a split.
func ultralyticsCache(name string) string {
	stem := strings.TrimSuffix(name, path.Ext(name))
	switch top, _, _ := strings.Cut(name, "/"); top {
	case "images":
		return stem + ".npy"
	case "labels":
		return path.Dir(name) + ".cache"
	case "annotations":
		return stem + ".cache"
	}
	return ""
}

// isImagineAux recognises overviews in the format of Erdas Imagine, as in height.aux. Other programs
// use that extension too, so the file must have the format's tag and name one of the changed rasters.
func isImagineAux(dir, name string, changed map[string]bool) bool {
	ext := path.Ext(name)
	if !strings.EqualFold(ext, ".aux") {
		return false
	}
	f, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return false
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, 1<<20))
	return bytes.HasPrefix(head, []byte("EHFA_HEADER_TAG")) && slices.ContainsFunc([]string{".tif", ".png"}, func(format string) bool {
		raster := strings.TrimSuffix(name, ext) + format
		return changed[raster] && bytes.Contains(head, []byte(path.Base(raster)))
	})
}
