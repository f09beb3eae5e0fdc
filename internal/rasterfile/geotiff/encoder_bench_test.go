package geotiff

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/klauspost/compress/zlib"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/raster"
)

// stony is a tile of domes that cover about a fifth of a level or a rippled bed.
func stony(seed uint64, rippled bool) (heights, ids []uint32) {
	random := rand.New(rand.NewPCG(seed, 1))
	z, ids := make([]float32, tileCells), make([]uint32, tileCells)
	for i := 0; rippled && i < tileCells; i++ {
		x, y := float64(i%TileSize), float64(i/TileSize)
		z[i] = float32(-30 + 0.2*math.Sin(x/31+float64(seed))*math.Cos(y/43) + 0.02*math.Sin(0.18*x+0.49*y))
	}
	for id := range uint32(650) {
		x, y, radius := TileSize*random.Float64(), TileSize*random.Float64(), min(1.2*math.Pow(random.Float64(), -0.55), 30)
		base := z[int(y)*TileSize+int(x)]
		for row := max(int(y-radius), 0); row < min(int(y+radius)+1, TileSize); row++ {
			for col := max(int(x-radius), 0); col < min(int(x+radius)+1, TileSize); col++ {
				if d := math.Hypot(float64(col)-x, float64(row)-y); d < radius {
					z[row*TileSize+col], ids[row*TileSize+col] = base+float32(0.03*math.Sqrt(radius*radius-d*d)), 500000+id
				}
			}
		}
	}
	return mem.View[uint32](z), ids
}

func BenchmarkEncoder(b *testing.B) {
	const kinds = 16 // too many for the branch predictor to learn
	var level, rippled, ids [kinds][]uint32
	for i := range uint64(kinds) {
		level[i], ids[i] = stony(i, false)
		rippled[i], _ = stony(i, true)
	}
	for _, c := range []struct {
		name  string
		tiles [kinds][]uint32
	}{{"level", level}, {"rippled", rippled}, {"ids", ids}} {
		run := func(name string, compression raster.Compression, sizeOf func(tile []byte) int) {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				encoder := NewEncoder(Format{Compression: compression, Predictor: c.name == "rippled"})
				var tile []byte
				size := 0
				b.SetBytes(tileBytes)
				for i := 0; b.Loop(); i++ {
					tile = encoder.AppendUint32(tile[:0], c.tiles[i%kinds], TileSize, TileSize)
					size += sizeOf(tile)
				}
				b.ReportMetric(float64(size)/float64(b.N), "bytes/tile")
			})
		}
		length := func(tile []byte) int { return len(tile) }
		run("deflate", raster.Deflate, length)
		run("zstd", raster.Zstd, length)

		var stream bytes.Buffer
		general, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed)
		differences := new(predictor)
		run("klauspost-zlib", raster.Uncompressed, func(tile []byte) int {
			if c.name == "rippled" {
				tile = differences.apply(mem.View[uint32](tile))
			}
			stream.Reset()
			general.Reset(&stream)
			_, _ = general.Write(tile) // a buffer takes all
			_ = general.Close()
			return stream.Len()
		})
	}
}
