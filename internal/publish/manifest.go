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

// Manifest is the part of manifest.json that all commands share. A command embeds it in a struct
// of its own, and [Folder.Commit] fills it in.
type Manifest struct {
	Format  int              `json:"format"`
	Version string           `json:"version"`
	Command string           `json:"command"`
	Files   map[string]int64 `json:"files"` // bytes, by name with forward slashes
	// Checksums has the CRC-32C of each file, in hexadecimal. Release 0.1.0 wrote none.
	Checksums map[string]string `json:"crc32c,omitzero"`
}

// Described is a pointer to a struct that embeds [Manifest].
type Described interface{ shared() *Manifest }

func (m *Manifest) shared() *Manifest { return m }

// readManifest returns an empty manifest for a folder that has none.
func readManifest(dir string) (Manifest, error) {
	var m Manifest
	path := filepath.Join(dir, ManifestName)
	err := ReadJSON(path, &m)
	if errors.Is(err, fs.ErrNotExist) {
		return m, nil
	}
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return m, cannotWrite(path, err)
	}
	if m.Format > format && m.Command != "" {
		return m, input.Errorf("%s has format %d, from a later clast: upgrade, or choose another folder with -o", path, m.Format)
	}
	ours := err == nil && m.Format == format && m.Command != ""
	for name := range m.Files {
		ours = ours && filepath.IsLocal(name)
	}
	if !ours {
		return m, input.Errorf("%s is not a manifest that clast wrote: move it, or choose another folder with -o", path)
	}
	return m, nil
}
