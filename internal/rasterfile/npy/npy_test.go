package npy_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/internal/rasterfile/npy"
)

var fields = []npy.Field{{Name: "x", Type: npy.Float64}, {Name: "rock_id", Type: npy.Uint32}}

func ExampleMatrixHeader() {
	header := npy.MatrixHeader(npy.Float32, 2, 3)
	fmt.Println(strings.TrimSpace(string(header[10:])))
	// Output: {'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }
}

func TestHeaderIsAlignedAndStatesItsLength(t *testing.T) {
	for n := range 130 {
		h := npy.RecordsHeader([]npy.Field{{Name: "x" + strings.Repeat("y", n), Type: npy.Float32}}, 7)
		if stated := int(binary.LittleEndian.Uint16(h[8:])); len(h)%64 != 0 || stated != len(h)-10 || h[len(h)-1] != '\n' {
			t.Fatalf("header of %d bytes states %d: %q", len(h), stated, h)
		}
	}
}

func TestCountCanBePatched(t *testing.T) {
	for n := range 64 {
		f := append([]npy.Field{{Name: "z" + strings.Repeat("z", n), Type: npy.Float32}}, fields...)
		if empty, full := npy.RecordsHeader(f, 0), npy.RecordsHeader(f, math.MaxInt64); len(empty) != len(full) {
			t.Fatalf("the header grew from %d to %d bytes", len(empty), len(full))
		}
	}
}
