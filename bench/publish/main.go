// Publish rewrites the figures of docs/performance.md, and its chart, from the record. "make record"
// runs it after taking a new one.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/clast-rocks/clast/bench/internal/results"
	"github.com/clast-rocks/clast/bench/internal/score"
)

const (
	page    = "docs/performance.md"
	picture = "docs/pictures/peers.png"
	// The figures stand between these lines of the page.
	begin, end = "<!-- make record writes from here -->\n", "<!-- to here -->\n"
)

func main() {
	log.SetFlags(0)
	if err := publish(); err != nil {
		log.Fatal("publish: ", err)
	}
}

func publish() error {
	record, err := os.ReadFile(results.Record)
	if err != nil {
		return err
	}
	var set results.Set
	if err := set.Add(record); err != nil {
		return err
	}
	scores := score.All(score.Targets(), set.BackEnds(), &set)

	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(text), begin)
	_, after, ok := strings.Cut(rest, end)
	if !ok {
		return fmt.Errorf("%s lacks the lines %q and %q", page, begin, end)
	}
	if err := os.WriteFile(page, []byte(before+begin+figures(&set, scores)+end+after), 0o666); err != nil {
		return err
	}
	return saveChart(picture, scores)
}

func figures(set *results.Set, scores []score.Score) string {
	var text strings.Builder
	text.WriteString(os.Expand("\nMeasured by `make record` on $cpu with $cores cores, under $goos and $go. Rounds: $rounds.\n"+
		"The peers are Bullet $bullet, Jolt $jolt, Qhull $qhull and GDAL $gdal.\n\n", func(key string) string { return set.Config[key] }))
	for i, row := range score.Table(scores, set.BackEnds()) {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			text.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return text.String() + "\n"
}
