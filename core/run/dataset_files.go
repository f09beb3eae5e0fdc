package run

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/internal/pipeline"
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
	names := append(annotationNames(), dataName)
	for chip := range d.Count {
		picture, boxes := d.namesOf(chip)
		names = append(names, picture, boxes)
	}
	return names
}

// writeData names no path, so Ultralytics looks beside the file and the folder can be moved.
func (d *dataset) writeData(w io.Writer) error {
	validate := "val"
	if d.splitOf(min(1, d.Count-1)) == train { // Ultralytics refuses a folder that is not there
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
func (d *dataset) write(ctx context.Context, files []*os.File, m *DatasetManifest) error {
	labels := [2]*coco.Writer{coco.NewWriter(files[train], d.classes), coco.NewWriter(files[val], d.classes)}
	d.Progress(0, int64(d.Count))
	err := pipeline.Run(ctx, d.Count, d.Threads, d.newWorker, func(chip int, c *drawnChip) error {
		if c.err != nil {
			return c.err
		}
		m.Chips = append(m.Chips, c.Chip)
		d.Progress(int64(chip+1), int64(d.Count))
		return labels[d.splitOf(chip)].Append(&c.labels)
	})
	for i, name := range splitNames {
		chips, area := slices.DeleteFunc(slices.Clone(m.Chips), func(c Chip) bool { return c.Split != name }), d.splits[i].area
		m.Splits[name] = Split{len(chips), labels[i].Count, area.Edges()}
		err = cmp.Or(err, coco.Close(labels[i], chips))
	}
	return err
}
