// Peers times clast beside Bullet, Jolt, Qhull, GDAL and its own first release, and scores it against its targets.
// Each side runs in a process of its own, in turns, on the same inputs. "make bench-peers" builds what it needs.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"

	"github.com/clast-rocks/clast/bench/internal/results"
	"github.com/clast-rocks/clast/bench/internal/score"
	"github.com/clast-rocks/clast/internal/simd"
)

func main() {
	log.SetFlags(0)
	var c comparison
	flag.StringVar(&c.clast, "clast", "./clast", "the build of clast to time")
	flag.StringVar(&c.programs, "programs", ".tools", "the `folder` of the programs bullet, jolt, qhull and clast-0.1.0")
	flag.StringVar(&c.gdalPrograms, "gdal", "", "the `folder` of GDAL's programs (default: those on the PATH)")
	flag.IntVar(&c.rounds, "rounds", 5, "turns for most workloads; the shortest get more, and the longest fewer")
	pattern := flag.String("run", "", "score only the workloads that match this `regexp`")
	record := flag.String("record", "", "write every measurement to this `file`")
	backEnds := flag.String("simd", strings.Join(simdBackEnds(), ","), "the `list` of back ends to time")
	flag.Parse()
	c.backEnds = strings.Split(*backEnds, ",")
	if err := c.run(*pattern, *record); err != nil {
		log.Fatal("peers: ", err)
	}
}

// simdBackEnds lists this processor's, the best first. Pure Go counts only where there is no other.
func simdBackEnds() []string {
	list := simd.Available()
	slices.Reverse(list)
	return list[:max(1, len(list)-1)]
}

func (c *comparison) run(pattern, record string) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	chosen, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	targets := slices.DeleteFunc(score.Targets(), func(t score.Target) bool { return !chosen.MatchString(t.Workload) })
	if len(targets) == 0 || c.rounds < 1 {
		return errors.New("nothing to time: -run takes the names of clast bench --list, and -rounds is at least 1")
	}
	if record != "" && pattern != "" {
		return errors.New("a record holds every workload, so leave out -run")
	}
	if c.dir, err = os.MkdirTemp("", "clast-peers-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(c.dir)) }()

	var set results.Set
	if err := c.takeTurns(ctx, targets, &set); err != nil {
		return err
	}
	if err := c.print(score.All(targets, c.backEnds, &set)); err != nil || record == "" {
		return err
	}
	header, err := c.header(ctx)
	if err != nil {
		return err
	}
	return os.WriteFile(record, []byte(header+set.Text()), 0o666)
}

func (c *comparison) print(scores []score.Score) error {
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, row := range score.Table(scores, c.backEnds) {
		fmt.Fprintln(w, strings.Join(row, "\t"))
	}
	missed := slices.DeleteFunc(slices.Clone(scores), score.Score.Holds)
	fmt.Fprintf(w, "\n%d of %d rows miss their must.\n", len(missed), len(scores))
	return w.Flush()
}
