package settle

import "math"

// FromSeam is how far a point is from the nearest seam of the first level, in its units.
func FromSeam(l *Layout, x, y float64) float64 {
	lv := &l.levels[0]
	_, _, east, north := lv.locate(x, y)
	return (0.5 - max(math.Abs(east-0.5), math.Abs(north-0.5))) * lv.side / lv.unit
}

// SetCacheBytes lets a small field overflow the cache.
func SetCacheBytes(l *Layout, n int) { l.cache.room = n }

// LevelOf is the level of the first group's rocks of some length.
func LevelOf(l *Layout, length float64) (level int) {
	for l.generated[0].reach(length) <= l.levels[level].minReach {
		level++
	}
	return level
}
