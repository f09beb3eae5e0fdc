package publish

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/clast-rocks/clast/internal/input"
)

// Claim says what a run means to do to a folder.
type Claim struct {
	Command string   // such as "field"; a folder belongs to the command that filled it
	Names   []string // the files that it will write, so that a clash is refused before any work
	Inputs  []string // the paths that it reads
	// Adds keeps those files of the earlier run that this one does not write.
	Adds bool
	// Overwrite lets the run replace or remove files of the earlier run that have been edited since.
	Overwrite bool
	// Quick checks only the sizes of large files. It is for a shard, whose merge will check them fully.
	Quick   bool
	Threads int // to read files with
}

// Claim refuses a run as [Claim.Check] does. Commit checks the claim again.
func (f *Folder) Claim(ctx context.Context, c Claim) (err error) {
	if f.earlier, err = readEarlierRun(f.dir); err != nil {
		return err
	}
	f.claim = c
	return c.check(ctx, f.earlier)
}

// Check refuses a claim that would replace an input, another command's run, an edited file, or a
// file that the folder's manifest does not list. It changes nothing, and takes no lock.
func (c Claim) Check(ctx context.Context, dir string) error {
	earlier, err := readEarlierRun(dir)
	if err != nil {
		return err
	}
	return c.check(ctx, earlier)
}

func (c Claim) check(ctx context.Context, earlier *earlierRun) error {
	dir, leaving := earlier.dir, c.leaving(earlier)
	if earlier.Command != "" && earlier.Command != c.Command {
		return input.Errorf("%s holds a run of clast %s: choose another folder with Output.Dir, or empty this one", dir, earlier.Command)
	}
	for _, name := range slices.Concat(leaving, staleCaches(dir, slices.Concat(leaving, c.Names))) {
		if err := ProtectInputs(filepath.Join(dir, name), c.Inputs...); err != nil {
			return err
		}
	}
	for _, name := range c.Names {
		path := filepath.Join(dir, name)
		_, listed := earlier.Files[name]
		if info, err := os.Lstat(path); err == nil && (!listed || info.IsDir()) {
			if err := ProtectInputs(path, c.Inputs...); err != nil {
				return err
			}
			return input.Errorf("%s is in the way, and no manifest there lists it: move it, or choose another folder with Output.Dir", path)
		}
	}
	if c.Overwrite {
		return nil
	}
	return earlier.refuseEdits(ctx, leaving, c)
}

// leaving lists the files of the earlier run that the claim replaces or removes.
func (c Claim) leaving(earlier *earlierRun) []string {
	if !c.Adds {
		return slices.Sorted(maps.Keys(earlier.Files))
	}
	return slices.DeleteFunc(slices.Clone(c.Names), func(name string) bool {
		_, listed := earlier.Files[name]
		return !listed
	})
}
