// Publish rewrites the costs in docs/performance.md, its chart, and the scores in bench/README.md, from the
// record. "make record" runs it after taking a new one.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/clast-rocks/clast/bench/internal/results"
	"github.com/clast-rocks/clast/bench/internal/score"
)

const (
	manual     = "docs/performance.md"
	scoreboard = "bench/README.md"
	picture    = "docs/pictures/peers.png"
	// The figures stand between these lines of a page.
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
	method := os.Expand("Measured by `make record` on $cpu with $cores cores, under $goos and $go. Rounds: $rounds.\n"+
		"The peers are Bullet $bullet, Jolt $jolt, Qhull $qhull and GDAL $gdal.\n\n", func(key string) string { return set.Config[key] })
	return errors.Join(
		rewrite(manual, method+markdown(score.Costs(scores, &set))),
		rewrite(scoreboard, markdown(score.Table(scores, set.BackEnds()))),
		saveChart(picture, scores),
	)
}

func rewrite(page, figures string) error {
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(text), begin)
	_, after, ok := strings.Cut(rest, end)
	if !ok {
		return fmt.Errorf("%s lacks the lines %q and %q", page, begin, end)
	}
	return os.WriteFile(page, []byte(before+begin+"\n"+figures+"\n"+end+after), 0o666)
}

func markdown(table [][]string) string {
	var text strings.Builder
	for i, row := range table {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			text.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return text.String()
}
