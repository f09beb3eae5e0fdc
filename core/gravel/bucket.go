package gravel

import "github.com/clast-rocks/clast/core/internal/pixelart"

// bucketWidths are the widths to which stones are rounded, so that they share sprites.
var bucketWidths = [...]int{
	pixelart.MinGranule, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 21, 24, 27, 31, 35, 40, 45, 51, 58, 65, 74, 83, 94, 106,
	120, 136, 153, 173, 196, 221, 250, 283, 319, 361, 408, 461, pixelart.MaxWidth,
}

// appendBuckets gives the nearest bucket for the middle of each half pixel of width, up to the widest.
func appendBuckets(buckets []uint8, widest float64) []uint8 {
	nearest := 0
	for half := range int(2*widest) + 2 {
		for nearest+1 < len(bucketWidths) && half >= bucketWidths[nearest]+bucketWidths[nearest+1] {
			nearest++
		}
		buckets = append(buckets, uint8(nearest))
	}
	return buckets
}

// bucket rounds a width to the nearest for which there are sprites.
func (l *layout) bucket(width fixed) (bucket uint8, rounded int16) {
	bucket = l.buckets[min((2*width).floor(), len(l.buckets)-1)]
	return bucket, int16(bucketWidths[bucket])
}

func (l *layout) bucketCount() int { return int(l.buckets[len(l.buckets)-1]) + 1 }
