package bed

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/raster"
	"github.com/clast-rocks/clast/raster/geotiff"
)

// sideFiles are the paths of what lies beside a bed file, each empty if there is no such file.
type sideFiles struct{ aux, mask, world, projection string }

func findSideFiles(path string) sideFiles {
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	return sideFiles{
		aux: withEnding(path, ".aux.xml"), mask: withEnding(path, ".msk"),
		world: withEnding(stem, ".tfw", ".tifw", ".wld"), projection: withEnding(stem, ".prj"),
	}
}

// SideFiles lists the files beside a bed file that bear on how it is read.
func SideFiles(path string) []string {
	if path == "" {
		return nil
	}
	f := findSideFiles(path)
	return slices.DeleteFunc([]string{f.aux, f.mask, f.world, f.projection}, func(side string) bool { return side == "" })
}

// withEnding gives the first file that has one of some endings, in either case.
func withEnding(stem string, endings ...string) string {
	for _, ending := range endings {
		for _, path := range []string{stem + ending, stem + strings.ToUpper(ending)} {
			if _, err := os.Stat(path); err == nil {
				return path
			}
		}
	}
	return ""
}

const unreadableSideFile = "cannot read what lies beside it: %w"

// openSidecars leaves any mask file open, until the survey is closed.
func (s *Survey) openSidecars() (beside geotiff.Sidecars, err error) {
	paths := findSideFiles(s.file.Name())
	if beside.AuxXML, err = readSideFile(paths.aux, 1<<24); err != nil {
		return beside, err
	}
	if beside.World, err = readSideFile(paths.world, 1<<12); err != nil || paths.mask == "" {
		return beside, err
	}
	if s.mask, err = os.Open(paths.mask); err != nil {
		return beside, input.Errorf(unreadableSideFile, err)
	}
	info, err := s.mask.Stat()
	if err == nil {
		beside.Mask = io.NewSectionReader(s.mask, 0, info.Size())
	}
	return beside, err
}

// readSideFile gives the text of a small file, if the path is not empty.
func readSideFile(path string, limit int64) (string, error) {
	if path == "" {
		return "", nil
	}
	file, err := os.Open(path)
	if err != nil {
		return "", input.Errorf(unreadableSideFile, err)
	}
	text, err := io.ReadAll(io.LimitReader(input.WithoutBOM(file), limit))
	return strings.TrimSpace(string(text)), errors.Join(err, file.Close())
}

func readProjection(path string, header *raster.Header) error {
	text, err := readSideFile(findSideFiles(path).projection, 1<<15)
	if text == "" {
		return err
	}
	crs, heights, ok := raster.ParseWKT(text)
	if !ok {
		return &raster.UnsupportedError{What: "the .prj file beside it, which is not well-known text"}
	}
	if header.CRS = crs; heights.Stated {
		header.Heights = heights
	}
	return nil
}
