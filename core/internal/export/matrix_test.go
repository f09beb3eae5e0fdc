package export

import (
	"bytes"
	"image"
	"testing"

	"pgregory.net/rapid"
)

type memory []byte

func (m memory) ReadAt(p []byte, at int64) (int, error)  { return copy(p, m[at:]), nil }
func (m memory) WriteAt(p []byte, at int64) (int, error) { return copy(m[at:], p), nil }

func TestTilesWrittenInAnyPiecesLieInRows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 11)
		m := Matrix{size.Draw(t, "cols"), size.Draw(t, "rows"), size.Draw(t, "tile"), rapid.IntRange(1, 3).Draw(t, "bytes")}
		n := m.Cols * m.Rows * m.CellBytes
		rows := rapid.SliceOfN(rapid.Byte(), n, n).Draw(t, "raster")
		var stream []byte
		for y := 0; y < m.Rows; y += m.TileSize {
			for x := 0; x < m.Cols; x += m.TileSize {
				tile := image.Rect(x, y, min(x+m.TileSize, m.Cols), min(y+m.TileSize, m.Rows))
				for row := tile.Min.Y; row < tile.Max.Y; row++ {
					stream = append(stream, rows[(row*m.Cols+x)*m.CellBytes:][:tile.Dx()*m.CellBytes]...)
				}
			}
		}

		file := make(memory, n)
		arranged := m.Arrange(file)
		for at := 0; at < n; {
			piece := stream[at:][:rapid.IntRange(1, n-at).Draw(t, "piece")]
			back := make([]byte, len(piece))
			written, _ := arranged.WriteAt(piece, int64(at))
			if read, _ := arranged.ReadAt(back, int64(at)); read != len(piece) || written != read || !bytes.Equal(back, piece) {
				t.Fatalf("wrote %v at %d, and read %v", piece, at, back)
			}
			at += len(piece)
		}
		if !bytes.Equal(file, rows) {
			t.Fatalf("got %v, want %v", file, rows)
		}
	})
}
