package publish

import (
	"encoding/json"
	"io"
	"os"
)

// ReadJSON decodes a file into v.
func ReadJSON[T any](path string, v *T) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, v)
}

// WriteJSON replaces a file in one step. The caller must be the only writer of its folder.
func WriteJSON[T any](path string, v T) error {
	draftPath := path + ".new"
	if err := write(draftPath, func(w io.Writer) error { return EncodeJSON(w, v) }); err != nil {
		return err
	}
	return os.Rename(draftPath, path)
}

// EncodeJSON writes v as clast writes all JSON: indented, and with users' text left as it is.
func EncodeJSON[T any](w io.Writer, v T) error {
	e := json.NewEncoder(w)
	e.SetIndent("", "  ")
	e.SetEscapeHTML(false)
	return e.Encode(v)
}
