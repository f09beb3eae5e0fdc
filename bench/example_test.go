package bench_test

import (
	"context"
	"fmt"
	"log"

	"github.com/clast-rocks/clast/bench"
)

func Example() {
	for _, w := range bench.Workloads() {
		if w.Name == "Hull/sphere/points=100" {
			result, err := w.Measure(context.Background())
			if err != nil {
				log.Fatal(err)
			}
			fmt.Println(result.Value("vertices/op")/result.Value("rocks/op"), "vertices in each hull")
		}
	}
	// Output: 100 vertices in each hull
}
