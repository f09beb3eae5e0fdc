package workspace

import (
	"fmt"

	"github.com/clast-rocks/clast/core/internal/forecast"
)

// Options has the fields of run.Output, which documents them.
type Options struct {
	Dir                      string
	Threads                  int
	SkipDiskCheck, Overwrite bool
	Note, Warn               func(string)
	Starting                 func(*forecast.Forecast)
	Progress                 func(done, all int64)
	Finishing                func(file string, done, steps int64)
}

// New returns a workspace with nothing open, whose callbacks are never nil. The caller must close it.
func New(o Options) *Workspace {
	if o.Note == nil {
		o.Note = func(string) {}
	}
	if o.Warn == nil {
		o.Warn = o.Note
	}
	if o.Progress == nil {
		o.Progress = func(int64, int64) {}
	}
	if o.Finishing == nil {
		o.Finishing = func(string, int64, int64) {}
	}
	return &Workspace{Options: o}
}

// Notef formats a note for the user.
func (w *Workspace) Notef(format string, args ...any) { w.Note(fmt.Sprintf(format, args...)) }
