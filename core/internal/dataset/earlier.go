package dataset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
)

// claimFolder decides what becomes of the data set that the folder holds, and claims the run's files.
func (d *dataset) claimFolder(ctx context.Context) error {
	earlier := new(manifest.Dataset)
	err := publish.ReadJSON(filepath.Join(d.Dir, publish.ManifestName), earlier)
	switch {
	case d.Overwrite || earlier.Command != command: // the claim refuses a manifest that is not a data set's
	case err != nil:
		return d.refuse("its manifest is damaged (%v)", err)
	default:
		if err := d.keepChips(earlier); err != nil {
			return err
		}
	}
	claim := d.Claim(command, d.names())
	claim.Adds = d.kept != nil
	return d.Folder.Claim(ctx, claim)
}

// keepChips accepts a run that has none of the earlier seeds, and so adds to them, or that has them
// all, and so draws those chips again.
func (d *dataset) keepChips(earlier *manifest.Dataset) error {
	d.redrawn = map[uint64]manifest.Chip{}
	var next uint64 // the seed after the last
	for _, c := range earlier.Chips {
		if next = max(next, c.Seed+1); c.Seed-d.Scene.Seed < uint64(d.Count) {
			d.redrawn[c.Seed] = c
		}
	}
	stored, err := workspace.StoredScene(earlier.Scene)
	stored.Seed = d.Scene.Seed
	switch all := len(earlier.Chips); {
	case !slices.Equal(earlier.Classes, d.classes.Names):
		return d.refuse("its classes are %q, and this scene's are %q", earlier.Classes, d.classes.Names)
	case earlier.Chip != d.Chip:
		return d.refuse("it was made with DatasetOptions.Chip %d, not %d", earlier.Chip, d.Chip)
	case cmp.Or(earlier.Task, detect) != d.Task:
		return d.refuse("it was made with DatasetOptions.Task %s, not %s", cmp.Or(earlier.Task, detect), d.Task)
	case earlier.MinPixels != d.MinPixels:
		return d.refuse("it was made with DatasetOptions.MinPixels %d, not %d", earlier.MinPixels, d.MinPixels)
	case err == nil && stored.Contact != d.Scene.Contact.String():
		return d.refuse("it was made with `contact: %s`; to add to it, write that in the scene", stored.Contact)
	case err == nil && isStraight(stored.Bottom.Bed.Ripples) && !isStraight(d.Scene.Spec().Bottom.Bed.Ripples):
		return d.refuse("its ripples are straight; to add to it, write `irregularity: 0` among the scene's ripples")
	case err == nil && stored.Tolerance != nil && d.Scene.AutoTolerance:
		return d.refuse("it was made with `tolerance_m: %v`; to add to it, write that in the scene", *stored.Tolerance)
	case err != nil || !workspace.SameJSON(stored, d.Scene.Spec()):
		return d.refuse("it shows another scene")
	case d.changedInput(earlier) != "":
		return d.refuse("it shows another scene: %s has changed", d.changedInput(earlier))
	case earlier.SplitBy == "seed" && *d.Val > 0 && d.sharesGround():
		return d.refuse("its training chips show all the ground, so it can take more only with DatasetOptions.Val 0")
	case len(d.redrawn) == all:
		return nil
	case len(d.redrawn) > 0:
		return d.refuse("this run would drop %d of its %d chips; to add to them, begin at scene.Options.Seed %d", all-len(d.redrawn), all, next)
	case all+d.Count > maxChips:
		return d.refuse("%d more than its %d chips would pass the limit of %d", d.Count, all, maxChips)
	}
	d.kept, d.first = earlier, len(earlier.Chips)
	return nil
}

// changedInput names a file of the scene that is not what the earlier chips were drawn from, or gives "".
func (d *dataset) changedInput(earlier *manifest.Dataset) string {
	for _, name := range slices.Sorted(maps.Keys(earlier.Inputs)) {
		if sum, ok := d.inputs[name]; ok && sum != earlier.Inputs[name] {
			return name
		}
	}
	return ""
}

func isStraight(r *scene.RipplesSpec) bool { return r != nil && *r.Irregularity == 0 }

// checkRedrawn refuses a chip that would take the place of a different one of the same seed.
func (d *dataset) checkRedrawn(c *manifest.Chip) error {
	old, ok := d.redrawn[c.Seed]
	if ok && (old.Split != c.Split || old.Sediment != c.Sediment || old.Flipped != c.Flipped || !workspace.SameJSON(old.Pass, c.Pass)) {
		return d.refuse("this run would replace its chip %s with another of the same seed; to add to it, begin at a scene.Options.Seed after its last", old.FileName)
	}
	return nil
}

// beginAnnotations begins each split's COCO file, with the annotations of any chips that are kept.
func (d *dataset) beginAnnotations(labels *[2]coco.Writer) error {
	for i, name := range annotationNames() {
		if err := labels[i].Begin(d.classes); err != nil {
			return err
		} else if d.kept == nil {
			continue
		}
		f, err := os.Open(filepath.Join(d.Dir, name))
		if err != nil {
			return d.refuse("adding to it needs its annotations (%v)", err)
		}
		if err := errors.Join(labels[i].Copy(f), f.Close()); err != nil {
			return err
		}
		if want := d.kept.Splits[splitNames[i]].Labels; labels[i].Count != want {
			return d.refuse("%s has %d annotations, and its manifest counts %d", name, labels[i].Count, want)
		}
	}
	return nil
}

func (d *dataset) refuse(format string, args ...any) error {
	return input.Errorf("%s holds a data set, and %s\nChoose another folder with Output.Dir; Output.Overwrite discards the whole data set", d.Dir, fmt.Sprintf(format, args...))
}
