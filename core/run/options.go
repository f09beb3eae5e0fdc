package run

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/publish"
)

// FieldOptions describe a run. The zero value writes the built-in scene's default files to "out".
type FieldOptions struct {
	Scene *scene.Scene
	// Write names the files, from [export.Names].
	Write []string
	// Window, if not nil, is the part of the scene to write. It snaps outward to whole cells.
	Window *core.Box
	// Shard, if not zero, computes one share of the tiles, for [Merge] to join with the others.
	Shard Shard
	export.Options
	Output
}

// Output says where and how a run works. Nothing in it changes the bytes of a file.
type Output struct {
	Dir     string // "out" if empty
	Threads int    // if 0, one for each core, as far as 256 MB of memory allow
	// SkipDiskCheck starts a run even if its files are expected not to fit.
	SkipDiskCheck bool
	// Overwrite replaces the folder's earlier run even if that loses something: files that have been
	// edited since, or the chips of a data set.
	Overwrite bool

	// These are called, if not nil, and never two at a time.
	Note     func(string)            // with what a user should know
	Warn     func(string)            // with what may be a mistake; Note serves if it is nil
	Starting func(*Forecast)         // once the run has been accepted
	Progress func(done, tiles int64) // as tiles are finished
	// Finishing follows, for each file that has long work left after the last tile.
	Finishing func(file string, done, steps int64)
}

func (o Output) withDefaults() Output {
	o.Dir = cmp.Or(o.Dir, "out")
	if o.Threads <= 0 {
		o.Threads = defaultThreads(1)
	}
	if o.Note == nil {
		o.Note = func(string) {}
	}
	if o.Warn == nil {
		o.Warn = o.Note
	}
	if o.Starting == nil {
		o.Starting = func(*Forecast) {}
	}
	if o.Progress == nil {
		o.Progress = func(int64, int64) {}
	}
	if o.Finishing == nil {
		o.Finishing = func(string, int64, int64) {}
	}
	return o
}

// claim describes a run of a command that writes some files and reads others.
func (o Output) claim(command string, names, inputs []string) publish.Claim {
	return publish.Claim{Command: command, Names: names, Inputs: inputs, Overwrite: o.Overwrite, Threads: o.Threads}
}

func (o Output) notef(format string, args ...any) { o.Note(fmt.Sprintf(format, args...)) }

// resolved fills in the defaults and checks what can be checked without the scene.
func (o FieldOptions) resolved() (_ FieldOptions, err error) {
	if o.Scene, err = sceneOrBuiltin(o.Scene); err != nil {
		return o, err
	}
	if len(o.Write) == 0 {
		o.Write = export.Defaults()
	}
	names := []string{}
	for _, name := range o.Write {
		if name = strings.ToLower(strings.TrimSpace(name)); name != "" && name != publish.ManifestName {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	o.Write = slices.Compact(names)
	if o.Threads <= 0 {
		o.Threads = defaultThreads(len(o.Write))
	}
	o.Output = o.withDefaults()

	if o.Shard != (Shard{}) {
		err = o.Shard.check()
	}
	return o, cmp.Or(err, o.Options.Check())
}
