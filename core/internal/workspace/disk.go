package workspace

import (
	"io/fs"
	"path/filepath"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/core/internal/forecast"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
)

// Accept forecasts a run's work and sets its threads, or refuses it as CheckDisk does.
func (w *Workspace) Accept(work forecast.Work, journalDir, remedy string) error {
	f := work.Forecast(w.Threads)
	w.Threads = work.Threads(w.Threads)
	err := w.CheckDisk(f.DiskBytes, journalDir, remedy)
	if err == nil {
		w.Starting(f)
	}
	return err
}

// CheckDisk refuses a run that clearly will not fit; the remedy says how to make it smaller. What the
// folder of its journal already holds is either kept or freed, and so counts as free.
func (w *Workspace) CheckDisk(need float64, journalDir, remedy string) error {
	const clearly = 1.5 // a forecast is rarely further out than this
	free, known := publish.FreeBytes(w.Dir)
	if !known || w.SkipDiskCheck {
		return nil
	}
	_ = filepath.Walk(journalDir, func(_ string, info fs.FileInfo, err error) error { // there may be no such folder
		if err == nil {
			free += uint64(info.Size())
		}
		return err
	})
	if need > clearly*float64(free) {
		return input.Errorf("this needs about %s, and the disk of %s has %s free: free some, %s; Output.SkipDiskCheck starts it anyway",
			humanize.Bytes(uint64(need)), w.Dir, humanize.Bytes(free), remedy)
	}
	if need > float64(free) {
		w.Notef("the disk may fill up: this needs about %s, and %s is free", humanize.Bytes(uint64(need)), humanize.Bytes(free))
	}
	return nil
}
