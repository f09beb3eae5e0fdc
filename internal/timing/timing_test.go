package timing

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestStagesSumOverWatches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, ledger := With(t.Context())
		for _, w := range []*Watch{NewWatch(ctx), NewWatch(ctx), NewWatch(t.Context())} {
			w.Enter("place")
			time.Sleep(time.Second)
			w.Enter("draw")
			time.Sleep(3 * time.Second)
			w.Stop()
			time.Sleep(time.Hour)
		}
		got, _ := ledger.Totals()
		if diff := cmp.Diff([]Stage{{"place", 2 * time.Second}, {"draw", 6 * time.Second}}, got); diff != "" {
			t.Error(diff)
		}
	})
}
