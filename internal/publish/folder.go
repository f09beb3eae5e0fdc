package publish

import (
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/clast-rocks/clast/internal/checksum"
	"github.com/clast-rocks/clast/internal/input"
)

// Everything unfinished lives in one hidden folder, on the same file system as the results.
const (
	hidden     = ".clast"
	newDir     = hidden + "/new"
	oldDir     = hidden + "/old"
	scratchDir = hidden + "/scratch"
	workDir    = hidden + "/work"
	swapFile   = hidden + "/swap.json"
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

// Folder is a locked output folder in which a run is writing its drafts. Names have forward slashes and
// may lie in subfolders. Different drafts may be made at the same time.
type Folder struct {
	dir     string
	claim   Claim
	earlier *earlierRun
	lock    *folderLock
	opened  time.Time

	mu     sync.Mutex
	drafts map[string]draft // by the name that each will have
}

type draft struct {
	at    string          // where the file is now, relative to the folder
	spans *checksum.Spans // what is known of its checksum
}

// Open locks a folder, and completes a commit that was cut short there. The caller must Close it,
// and Claim it if it means to commit.
func Open(dir string) (*Folder, error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir, lock: lock, opened: time.Now(), drafts: map[string]draft{}}
	if err = f.repair(); err == nil {
		f.tidy()
		err = os.MkdirAll(f.Scratch(), 0o777)
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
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

func (f *Folder) path(name string) string { return filepath.Join(f.dir, name) }

// Scratch is a folder for temporary files, which Close removes.
func (f *Folder) Scratch() string { return f.path(scratchDir) }

// Work is the path of a folder that outlives a failed or killed run, so that the next run can resume
// from it. Commit removes it.
func (f *Folder) Work() string { return f.path(workDir) }

// OpenFile is a draft that notes the checksum of all that is written to it.
type OpenFile struct {
	file  *os.File
	spans checksum.Spans
	end   int64 // of what Write has written
}

// WriteAt is safe for concurrent use.
func (f *OpenFile) WriteAt(p []byte, at int64) (int, error) {
	f.spans.Add(at, int64(len(p)), checksum.Of(p))
	return f.file.WriteAt(p, at)
}

func (f *OpenFile) Write(p []byte) (int, error) {
	n, err := f.WriteAt(p, f.end)
	f.end += int64(n)
	return n, err
}

// WriteOpen makes drafts of some files, which are open, and not buffered, until use returns.
func (f *Folder) WriteOpen(names []string, use func([]*OpenFile) error) error {
	return f.writeOpen(newDir, names, use)
}

func (f *Folder) writeOpen(dir string, names []string, use func([]*OpenFile) error) (err error) {
	var files []*OpenFile
	defer func() {
		for _, open := range files {
			err = errors.Join(err, open.file.Close())
		}
	}()
	for _, name := range names {
		open := new(OpenFile)
		if open.file, err = create(f.add(name, dir+"/"+name, &open.spans)); err != nil {
			return cannotWrite(f.path(name), err)
		}
		files = append(files, open)
	}
	return use(files)
}

// Write makes a draft of a file through a buffered writer. The draft lies in the Work folder, under its
// own name, so a resumed run can Adopt it.
func (f *Folder) Write(name string, content func(io.Writer) error) error {
	return f.write(workDir, name, content)
}

func (f *Folder) write(dir, name string, content func(io.Writer) error) error {
	return cannotWrite(f.path(name), f.writeOpen(dir, []string{name}, func(files []*OpenFile) error { return buffered(files[0], content) }))
}

// Adopt takes a file of the Work folder as a draft, without copying it. To learn its checksum, Commit
// reads those parts of it that the spans leave out.
func (f *Folder) Adopt(name, workName string, spans *checksum.Spans) {
	f.add(name, workDir+"/"+workName, spans)
}

// Checksum gives the checksum of a draft.
func (f *Folder) Checksum(ctx context.Context, name string) (checksum.Sum, error) {
	f.mu.Lock()
	d := f.drafts[name]
	f.mu.Unlock()
	return d.spans.Complete(ctx, f.path(d.at), f.claim.Threads)
}

func (f *Folder) add(name, at string, spans *checksum.Spans) (path string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.drafts[name] = draft{at, spans}
	return f.path(at)
}

// Close removes the drafts that were not committed, and unlocks the folder.
func (f *Folder) Close() {
	if !exists(f.path(swapFile)) {
		f.tidy()
	}
	f.lock.release()
}

func (f *Folder) tidy() {
	for _, dir := range []string{newDir, oldDir, scratchDir} {
		_ = os.RemoveAll(f.path(dir)) // what stays is hidden, and the next run tries again
	}
}
