package art

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
)

// comment is the format of a line that a file's reader skips.
type comment string

const (
	xmlComment   comment = "<!-- %s -->\n"
	godotComment comment = "; %s\n"
)

// seal is the last line of a file that clast may replace. Any edit makes it wrong, and editors drop it.
func (c comment) seal(content []byte) []byte {
	return fmt.Appendf(nil, string(c), fmt.Sprintf("clast replaces this file unless it is edited: %08x", crc32.ChecksumIEEE(content)))
}

// addEditable adds a file that users go on to edit, as they paint on a map or give tiles collision shapes.
// One that they have edited is kept.
func (r *Result) addEditable(files fs.FS, path string, c comment, write func(io.Writer) error) {
	if old, exists := plainFile(files, path); exists {
		old = bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")) // as Git checks it out on Windows
		content := old[:max(len(old)-len(c.seal(nil)), 0)]
		if !bytes.Equal(old[len(content):], c.seal(content)) {
			r.Kept = append(r.Kept, path)
			return
		}
	}
	r.Files = append(r.Files, File{path, func(w io.Writer) error {
		var content bytes.Buffer
		if err := write(&content); err != nil {
			return err
		}
		_, err := w.Write(append(content.Bytes(), c.seal(content.Bytes())...))
		return err
	}})
}

// plainFile gives what an output holds now. It does not read a pipe or a device, which would wait.
func plainFile(files fs.FS, path string) (content []byte, exists bool) {
	if info, err := fs.Stat(files, path); err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	content, err := fs.ReadFile(files, path)
	return content, err == nil
}

// holds reports whether a file, once written, has some content.
func (f File) holds(content []byte) bool {
	var written bytes.Buffer
	return f.Write(&written) == nil && bytes.Equal(written.Bytes(), content)
}
