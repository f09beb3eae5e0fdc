package geotiff

import (
	"bytes"
	"testing"

	"github.com/clast-rocks/clast/raster"
)

func TestRowsInAnyOrderGiveTheFileThatTilesDo(t *testing.T) {
	l := Layout{Format: Format{Compression: None}, Grid: raster.Grid{ColX: 1, RowY: -1, Cols: 300, Rows: 530}}
	// The first cell of each tile is zero, since an Encoder pads with that and a RowWriter with zero.
	cell := func(col, row int) float32 { return float32(col%TileSize*(col+1) + row%TileSize*(row+7)) }
	var want, got memFile
	tiles, err := NewWriter(&want, l)
	must(t, err)
	encoder, tile := NewEncoder(l.Format), make([]float32, tileCells)
	for top := 0; top < l.Grid.Rows; top += TileSize {
		for left := 0; left < l.Grid.Cols; left += TileSize {
			for i := range tile {
				tile[i] = cell(left+i%TileSize, top+i/TileSize)
			}
			must(t, tiles.Append(encoder.AppendFloat32(nil, tile, min(TileSize, l.Grid.Cols-left), min(TileSize, l.Grid.Rows-top))))
		}
	}
	must(t, tiles.Close())

	rows, err := NewRowWriter(&got, l.Grid, l.CRS)
	must(t, err)
	for _, band := range [][2]int{{200, 520}, {0, 200}, {520, 530}} {
		cells := make([]float32, (band[1]-band[0])*l.Grid.Cols)
		for i := range cells {
			cells[i] = cell(i%l.Grid.Cols, band[0]+i/l.Grid.Cols)
		}
		must(t, rows.WriteRows(band[0], cells))
	}
	if rows.WriteRows(530, make([]float32, l.Grid.Cols)) == nil {
		t.Error("a row past the last was accepted")
	}
	must(t, rows.Close())
	if !bytes.Equal(got.data, want.data) {
		t.Error("the files differ")
	}
}
