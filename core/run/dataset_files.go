package run

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/publish"
)

const dataName = "data.yaml"

func annotationNames() []string {
	return []string{train: "annotations/instances_train.json", val: "annotations/instances_val.json"}
}

func (d *dataset) namesOf(chip int) (picture, boxes string) {
	name := splitNames[d.splitOf(chip)] + "/" + chipName(chip)
	return "images/" + name + ".png", "labels/" + name + ".txt"
}

func (d *dataset) names() []string {
	names := annotationNames()
	if d.needsData() {
		names = append(names, dataName)
	}
	for i := range d.Count {
		picture, boxes := d.namesOf(d.first + i)
		names = append(names, picture, boxes)
	}
	return names
}

// validates reports whether the run makes a validation chip.
func (d *dataset) validates() bool {
	for i := range d.Count {
		if d.splitOf(d.first+i) == val {
			return true
		}
	}
	return false
}

// needsData is false if data.yaml would stay the same, so that adding chips leaves a user's edits there.
func (d *dataset) needsData() bool {
	return d.kept == nil || d.kept.Splits[splitNames[val]].Chips == 0 && d.validates()
}

// writeData names no path, so Ultralytics looks beside the file and the folder can be moved.
func (d *dataset) writeData(w io.Writer) error {
	validate := "val"
	if !d.validates() { // Ultralytics refuses a folder that is not there
		validate = "train # there are no validation chips"
	}
	fmt.Fprintf(w, "train: images/train\nval: images/%s\nnc: %d\nnames:\n", validate, len(d.classes.Names))
	for i, name := range d.classes.Names {
		fmt.Fprintf(w, "  %d: %s\n", i, coco.Quote(name))
	}
	return nil // a staged file keeps its first error for when it is flushed
}

// drawnChip waits for its turn, with its failure if it had one.
type drawnChip struct {
	Chip
	err    error
	labels coco.Batch
}

// write draws the chips, and fills the files of annotationNames and the manifest.
func (d *dataset) write(ctx context.Context, files []*publish.OpenFile, m *DatasetManifest) error {
	labels := [2]*coco.Writer{coco.NewWriter(files[train], d.classes), coco.NewWriter(files[val], d.classes)}
	if err := d.copyAnnotations(labels); err != nil {
		return err
	}
	d.Progress(0, int64(d.Count))
	err := pipeline.Run(ctx, d.Count, d.Threads, d.newWorker, func(job int, c *drawnChip) error {
		if c.err != nil {
			return c.err
		}
		if err := d.checkRedrawn(c.Chip); err != nil {
			return err
		}
		m.Chips = append(m.Chips, c.Chip)
		d.Progress(int64(job+1), int64(d.Count))
		return labels[d.splitOf(d.first+job)].Append(&c.labels)
	})
	for i, name := range splitNames {
		chips, area := slices.DeleteFunc(slices.Clone(m.Chips), func(c Chip) bool { return c.Split != name }), d.splits[i].area
		m.Splits[name] = Split{len(chips), labels[i].Count, area.Edges()}
		err = cmp.Or(err, coco.Close(labels[i], chips))
	}
	return err
}
