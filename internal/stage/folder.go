package stage

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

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
}

// Folder is a locked output folder in which a run is being staged. Names have forward slashes and
// may lie in subfolders. WriteOpen, Write and Adopt are safe for concurrent use.
type Folder struct {
	dir    string
	claim  Claim
	lock   *Lock
	opened time.Time

	mu     sync.Mutex
	staged map[string]string // where each file is now, relative to dir
}

// Open locks a folder, completes a commit that was cut short there, and checks the claim. The
// caller must Close it.
func Open(dir string, claim Claim) (*Folder, error) {
	lock, err := LockFolder(dir)
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir, claim: claim, lock: lock, opened: time.Now(), staged: map[string]string{}}
	if err = f.repair(); err == nil {
		_, err = claim.Check(dir)
	}
	if err == nil {
		f.tidy()
		err = os.MkdirAll(f.Scratch(), 0o777)
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Check refuses a claim that would replace an input, another command's run, or a file that the
// folder's manifest does not list. It changes nothing, and returns that manifest.
func (c Claim) Check(dir string) (Manifest, error) {
	old, err := readManifest(dir)
	if err != nil {
		return old, err
	}
	if old.Command != "" && old.Command != c.Command {
		return old, input.Errorf("%s holds a run of clast %s: choose another folder with -o, or empty this one", dir, old.Command)
	}
	for name := range old.Files {
		if err := ProtectInputs(filepath.Join(dir, name), c.Inputs...); err != nil {
			return old, err
		}
	}
	for _, name := range c.Names {
		path := filepath.Join(dir, name)
		_, listed := old.Files[name]
		if info, err := os.Lstat(path); err == nil && (!listed || info.IsDir()) {
			if err := ProtectInputs(path, c.Inputs...); err != nil {
				return old, err
			}
			return old, input.Errorf("%s is in the way, and no manifest there lists it: move it, or choose another folder with -o", path)
		}
	}
	return old, nil
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, name) }

// Scratch is a folder for temporary files, which Close removes.
func (f *Folder) Scratch() string { return f.path(scratchDir) }

// Work is the place for a folder that outlives a failed or killed run, so that the next can go on
// from there. Commit removes it.
func (f *Folder) Work() string { return f.path(workDir) }

// WriteOpen stages some files, which are open for the length of a call and not buffered.
func (f *Folder) WriteOpen(names []string, use func([]*os.File) error) (err error) {
	var files []*os.File
	defer func() {
		for _, file := range files {
			err = errors.Join(err, file.Close())
		}
	}()
	for _, name := range names {
		file, err := create(f.place(name, newDir+"/"+name))
		if err != nil {
			return cannotWrite(f.path(name), err)
		}
		files = append(files, file)
	}
	return use(files)
}

// Write stages a file through a buffered writer.
func (f *Folder) Write(name string, content func(io.Writer) error) error {
	return cannotWrite(f.path(name), write(f.place(name, newDir+"/"+name), content))
}

// Adopt stages a file of the Work folder where it lies, so that it is never copied.
func (f *Folder) Adopt(name, workName string) { f.place(name, workDir+"/"+workName) }

func (f *Folder) place(name, at string) string {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.staged[name] = at
	return f.path(at)
}

// Close drops whatever was staged and not committed, and unlocks the folder.
func (f *Folder) Close() {
	if !exists(f.path(swapFile)) {
		f.tidy()
	}
	f.lock.Release()
}

func (f *Folder) tidy() {
	for _, dir := range []string{newDir, oldDir, scratchDir} {
		_ = os.RemoveAll(f.path(dir)) // what stays is hidden, and the next run tries again
	}
}
