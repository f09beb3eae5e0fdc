// Package run takes a scene to a folder of files: it opens the inputs, drives the workers, and
// stages the results, which appear whole or not at all.
//
// A run is a range of tiles, appended in order to a journal of streams. [Field] covers all tiles and
// keeps its journal in the files themselves; after a stop it finds the journal and goes on. A shard
// covers some of the tiles, and [Merge] appends shards where Field appends tiles. All three end in
// the same code, and in the same bytes.
package run
