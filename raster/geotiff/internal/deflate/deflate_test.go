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
func roundTrip(t *testing.T, e *Encoder, tile *Tile) (size int) {
	t.Helper()
	stream := bytes.NewReader(e.Append(nil, tile))
	r, err := zlib.NewReader(stream)
	if err != nil {
		t.Fatal(err)
	}
	got, err := io.ReadAll(r)
	want, _ := binary.Append(nil, binary.LittleEndian, tile[:])
	if err != nil || stream.Len() > 0 || !bytes.Equal(got, want) {
		t.Fatalf("%d bytes came back, with %d of the stream unread: %v", len(got), stream.Len(), err)
	}
	return int(stream.Size())
}

func tileOf(word func(i int) uint32) *Tile {
	var tile Tile
	for i := range tile {
		tile[i] = word(i)
	}
	return &tile
}

func TestSizesAreNearTheirEntropy(t *testing.T) {
	random, e := rand.New(rand.NewPCG(1, 2)), new(Encoder)
	const raw = 4 * words
	for _, c := range []struct {
		name string
		word func(i int) uint32
		most int
	}{
		{"zeros", func(int) uint32 { return 0 }, raw / 500},
		{"ones, the largest sums", func(int) uint32 { return 1<<32 - 1 }, raw / 500},
		{"equal rows", func(i int) uint32 { return uint32(i%Side) * 2654435761 }, raw / 90},
		{"noise", func(int) uint32 { return random.Uint32() }, raw * 101 / 100},
		{"four bits a byte", func(int) uint32 { return random.Uint32() & 0x0F0F0F0F }, raw * 52 / 100},
		{"a deep tree", func(int) uint32 { return uint32(bits.TrailingZeros32(random.Uint32())) * 0x01010101 }, raw * 3 / 10},
		{"the most phrases", func(i int) uint32 { return uint32(i / 3) }, raw / 3},
		{"a sample that misleads", func(i int) uint32 { return uint32(min(i%33, 1)) * random.Uint32() }, maxStream},
	} {
		if size := roundTrip(t, e, tileOf(c.word)); size > c.most {
			t.Errorf("%s: %d bytes, want at most %d", c.name, size, c.most)
		}
	}
}

// A script's bytes in turn give a kind of word and how many of them follow.
func FuzzRuns(f *testing.F) {
	everyLength := make([]byte, 0, 1024)
	for n := range 256 {
		everyLength = append(everyLength, 0, byte(n%3), byte(1+n%2), byte(n), 0, 0, byte(2-n%2), byte(n))
	}
	f.Add(everyLength)
	f.Add([]byte{0, 255, 2, 1, 0, 0, 1, 1, 1, 1, 2, 1})
	e := new(Encoder)
	f.Fuzz(func(t *testing.T, script []byte) {
		var tile Tile
		script = append(script, 0, 0)
		for at, step := 0, 0; at < words; step += 2 {
			kind, count := script[step%len(script)], int(script[(step+1)%len(script)])+1
			for end := min(at+count, words); at < end; at++ {
				tile[at] = [3]uint32{uint32(at) * 2654435761 >> (kind / 8), tile[max(at-1, 0)], tile[max(at-Side, 0)]}[kind%3]
			}
		}
		roundTrip(t, e, &tile)
	})
}
