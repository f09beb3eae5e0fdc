package export_test

import (
	"fmt"

	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/core/scene"
)

// A sink knows what it will cost before any tile is drawn, and refuses what its file cannot hold.
func ExampleNew() {
	s, err := scene.Parse([]byte("extent: [0, 0, 2000, 2000]"), scene.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	job := &export.Job{Scene: s, Window: s.Grid().Cells()}
	for _, name := range []string{"height.npy", "height.png"} {
		if sink, err := export.New(name, job); err != nil {
			fmt.Printf("%.40s\n", err)
		} else {
			fmt.Printf("%s takes %.1f GB\n", name, sink.Layout().Bytes/1e9)
		}
	}
	// Output:
	// height.npy takes 6.4 GB
	// height.png would be 40000 × 40000 pixels
}
