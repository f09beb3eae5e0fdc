package fieldfiles

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/internal/shard"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
)

// Options are those of run.FieldOptions, which documents them.
type Options struct {
	Write   []string
	Window  *core.Box
	Shard   shard.Shard
	Formats export.Options
}

// names lists the files to write in order, each once, and spelt as package export does.
func (o Options) names() []string {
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
	return slices.Compact(names)
}

func (o Options) check() error {
	isWritten := func(name string) bool { return slices.Contains(o.names(), name) }
	if o.Formats.BedScatterers && !isWritten("scatterers.npy") {
		return input.Errorf("FieldOptions.BedScatterers adds to scatterers.npy, which this run does not write: add it to FieldOptions.Write")
	}
	if worlds := export.WorldNames(); o.Formats.MovableBelow > 0 && !slices.ContainsFunc(worlds, isWritten) {
		return input.Errorf("FieldOptions.MovableBelow frees the rocks of a world, and this run writes none: add %s to FieldOptions.Write", english.WordSeries(worlds, "or"))
	}
	if o.Shard == (shard.Shard{}) {
		return o.Formats.Check()
	}
	return cmp.Or(o.Shard.Check(), o.Formats.Check())
}
