package survey

import (
	"fmt"
	"image"
	"testing"
)

func TestCacheDropsTheBlockUsedLongestAgo(t *testing.T) {
	var read []int
	c := recentBlocks{capacity: 2, byCorner: map[image.Point]cachedBlock{}, read: func(corner image.Point) (*block, error) {
		read = append(read, corner.X)
		return &block{}, nil
	}}
	for _, x := range []int{1, 2, 1, 3, 1, 2} {
		if _, err := c.get(image.Pt(x, 0)); err != nil {
			t.Fatal(err)
		}
	}
	if fmt.Sprint(read) != "[1 2 3 2]" {
		t.Errorf("read %v", read)
	}
}
