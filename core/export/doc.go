// Package export turns the tiles of a field into files.
//
// A program that calls package run needs only [Names], [Defaults] and [Options].
//
// Each file has a [Sink]. All that a sink gathers is bytes that tiles append to its streams, and
// counters that tiles add to. So the streams of consecutive runs of tiles can be joined end to end,
// and threads, resumed runs and shards need nothing of a sink: package run does that for them all.
package export
