// Package export turns the tiles of a field into files.
//
// Each file has a [Sink]. A tile gives a sink only bytes to append to its streams, and numbers to add
// to its counters. So the streams of consecutive runs of tiles can be joined end to end, and a sink
// need know nothing of threads, resumed runs or shards: package fieldfiles handles those for all.
//
// To add a format, write its Sink in a file of its own, name it in catalogue.go, and list it in
// docs/outputs.md. npy.go is the smallest example.
package export
