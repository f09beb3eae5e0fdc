package run

import (
	"os"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
)

// What a user can do about a run that will not fit, besides freeing space.
const (
	smallerField   = "choose another disk with -o, or write less (--write, --window, --cell)"
	smallerImage   = "choose another disk with -o, or draw less (sonar.track, sonar.range_m, sonar.pixel_m)"
	smallerDataset = "choose another disk with -o, or make less (--count, --chip)"
)

// accept starts a run, unless its files will not fit.
func (o Output) accept(f *Forecast, journalDir, remedy string) error {
	err := o.checkDisk(f.DiskBytes, journalDir, remedy)
	if err == nil {
		o.Starting(f)
	}
	return err
}

// checkDisk refuses a run that clearly will not fit. What its journal's folder already holds is
// either kept or freed, and so counts as room.
func (o Output) checkDisk(need float64, journalDir, remedy string) error {
	const clearly = 1.5 // a forecast is rarely further out than this
	free, known := publish.FreeBytes(o.Dir)
	if !known || o.SkipDiskCheck {
		return nil
	}
	files, _ := os.ReadDir(journalDir)
	for _, f := range files {
		if info, err := f.Info(); err == nil {
			free += uint64(info.Size())
		}
	}
	if need > clearly*float64(free) {
		return input.Errorf("this needs about %s, and the disk of %s has %s free: free some, %s; --skip-disk-check starts it anyway",
			humanize.Bytes(uint64(need)), o.Dir, humanize.Bytes(free), remedy)
	}
	if need > float64(free) {
		o.notef("the disk may fill up: this needs about %s, and %s is free", humanize.Bytes(uint64(need)), humanize.Bytes(free))
	}
	return nil
}
