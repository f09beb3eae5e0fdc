package run

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/raster"
)

// plateau is a caller's own ground: level, at the height that it holds.
type plateau float32

func (p plateau) NewSampler() bed.Sampler { return p }

func (p plateau) Fill(dst []float32, stride int, _ raster.Grid, cells image.Rectangle) error {
	for row := range cells.Dy() {
		for col := range cells.Dx() {
			dst[row*stride+col] = float32(p)
		}
	}
	return nil
}

func (p plateau) Around(dst []float32, _, _ float64, _, _ []float32) (float64, error) {
	clear(dst)
	return float64(p), nil
}

func TestEveryKindOfRunTakesTheCallersOwnGround(t *testing.T) {
	const rocks = "{extent: [0, 0, 30, 20], bottom: {rocks: [{density: 0.3}]%s}}"
	s, level := loadScene(t, fmt.Sprintf(rocks, "")), loadScene(t, fmt.Sprintf(rocks, ", bed: {z_m: -8}"))
	dir, o := t.TempDir(), FieldOptions{Scene: s, Bed: plateau(5), Write: []string{"height.npy"}}
	stopAfter(t, 3, dir, o) // tiles of another ground must not be kept
	o.Bed = plateau(-8)
	got, want := runInto(t, dir, o), runInto(t, "", FieldOptions{Scene: level, Write: o.Write})
	if !slices.Equal(readNPY[float32](t, got, "height.npy"), readNPY[float32](t, want, "height.npy")) {
		t.Error("the heights are not those of the scene's own level bed")
	}
	if _, m := sonarInto(t, SonarOptions{Scene: s, Bed: o.Bed}); m.MeanBed != -8 {
		t.Errorf("the sonar flies over a bed at %g m", m.MeanBed)
	}
	if _, m := datasetInto(t, DatasetOptions{Scene: s, Bed: o.Bed, Count: 2, Chip: 32}); m.SplitBy != "area" {
		t.Errorf("ground that every seed shares is split by %s", m.SplitBy)
	}
}

func TestZeroAndWildOptionsAreBadInputAndNameNoFlag(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, zero := t.Context(), new(scene.Scene)
	field := func(o FieldOptions) error { _, err := Field(ctx, o); return err }
	for name, err := range map[string]error{
		"a zero scene":       field(FieldOptions{Scene: zero}),
		"a zero window":      field(FieldOptions{Window: &core.Box{}}),
		"a shard of none":    field(FieldOptions{Shard: Shard{Index: 1}}),
		"a negative size":    field(FieldOptions{MeshMinSize: -1}),
		"a wild compression": field(FieldOptions{Compression: 99}),
		"a wild frame":       field(FieldOptions{Frame: 99}),
		"no scene file":      second(LoadScene(ctx, "", scene.Options{})),
		"a check":            second(Check(ctx, FieldOptions{Scene: zero})),
		"no shards":          second(CheckShards(ctx, FieldOptions{}, 0)),
		"a merge":            second(Merge(ctx, Output{})),
		"an image":           second(Sonar(ctx, SonarOptions{Scene: zero})),
		"a data set":         second(Dataset(ctx, DatasetOptions{Scene: zero})),
		"a zero altitude":    second(Dataset(ctx, DatasetOptions{Altitude: &core.Range{}})),
	} {
		if !errors.Is(err, core.ErrBadInput) || strings.Contains(err.Error(), " --") || strings.Contains(err.Error(), " -o") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func second[T any](_ T, err error) error { return err }

func TestARunThatCannotFitTheDiskIsRefused(t *testing.T) {
	s := loadScene(t, "{extent: [0, 0, 5000, 800000], sonar: {altitude_m: 50}}")
	o := Output{Dir: t.TempDir()}
	if free, known := publish.FreeBytes(o.Dir); !known || free > 4e12 {
		t.Skip("the disk is too large")
	}
	refused(t, second(Field(t.Context(), FieldOptions{Scene: s, Write: []string{"height.npy", "rock_id.npy"}, Output: o})), "Output.SkipDiskCheck")
	refused(t, second(Sonar(t.Context(), SonarOptions{Scene: s, Output: o})), "Output.SkipDiskCheck")
	refused(t, second(Dataset(t.Context(), DatasetOptions{Scene: s, Count: 200_000, Chip: 8192, Output: o})), "Output.SkipDiskCheck")
}
