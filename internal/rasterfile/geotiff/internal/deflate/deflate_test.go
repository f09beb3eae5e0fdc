package deflate

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"math/bits"
	"math/rand/v2"
	"testing"
)

// roundTrip has the standard library, which also checks the checksum, expand a tile's stream.
func roundTrip(t *testing.T, e *Encoder, tile *Tile, unit uint) int {
	t.Helper()
	stream := bytes.NewReader(e.Append(nil, tile, unit))
	r, err := zlib.NewReader(stream)
	if err != nil {
		t.Fatal(err)
	}
	got, err := io.ReadAll(r)
	if err != nil || stream.Len() > 0 || !bytes.Equal(got, tile[:]) {
		t.Fatalf("%d bytes came back, with %d of the stream unread: %v", len(got), stream.Len(), err)
	}
	return int(stream.Size())
}

func tileOf(word func(i int) uint32) *Tile {
	var tile Tile
	for i := range words {
		binary.LittleEndian.PutUint32(tile[4*i:], word(i))
	}
	return &tile
}

func TestSizesAreNearTheirEntropy(t *testing.T) {
	random, e := rand.New(rand.NewPCG(1, 2)), new(Encoder)
	for _, c := range []struct {
		name string
		word func(i int) uint32
		most int
	}{
		{"zeros", func(int) uint32 { return 0 }, size / 500},
		{"ones, the largest sums", func(int) uint32 { return 1<<32 - 1 }, size / 500},
		{"equal rows", func(i int) uint32 { return uint32(i%Side) * 2654435761 }, size / 90},
		{"noise", func(int) uint32 { return random.Uint32() }, size * 101 / 100},
		{"four bits a byte", func(int) uint32 { return random.Uint32() & 0x0F0F0F0F }, size * 52 / 100},
		{"a deep tree", func(int) uint32 { return uint32(bits.TrailingZeros32(random.Uint32())) * 0x01010101 }, size * 3 / 10},
		{"the most phrases", func(i int) uint32 { return uint32(i / 3) }, size / 3},
		{"a sample that misleads", func(i int) uint32 { return random.Uint32() &^ (0xFF << (8 * ((33 - 4*i%33) % 33))) }, maxStream},
	} {
		if got := roundTrip(t, e, tileOf(c.word), 4); got > c.most {
			t.Errorf("%s: %d bytes, want at most %d", c.name, got, c.most)
		}
	}
}

// A script's bytes in turn say what the next bytes of the tile repeat, and how many they are.
func FuzzRuns(f *testing.F) {
	var everyLength []byte
	for n := range 600 {
		everyLength = append(everyLength, 0, byte(n%5), byte(1+n%2), byte(n/2), byte(1+n%2), byte(n-n/2))
	}
	f.Add(everyLength)
	f.Add([]byte{0, 255, 2, 8, 0, 0, 1, 7, 2, 7, 1, 9})
	f.Add([]byte{1, 255, 2, 255})
	e := new(Encoder)
	f.Fuzz(func(t *testing.T, script []byte) {
		script = append(script, 0, 0)
		for _, unit := range []int{1, 4} {
			var tile Tile
			for at, step := 0, 0; at < size; step += 2 {
				kind, count := script[step%len(script)], int(script[(step+1)%len(script)])+1
				for end := min(at+count, size); at < end; at++ {
					tile[at] = [3]byte{byte(uint32(at)*2654435761>>24) >> (kind / 32), tile[max(at-unit, 0)], tile[max(at-rowBytes, 0)]}[kind%3]
				}
			}
			roundTrip(t, e, &tile, uint(unit))
		}
	})
}
