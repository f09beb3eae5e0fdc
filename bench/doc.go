// Package bench holds clast's named workloads and measures them. "clast bench" and "go test -bench"
// run the same table, and both print Go's benchmark format.
//
// The programs in its folders build on it: gate compares two commits, peers compares clast with
// Bullet, Qhull and GDAL, and trend prints the history of the record.
package bench
