//go:build interop

package meshfile_test

import (
	"os"
	"path/filepath"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

func save(t *testing.T, opts meshfile.Options, batches int) string {
	path := filepath.Join(t.TempDir(), "rocks."+opts.Format.String())
	opts.Origin, opts.Object = utm, "rock"
	if err := os.WriteFile(path, encode(t, opts, batches, tetrahedra(4)), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestInteropAssimpOpensEveryFormat(t *testing.T) {
	for _, format := range meshfile.Formats() {
		for _, exact := range []bool{false, true} {
			faces, lo, hi := meshtest.Assimp(t, save(t, meshfile.Options{Format: format, Frame: meshfile.YUp, Exact: exact}, 3))
			// Tetrahedra 1 to 3 and 7 to 9.
			if faces != 24 || !floats.EqualApprox(append(lo[:], hi[:]...), []float64{4, 0.7, -1.7, 39, 1.7, 2.7}, 1e-5) {
				t.Errorf("%s: %d faces from %v to %v", format, faces, lo, hi)
			}
		}
	}
}

func TestInteropGLBIsValidEvenIfEmpty(t *testing.T) {
	opts := meshfile.Options{Format: meshfile.GLB}
	meshtest.ValidateGLB(t, save(t, opts, 0), save(t, opts, 30))
}
