package export

import (
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

type entry struct {
	name string
	// open refuses a job that the file cannot hold.
	open func(*Job) (Sink, error)
}

func catalogue() []entry {
	entries := []entry{
		{"height.tif", heights.newTIFF},
		{"height.npy", heights.newNPY},
		{"height.png", newHeightPNG},
		{"bed.tif", beds.newTIFF},
		{"sediment.tif", newSediment},
		{"rock_id.tif", ids.newTIFF},
		{"rock_id.npy", ids.newNPY},
		{"rocks.csv", newTable},
		{"rocks.fgb", newOutlines},
		{"preview.png", newPreview},
		{"view.png", newView},
		{"report.png", newCharts},
		{"scatterers.npy", newScatterers},
	}
	for _, f := range meshfile.Formats() {
		entries = append(entries, entry{"rocks." + f.String(), newRockMeshes(f)})
	}
	for _, f := range meshfile.Formats() {
		entries = append(entries, entry{"bed." + f.String(), newBedMesh(f)})
	}
	for _, f := range worldFormats {
		entries = append(entries, entry{f.name, f.open})
	}
	return append(entries, entry{"solid.stl", newSolid})
}

// Names lists the files that can be written.
func Names() (names []string) {
	for _, e := range catalogue() {
		names = append(names, e.name)
	}
	return names
}

// WorldNames lists those of the files that are worlds.
func WorldNames() (names []string) {
	for _, f := range worldFormats {
		names = append(names, f.name)
	}
	return names
}

// Defaults lists the files that are written unless others are asked for.
func Defaults() []string { return []string{"height.tif", "rock_id.tif", "rocks.csv", "preview.png"} }

// New returns the sink for one of [Names]. It refuses a job that the file cannot hold.
func New(name string, job *Job) (Sink, error) {
	names := Names()
	if i := slices.Index(names, name); i >= 0 {
		return catalogue()[i].open(job)
	}
	return nil, input.Errorf("cannot write %q%s; the files are %s", name, input.Guess(name, names), strings.Join(names, ", "))
}
