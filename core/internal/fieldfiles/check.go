package fieldfiles

import (
	"context"

	"github.com/clast-rocks/clast/core/internal/forecast"
	"github.com/clast-rocks/clast/core/internal/shard"
	"github.com/clast-rocks/clast/core/internal/workspace"
)

// Check refuses what Write would of a scene and its options, and forecasts the run.
func Check(ctx context.Context, w *workspace.Workspace, o Options) (*forecast.Forecast, error) {
	p, err := planField(w, o)
	if err != nil {
		return nil, err
	}
	if err := w.LoadBedForLists(ctx, p.ground()); err != nil {
		return nil, err
	}
	if p.Job.Field, err = w.OpenField(ctx); err != nil {
		return nil, err
	}
	if err := p.openSinks(); err != nil { // again, now that the files of bodies are read
		return nil, err
	}
	return p.Work().Forecast(w.Threads), nil
}

// CheckShards is Check for a run in shards, and checks the output folder and its disk too.
func CheckShards(ctx context.Context, w *workspace.Workspace, o Options, shards int) (*forecast.Forecast, error) {
	if err := (shard.Shard{Count: shards}).Check(); err != nil {
		return nil, err
	}
	f, err := Check(ctx, w, o)
	if err != nil {
		return nil, err
	}
	if err := w.Claim(Command, o.names()).Check(ctx, w.Dir); err != nil {
		return nil, err
	}
	need := f.DiskBytes
	if len(shard.Find(w.Dir)) == 0 {
		need *= 2 // for the shards, and the files beside them
	}
	return f, w.CheckDisk(need, "", smallerField)
}
