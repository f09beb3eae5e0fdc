package publish

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/clast-rocks/clast/internal/checksum"
)

type draft struct {
	at    string          // where the file is now, relative to the folder
	spans *checksum.Spans // what is known of its checksum
}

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

// WriteBytes is [Folder.Write] for a file that is in memory.
func (f *Folder) WriteBytes(name string, content []byte) error {
	return cannotWrite(f.path(name), f.writeOpen(workDir, []string{name}, func(files []*OpenFile) error {
		_, err := files[0].Write(content)
		return err
	}))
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
