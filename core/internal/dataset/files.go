package dataset

import (
	"fmt"
	"io"

	"github.com/clast-rocks/clast/core/internal/coco"
)

const dataName = "data.yaml"

func annotationNames() []string {
	return []string{train: "annotations/instances_train.json", val: "annotations/instances_val.json"}
}

// namesOf names a chip's two files: its picture and its boxes.
func (d *dataset) namesOf(chip int) [2]string {
	name := splitNames[d.splitOf(chip)] + "/" + chipName(chip)
	return [2]string{"images/" + name + ".png", "labels/" + name + ".txt"}
}

func (d *dataset) names() []string {
	names := annotationNames()
	if d.needsData() {
		names = append(names, dataName)
	}
	for i := range d.Count {
		files := d.namesOf(d.first + i)
		names = append(names, files[:]...)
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

// writeData writes data.yaml. That names no absolute path, so Ultralytics looks beside the file and the folder can be moved.
func (d *dataset) writeData(w io.Writer) error {
	validate := "val"
	if !d.validates() { // Ultralytics refuses a folder that is not there
		validate = "train # there are no validation chips"
	}
	fmt.Fprintf(w, "train: images/train\nval: images/%s\nnc: %d\nnames:\n", validate, len(d.classes.Names))
	for i, name := range d.classes.Names {
		fmt.Fprintf(w, "  %d: %s\n", i, coco.Quote(name))
	}
	return nil // a draft's writer keeps its first error until it is flushed
}
