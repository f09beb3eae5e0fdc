package fitfiles

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
)

// A fitted scene ends in a comment with the checksums of its own text and of the files beside it. By that
// a later fit knows which files it may replace without losing anything.
const sealStart = "# Checksums, by which a later fit knows what has not been edited:"

func checksum(content []byte) []byte { return fmt.Appendf(nil, " %.6x", sha256.Sum256(content)) }

func seal(scene []byte, others []file) []byte {
	sums := checksum(scene)
	for _, f := range others {
		sums = append(sums, checksum(f.content)...)
	}
	return fmt.Appendf(scene, "%s%s\n", sealStart, sums)
}

// unseal parts a scene from its checksums. Lines that were added below those count as the scene's.
func unseal(text []byte) (scene, sums []byte) {
	scene, rest, _ := bytes.Cut(text, []byte(sealStart))
	sums, added, _ := bytes.Cut(rest, []byte("\n"))
	return append(bytes.Clone(scene), added...), sums
}

// guard keeps a fit from replacing its inputs, or anything that it could not make again.
type guard struct {
	dir       string
	inputs    []string
	overwrite bool
}

func (g guard) check(scene string, files ...file) error {
	earlier, _ := readRegular(g.dir + scene)
	earlier, sums := unseal(earlier)
	for _, f := range files {
		path := g.dir + f.name
		if err := publish.ProtectInputs(path, g.inputs...); err != nil {
			return err
		}
		old, exists := readRegular(path)
		if f.name == scene {
			old = earlier
		}
		if exists && !g.overwrite && !bytes.Contains(sums, checksum(old)) && (f.content == nil || !bytes.Equal(old, f.content)) {
			return input.Errorf("%s is not as an earlier fit left it, and would be lost: choose another name with FitOptions.Path, or replace it with FitOptions.Overwrite", path)
		}
	}
	return nil
}

// readRegular gives no content for a file that cannot be read, or is larger than any that a fit writes.
func readRegular(path string) (content []byte, exists bool) {
	const largest = 64 << 20
	info, err := os.Stat(path)
	if exists = err == nil && info.Mode().IsRegular(); exists && info.Size() <= largest {
		content, _ = os.ReadFile(path)
	}
	return content, exists
}
