// Package bench holds clast's named workloads and measures them. "clast bench" and "go test -bench"
// run the same table, and both print Go's benchmark format.
//
// The programs in its folders build on it: gate compares two commits, peers compares clast with
// Bullet, Jolt, Qhull, GDAL and its first release, publish copies those figures from record.txt into the
// manual and README.md, and trend prints that file's history.
package bench
