package publish

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/clast-rocks/clast/internal/input"
)

const (
	// ManifestName is the file that describes a folder.
	ManifestName = "manifest.json"
	// format is the version of the manifest's layout.
	format = 1
)

// Header is the part of manifest.json that all commands share. It has the fields of manifest.Header.
type Header struct {
	Format    int               `json:"format"`
	Version   string            `json:"version"`
	Command   string            `json:"command"`
	Files     map[string]int64  `json:"files"`
	Checksums map[string]string `json:"crc32c,omitzero"`
}

// readHeader returns an empty header for a folder that has no manifest.
func readHeader(dir string) (Header, error) {
	var m Header
	path := filepath.Join(dir, ManifestName)
	err := ReadJSON(path, &m)
	if errors.Is(err, fs.ErrNotExist) {
		return m, nil
	}
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return m, cannotWrite(path, err)
	}
	if m.Format > format && m.Command != "" {
		return m, input.Errorf("%s has format %d, from a later clast: upgrade, or choose another folder with Output.Dir", path, m.Format)
	}
	ours := err == nil && m.Format == format && m.Command != ""
	for name := range m.Files {
		ours = ours && filepath.IsLocal(name)
	}
	if !ours {
		return m, input.Errorf("%s is not a manifest that clast wrote: move it, or choose another folder with Output.Dir", path)
	}
	return m, nil
}
