package geotiff

// Room says where a file's tiles belong, for a caller that puts them there itself and then calls
// [ResumeWriter]: their sizes as little-endian uint32 values from one offset, and the tiles, without
// gaps, from the other.
func (l Layout) Room() (sizesAt, tilesAt int64) {
	full := level{l.Grid.Cols, l.Grid.Rows, headerSize}
	return full.sizeAt(0), full.firstTileAt()
}
