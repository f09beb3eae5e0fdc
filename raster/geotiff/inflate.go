package geotiff

import (
	"io"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
)

// expander undoes compression, keeping its decoders from one block to the next.
type expander struct {
	deflate io.ReadCloser
	zstd    *zstd.Decoder
}

// open returns the expanded bytes of a block. They are valid until the next call.
func (x *expander) open(scheme uint16, block io.Reader) (r io.Reader, err error) {
	switch scheme {
	case schemeDeflate:
		if reusable, ok := x.deflate.(zlib.Resetter); ok {
			return x.deflate, reusable.Reset(block, nil)
		}
		x.deflate, err = zlib.NewReader(block)
		return x.deflate, err
	case schemeZstd:
		if x.zstd != nil {
			return x.zstd, x.zstd.Reset(block)
		}
		x.zstd, err = zstd.NewReader(block, zstd.WithDecoderConcurrency(1))
		return x.zstd, err
	default:
		return block, nil
	}
}
