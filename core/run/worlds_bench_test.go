package run

import (
	"path/filepath"
	"strconv"
	"testing"
)

// BenchmarkTenThousandRocks writes each file into a new folder. Angular rocks have meshes of their own, and broken ones share theirs.
func BenchmarkTenThousandRocks(b *testing.B) {
	for _, shape := range []string{"angular", "broken"} {
		s := loadScene(b, "{extent: [0, 0, 100, 100], bottom: {bed: {relief_m: 0.15}, rocks: [{density: 1, shape: "+shape+"}]}}")
		for _, name := range append(worldNames, "solid.stl", "rocks.fgb") {
			b.Run(shape+"/"+name, func(b *testing.B) {
				dir := b.TempDir()
				for i := 0; b.Loop(); i++ {
					runInto(b, filepath.Join(dir, strconv.Itoa(i)), FieldOptions{Scene: s, Write: []string{name}})
				}
			})
		}
	}
}
