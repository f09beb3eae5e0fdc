// Package run does what the clast command does: it takes a scene to a folder of files, which appear
// whole or not at all.
//
// [Field] writes a field's rasters, tables and meshes, and [Check] forecasts that. A large field can be
// made in shards, which [Merge] joins. [Sonar] writes one sonar image, and [Dataset] many labelled ones.
// [Fit] makes a scene from a list of picked rocks.
//
// If a call fails or its context ends, the folder's files are as they were. Field, Merge and Dataset
// keep the work that they finished out of sight, and the same call goes on from it to the same bytes.
package run
