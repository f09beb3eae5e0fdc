package geotiff

// predictRow applies the floating-point predictor to a row of a tile: the cells' bytes are laid out
// in four planes, most significant first, and each byte becomes its difference from the one before.
func predictRow(dst *[4 * TileSize]byte, row *[TileSize]uint32) {
	before := row[TileSize-1] >> 8 // each plane carries on from the end of the plane above
	for i, cell := range row {
		dst[i] = byte(cell>>24) - byte(before>>24)
		dst[TileSize+i] = byte(cell>>16) - byte(before>>16)
		dst[2*TileSize+i] = byte(cell>>8) - byte(before>>8)
		dst[3*TileSize+i] = byte(cell) - byte(before)
		before = cell
	}
}

// unpredictFloats undoes the floating-point predictor on a row of values of the given size, each
// pixel having samples of them. It spoils row, and leaves little-endian values in dst.
func unpredictFloats(dst, row []byte, size, samples int) {
	for i := samples; i < len(row); i++ {
		row[i] += row[i-samples]
	}
	count := len(row) / size
	for plane := range size {
		for i, b := range row[plane*count:][:count] {
			dst[i*size+size-1-plane] = b
		}
	}
}
