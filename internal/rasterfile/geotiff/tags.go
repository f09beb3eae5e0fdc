package geotiff

// TIFF tags.
const (
	tagSubfileType     = 254
	tagWidth           = 256
	tagHeight          = 257
	tagBitsPerSample   = 258
	tagCompression     = 259
	tagPhotometric     = 262
	tagFillOrder       = 266
	tagStripOffsets    = 273
	tagSamplesPerPixel = 277
	tagRowsPerStrip    = 278
	tagStripSizes      = 279
	tagPlanar          = 284
	tagPredictor       = 317
	tagTileWidth       = 322
	tagTileHeight      = 323
	tagTileOffsets     = 324
	tagTileSizes       = 325
	tagExtraSamples    = 338
	tagSampleFormat    = 339
	tagPixelScale      = 33550
	tagTiepoint        = 33922
	tagTransformation  = 34264
	tagGeoKeys         = 34735
	tagGeoDoubles      = 34736
	tagGeoText         = 34737
	tagGDALMetadata    = 42112
	tagGDALNodata      = 42113
)

// Types of a tag's values.
const (
	typeByte   = 1
	typeText   = 2
	typeShort  = 3
	typeLong   = 4
	typeDouble = 12
	typeLong8  = 16
)

// Bits of tagSubfileType.
const (
	subfileOverview = 1
	subfileMask     = 4
)

// Values of tagPhotometric. Those above photometricGrey are colours.
const (
	photometricGrey    = 1
	photometricPalette = 3
)

// fillFromLowBit is the value of tagFillOrder for blocks in which each byte has its bits reversed.
const fillFromLowBit = 2

// Values of tagExtraSamples.
const (
	extraPremultipliedAlpha = 1
	extraAlpha              = 2
)

// Values of tagCompression.
const (
	schemeNone       = 1
	schemeLZW        = 5
	schemeDeflate    = 8
	schemePackBits   = 32773
	schemeOldDeflate = 32946
	schemeZstd       = 50000
)

// Values of tagSampleFormat.
const (
	formatUnsigned = 1
	formatSigned   = 2
	formatFloat    = 3
)

// Values of tagPredictor.
const (
	predictorNone    = 1
	predictorInteger = 2
	predictorFloat   = 3
)
