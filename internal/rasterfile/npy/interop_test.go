//go:build interop

package npy_test

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/internal/rasterfile/npy"
)

func TestInteropNumPyLoadsWhatWeWrite(t *testing.T) {
	type record struct {
		X  float64
		ID uint32
	}
	for _, c := range []struct {
		header []byte
		values any
		want   string
	}{
		{npy.MatrixHeader(npy.Float32, 2, 3), []float32{1, 2, 3, 4, 5, 6.5}, "None [[1.0, 2.0, 3.0], [4.0, 5.0, 6.5]]"},
		{npy.RecordsHeader(fields, 2), []record{{0.25, 7}, {-1, 4e9}}, "('x', 'rock_id') [(0.25, 7), (-1.0, 4000000000)]"},
		{npy.RecordsHeader(fields, 0), []record{}, "('x', 'rock_id') []"},
	} {
		data, err := binary.Append(c.header, binary.LittleEndian, c.values)
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), "a.npy")
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		const script = "import numpy, sys; a = numpy.load(sys.argv[1]); print(a.dtype.names, a.tolist())"
		out, err := exec.CommandContext(t.Context(), "/usr/bin/python3", "-c", script, path).CombinedOutput()
		if got := strings.TrimSpace(string(out)); err != nil || got != c.want {
			t.Errorf("NumPy read %s (%v), want %s", got, err, c.want)
		}
	}
}
