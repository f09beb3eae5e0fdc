//go:build interop

package gravel

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/bit"
)

func TestInteropTiledDrawsTheSampleAndKnowsTheCorners(t *testing.T) {
	for _, size := range []image.Point{{16, 16}, {32, 32}, {24, 16}} {
		const name = `R&D: "gravier" <é>`
		dir, set, palette := t.TempDir(), mustDrawSet(t, TilesetOptions{Tile: Options{Size: size}}), sprite.NoonPalette()
		for extension, write := range map[string]func(io.Writer) error{
			".png": func(w io.Writer) error { return set.WritePNG(w, palette) },
			".tsx": func(w io.Writer) error { return set.WriteTSX(w, name+".png") },
			".tmx": func(w io.Writer) error { return set.WriteTMX(w, name+".tsx") },
		} {
			var file bytes.Buffer
			if err := errors.Join(write(&file), os.WriteFile(filepath.Join(dir, name+extension), file.Bytes(), 0o666)); err != nil {
				t.Fatal(err)
			}
		}
		// run gives the file that a program writes, which is named last.
		run := func(program string, args ...string) []byte {
			cmd := exec.CommandContext(t.Context(), program, args...)
			cmd.Dir, cmd.Env = dir, append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+dir, "LC_ALL=C.UTF-8")
			printed, err := cmd.CombinedOutput()
			file, readErr := os.ReadFile(filepath.Join(dir, args[len(args)-1]))
			if err != nil || readErr != nil {
				t.Fatalf("%s: %v, %v\n%s", cmd, err, readErr, printed)
			}
			return file
		}

		drawn, err := png.Decode(bytes.NewReader(run("tmxrasterizer", "--no-smoothing", filepath.Join(dir, name+".tmx"), "map.png")))
		if err != nil {
			t.Fatal(err)
		}
		atlas := set.Paletted(palette)
		for cell, tile := range set.sampleMap() {
			for i := range size.X * size.Y {
				p, want := image.Pt(i%size.X, i/size.X), color.Color(color.RGBA{})
				if tile != noTile {
					want = atlas.At(set.Bounds(tile).Min.X+p.X, set.Bounds(tile).Min.Y+p.Y)
				}
				if got := color.RGBAModel.Convert(drawn.At(cell%sampleSize.X*size.X+p.X, cell/sampleSize.X*size.Y+p.Y)); got != want {
					t.Fatalf("%v: Tiled draws %v at %v of cell %d, want %v", size, got, p, cell, want)
				}
			}
		}

		var read struct {
			WangSets []struct {
				Type      string
				WangTiles []struct {
					TileID int
					WangID [8]int // clockwise from the top
				}
			}
		}
		err = json.Unmarshal(run("tiled", "--export-tileset", "json", filepath.Join(dir, name+".tsx"), "set.json"), &read)
		if err != nil || len(read.WangSets) != 1 || read.WangSets[0].Type != "corner" || len(read.WangSets[0].WangTiles) != 4*19 {
			t.Fatalf("Tiled reads %+v, %v", read, err)
		}
		for _, tile := range read.WangSets[0].WangTiles {
			has := func(c Corners) int { return bit.Of(drawnCorners(set, set.Bounds(tile.TileID))&c != 0) }
			if want := [8]int{0, has(TopRight), 0, has(BottomRight), 0, has(BottomLeft), 0, has(TopLeft)}; tile.WangID != want {
				t.Errorf("%v: tile %d has the id %v, and is drawn as %v", size, tile.TileID, tile.WangID, want)
			}
		}
	}
}
