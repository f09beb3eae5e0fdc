// Package publish makes output appear whole or not at all: loose files with [WriteFiles], and a
// folder that a manifest describes with [Open]. Each file is first written as a draft under a hidden
// name, and the drafts are renamed once all of them are complete.
package publish

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/clast-rocks/clast/internal/input"
)

// File is a file to be written.
type File struct {
	Path  string
	Write func(io.Writer) error // the writer is buffered
}

// WriteFiles writes every file under a hidden name beside its own, and renames them once all are
// whole. It makes missing folders, follows a symbolic link, and writes straight to a device or pipe.
func WriteFiles(ctx context.Context, files ...File) error {
	var moves []move
	defer func() {
		for _, m := range moves {
			_ = os.Remove(m.From) // gone already, unless something failed
		}
	}()
	for _, f := range files {
		if err := ctx.Err(); err != nil {
			return err
		}
		path, draftPath := f.Path, f.Path
		info, err := os.Stat(path)
		if _, name := filepath.Split(path); name == "" || err == nil && info.IsDir() {
			return input.Errorf("%s is a folder: name a file to write", path)
		}
		if err != nil || info.Mode().IsRegular() {
			if target, err := filepath.EvalSymlinks(path); err == nil {
				path = target
			}
			draftPath = filepath.Join(filepath.Dir(path), hidden+"-"+rand.Text())
			moves = append(moves, move{draftPath, path})
		}
		if err := write(draftPath, f.Write); err != nil {
			return cannotWrite(f.Path, err)
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, m := range moves {
		if err := os.Rename(m.From, m.To); err != nil {
			return err
		}
	}
	return nil
}

// ProtectInputs returns an error if writing to path would replace one of the inputs.
func ProtectInputs(path string, inputs ...string) error {
	target, err := os.Stat(path)
	for _, name := range inputs {
		if in, inErr := os.Stat(name); err == nil && inErr == nil && os.SameFile(in, target) {
			return input.Errorf("%s is an input of this run, which would replace it: choose another output with Output.Dir", path)
		}
	}
	return nil
}

func create(path string) (*os.File, error) {
	if f, err := os.Create(path); !errors.Is(err, fs.ErrNotExist) {
		return f, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	return os.Create(path)
}

func write(path string, content func(io.Writer) error) error {
	f, err := create(path)
	if err != nil {
		return err
	}
	return errors.Join(buffered(f, content), f.Close())
}

func buffered(file io.Writer, content func(io.Writer) error) error {
	w := bufio.NewWriterSize(file, 64<<10)
	if err := content(w); err != nil {
		return err
	}
	return w.Flush()
}

// cannotWrite rewords a file system error, so that it names the user's path and not a draft's.
func cannotWrite(path string, err error) error {
	cause, ok := errors.AsType[*fs.PathError](err)
	switch {
	case !ok:
		return err
	case errors.Is(err, fs.ErrPermission), errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR),
		errors.Is(err, syscall.EROFS), errors.Is(err, syscall.ENAMETOOLONG):
		return input.Errorf("cannot write %s: %w; choose another place with Output.Dir", path, cause.Err)
	}
	return fmt.Errorf("cannot write %s: %w", path, cause.Err)
}
