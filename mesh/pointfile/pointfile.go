package pointfile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

const maxPoints = 100_000_000

// Load reads the points of a file, as [Read] does.
func Load(ctx context.Context, path string) ([][3]float64, error) {
	f, err := os.Open(path)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, input.Errorf("cannot open %s: %w; check the path of the point file", path, cause.Err)
	}
	defer f.Close()
	defer context.AfterFunc(ctx, func() { _ = f.Close() })() // which ends the read
	points, err := Read(f, path)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return points, err
}

// Read gives every point of a file, in order. The extension of its name tells the format: .obj,
// .ply, or for a table .xyz, .csv, .tsv, .txt, .pts or none. A file that is damaged or has a
// coordinate that is not finite gives an error that matches core.ErrBadInput.
func Read(r io.Reader, name string) ([][3]float64, error) {
	c := cloud{name: name}
	var err error
	switch extension := strings.ToLower(filepath.Ext(name)); extension {
	case ".obj":
		err = c.readOBJ(input.WithoutBOM(r))
	case ".ply":
		err = c.readPLY(input.WithoutBOM(r))
	case ".xyz", ".csv", ".tsv", ".txt", ".pts", "":
		err = c.readTable(r)
	default:
		err = input.Errorf("%s: cannot read points from a %s file; export them as .ply, .obj, .xyz or .csv", name, extension)
	}
	if err != nil {
		return nil, err
	}
	return c.points, nil
}

type cloud struct {
	name   string
	points [][3]float64
}

func (c *cloud) add(p [3]float64) error {
	if len(c.points) == maxPoints {
		return c.tooMany()
	}
	c.points = append(c.points, p)
	return nil
}

func (c *cloud) tooMany() error {
	return input.Errorf("%s has more than %d points: thin them out first", c.name, maxPoints)
}

// notFinite ends the message for a coordinate that fails isFinite.
const notFinite = "%v is not finite; remove that point"

func isFinite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }
