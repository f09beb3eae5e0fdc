package run

import (
	"cmp"
	"context"
)

// Check does all that [Field] does to refuse a scene or its options, and forecasts the run. It
// computes no tile and does not look at the output folder.
func Check(ctx context.Context, o FieldOptions) (*Forecast, error) {
	o, err := o.resolved()
	if err != nil {
		return nil, err
	}
	src, err := openSource(ctx, o.Scene)
	if err != nil {
		return nil, err
	}
	defer src.close()
	p, err := planField(o, src)
	if err != nil {
		return nil, err
	}
	f, err := src.newField(ctx)
	if err != nil {
		return nil, err
	}
	for _, note := range f.Notes() {
		o.Note(note)
	}
	return p.forecast(o.Threads), nil
}

// CheckShards is [Check] for a run that is about to be made in shards. It also refuses what the
// output folder would, and a disk without room for the shards and the files beside them.
func CheckShards(ctx context.Context, o FieldOptions, shards int) (*Forecast, error) {
	o, err := o.resolved()
	if err := cmp.Or(err, Shard{Count: shards}.check()); err != nil {
		return nil, err
	}
	f, err := Check(ctx, o)
	if err != nil {
		return nil, err
	}
	if _, err := fieldClaim(o.Write, o.Scene.Files()).Check(o.Dir); err != nil {
		return nil, err
	}
	need := f.DiskBytes
	if len(findShards(o.Dir)) == 0 {
		need *= 2
	}
	return f, o.checkDisk(need, "")
}
