package pointfile

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"

	"github.com/clast-rocks/clast/internal/input"
)

const maxPoints = 100_000_000

// Load reads the points of a file, as [Read] does.
func Load(ctx context.Context, path string) ([][3]float64, error) {
	points, _, err := LoadWithWarnings(ctx, path)
	return points, err
}

// LoadWithWarnings is [Load], and also says what may be wrong with a file that could be read, such as
// a last row that looks cut.
func LoadWithWarnings(ctx context.Context, path string) (points [][3]float64, warnings []string, err error) {
	c := cloud{name: path}
	if err := c.load(ctx); err != nil {
		return nil, nil, err
	}
	return c.points, c.warnings, nil
}

func (c *cloud) load(ctx context.Context) error {
	f, err := os.Open(c.name)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return input.Errorf("cannot open %s: %w; check the path of the point file", c.name, cause.Err)
	}
	defer f.Close()
	defer context.AfterFunc(ctx, func() { _ = f.Close() })() // which ends the read
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		c.file, c.size = f, info.Size()
	}
	err = c.read(f)
	return cmp.Or(ctx.Err(), err)
}

// Read gives every point of a file, in order. The extension of its name tells the format: .obj, .ply
// or .stl. With .xyz, .csv, .tsv, .txt, .pts, .asc, .dat or none, it is a table unless its content is
// one of those. A file that is damaged or has a coordinate that is not finite gives an error that
// matches core.ErrBadInput.
func Read(r io.Reader, name string) ([][3]float64, error) {
	c := cloud{name: name}
	if err := c.read(r); err != nil {
		return nil, err
	}
	return c.points, nil
}

type cloud struct {
	name     string
	points   [][3]float64
	faces    *faces // nil unless they are wanted
	warnings []string
	file     *os.File // nil unless the points come from a plain file
	size     int64
}

func (c *cloud) add(x, y, z float64) error {
	if len(c.points) == c.mostPoints() {
		return c.tooMany()
	}
	if len(c.points) == cap(c.points) {
		c.grow()
	}
	c.points = c.points[:len(c.points)+1]
	p := &c.points[len(c.points)-1]
	p[0], p[1], p[2] = x, y, z // a whole array would be copied through memory, which stalls
	return nil
}

// grow makes room for the points that the rest of the file seems to hold. With append alone, copying
// them would take longer than reading them.
func (c *cloud) grow() {
	const mostGrowth, margin = 16, 1.1
	growth := 2.0
	if c.file != nil && len(c.points) >= 1<<12 {
		at, _ := c.file.Seek(0, io.SeekCurrent) // it only guides a guess
		growth = min(max(margin*float64(c.size+1)/float64(at+1), 1.25), mostGrowth)
	}
	room := make([][3]float64, len(c.points), min(max(int(growth*float64(len(c.points))), 64), c.mostPoints()))
	copy(room, c.points)
	c.points = room
}

func (c *cloud) mostPoints() int {
	if c.faces != nil {
		return 3 * maxTriangles
	}
	return maxPoints
}

func (c *cloud) tooMany() error {
	return input.Errorf("%s has more than %d points: thin them out first", c.name, c.mostPoints())
}

// notFinite ends the message for a coordinate that fails isFinite.
const notFinite = "%v is not finite; remove that point"

func isFinite(v float64) bool { return -math.MaxFloat64 <= v && v <= math.MaxFloat64 }
