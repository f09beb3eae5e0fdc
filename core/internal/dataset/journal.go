package dataset

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"

	"github.com/clast-rocks/clast/core/internal/coco"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/internal/checksum"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/timing"
)

// The journal has a stream for each split's COCO file, and a counter for its annotations. Its third
// stream has a line of JSON for each chip.
const recordStream = 2

func streams() []journal.Stream {
	return []journal.Stream{train: {Name: "train"}, val: {Name: "val"}, recordStream: {Name: "records"}}
}

// record is what the journal keeps of a chip, with the checksums of the files of namesOf.
type record struct {
	manifest.Chip
	Sums [2]checksum.Sum
}

// drawnChip is a chip that waits for the earlier ones to be written. An error waits with it, so that
// the error reported is the first chip's, whatever the number of threads.
type drawnChip struct {
	record
	err    error
	labels coco.Batch
}

// write draws the chips that the journal lacks, makes drafts of all the files, and fills the manifest.
func (d *dataset) write(ctx context.Context, j *journal.Journal, m *manifest.Dataset) error {
	labels := [2]coco.Writer{{Out: j.Writer(train), Count: j.Counts[train]}, {Out: j.Writer(val), Count: j.Counts[val]}}
	if j.Done == 0 {
		if err := d.beginAnnotations(&labels); err != nil {
			return err
		}
	}
	d.records = make([]record, j.Done)
	lines := json.NewDecoder(io.NewSectionReader(j.File(recordStream), 0, j.Lengths[recordStream]))
	for i := range d.records {
		if err := lines.Decode(&d.records[i]); err != nil {
			return err
		}
	}

	err := pipeline.Run(ctx, d.Count, d.Threads, d.newWorker, func(item int, c *drawnChip) error {
		m.Chips = append(m.Chips, c.Chip)
		if err := cmp.Or(c.err, d.checkRedrawn(&c.Chip)); err != nil || item < len(d.records) {
			return err
		}
		if err := cmp.Or(labels[d.splitOf(d.first+item)].Append(&c.labels), json.NewEncoder(j.Writer(recordStream)).Encode(c.record)); err != nil {
			return err
		}
		timing.CountRocks(ctx, int64(c.Labels))
		j.Counts[train], j.Counts[val] = labels[train].Count, labels[val].Count
		err := j.Advance(d.Count)
		d.Progress(int64(j.Done), int64(d.Count))
		return err
	})
	if err != nil {
		return err
	}
	return d.finish(j, m)
}

// finish ends the COCO files with their images, and writes data.yaml.
func (d *dataset) finish(j *journal.Journal, m *manifest.Dataset) error {
	for i, name := range splitNames {
		chips := slices.DeleteFunc(slices.Clone(m.Chips), func(c manifest.Chip) bool { return c.Split != name })
		m.Splits[name] = manifest.Split{Chips: len(chips), Labels: j.Counts[i], Area: d.splits[i].area.Edges()}
		if err := coco.End(io.NewOffsetWriter(j.File(i), j.Lengths[i]), chips); err != nil {
			return err
		}
		d.Folder.Adopt(annotationNames()[i], streams()[i].FileName(), j.Spans(i))
	}
	if !d.needsData() {
		return nil
	}
	return d.Folder.Write(dataName, d.writeData)
}
