// Package bench holds clast's named workloads and measures them. "clast bench" and "go test -bench"
// run the same table, and both print Go's benchmark format.
//
// The programs in its folders build on it: gate compares two commits, peers compares clast with
// Bullet, Qhull and GDAL, publish puts the record of that in the manual, and trend prints its history.
package bench
