package geotiff

import (
	"bufio"
	"io"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/image/tiff/lzw"
)

// greatestRatio says, for each scheme that can be read, how many bytes one stored byte can stand for.
func greatestRatio(scheme uint16) int64 {
	return map[uint16]int64{schemeNone: 1, schemePackBits: 64, schemeDeflate: 1032, schemeLZW: 4096, schemeZstd: 1 << 16}[scheme]
}

// expander undoes compression, keeping its decoders from one block to the next.
type expander struct {
	block   *bufio.Reader
	deflate io.ReadCloser
	zstd    *zstd.Decoder
}

// open returns the expanded bytes of a block. They are valid until the next call.
func (x *expander) open(scheme uint16, block io.Reader) (r io.Reader, err error) {
	if x.block == nil {
		x.block = bufio.NewReaderSize(nil, 1<<16)
	}
	x.block.Reset(block)
	switch scheme {
	case schemeDeflate:
		if reusable, ok := x.deflate.(zlib.Resetter); ok {
			return x.deflate, reusable.Reset(x.block, nil)
		}
		x.deflate, err = zlib.NewReader(x.block)
		return x.deflate, err
	case schemeZstd:
		if x.zstd != nil {
			return x.zstd, x.zstd.Reset(x.block)
		}
		const windowOfLevel22 = 1 << 27
		x.zstd, err = zstd.NewReader(x.block, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(windowOfLevel22))
		return x.zstd, err
	case schemeLZW:
		return lzw.NewReader(x.block, lzw.MSB, 8), nil
	case schemePackBits:
		return &packBits{packed: x.block}, nil
	default:
		return x.block, nil
	}
}

// packBits expands the run-length scheme of TIFF 6.0, section 9.
type packBits struct {
	packed  *bufio.Reader
	run     [128]byte
	pending []byte
}

func (p *packBits) Read(dst []byte) (int, error) {
	for len(p.pending) == 0 {
		header, err := p.packed.ReadByte()
		switch n := int(int8(header)); {
		case err != nil || n == -128:
		case n >= 0:
			p.pending = p.run[:n+1]
			_, err = io.ReadFull(p.packed, p.pending)
		default:
			p.pending = p.run[:1-n]
			p.run[0], err = p.packed.ReadByte()
			for i := range p.pending {
				p.pending[i] = p.run[0]
			}
		}
		if err != nil {
			return 0, err
		}
	}
	n := copy(dst, p.pending)
	p.pending = p.pending[n:]
	return n, nil
}
