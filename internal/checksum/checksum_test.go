package checksum

import (
	"context"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"
)

func want(data []byte) Sum { return Sum(crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli))) }

func TestWritesInAnyOrderGiveTheFilesChecksum(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SliceOfN(rapid.Byte(), 0, 40).Draw(t, "file")
		var spans Spans
		for range rapid.IntRange(0, 12).Draw(t, "writes") {
			at := rapid.IntRange(0, len(data)).Draw(t, "at")
			part := rapid.SliceOfN(rapid.Byte(), 0, len(data)-at).Draw(t, "bytes")
			copy(data[at:], part)
			spans.Add(int64(at), int64(len(part)), Of(part))
		}
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := spans.Complete(context.Background(), path, 2); err != nil || got != want(data) {
			t.Fatalf("got %v and %v, want %v", got, err, want(data))
		}
	})
}

func TestOnlyWhatIsUnknownIsRead(t *testing.T) {
	path, data := filepath.Join(t.TempDir(), "file"), make([]byte, 9<<20+5)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	var spans Spans
	spans.Add(7, 1000, Of(data[7:1007]))
	sum := want(data)
	clear(data[7:1007])
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	if got, err := spans.Complete(t.Context(), path, 3); err != nil || got != sum {
		t.Errorf("got %v and %v, want %v", got, err, sum)
	}
}
