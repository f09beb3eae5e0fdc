package publish

import (
	"os"
	"path/filepath"
	"sync"
	"time"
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

func (f *Folder) path(name string) string { return filepath.Join(f.dir, name) }

// Scratch is a folder for temporary files, which Close removes.
func (f *Folder) Scratch() string { return f.path(scratchDir) }

// Work is the path of a folder that outlives a failed or killed run, so that the next run can resume
// from it. Commit removes it.
func (f *Folder) Work() string { return f.path(workDir) }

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
