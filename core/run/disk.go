package run

import (
	"os"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/stage"
)

// checkDisk refuses a run that clearly will not fit. What its journal's folder already holds is
// either kept or freed, and so counts as room.
func (o Output) checkDisk(need float64, journalDir string) error {
	const clearly = 1.5 // a forecast is rarely further out than this
	free, known := stage.FreeBytes(o.Dir)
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
		return input.Errorf("this needs about %s, and the disk of %s has %s free: free some, choose another disk with -o, or write less (--write, --window, --cell); --skip-disk-check starts it anyway",
			humanize.Bytes(uint64(need)), o.Dir, humanize.Bytes(free))
	}
	if need > float64(free) {
		o.notef("the disk may fill up: this needs about %s, and %s is free", humanize.Bytes(uint64(need)), humanize.Bytes(free))
	}
	return nil
}
