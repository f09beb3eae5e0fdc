// Package hull takes convex hulls of points. [Quickhull] encloses any cloud, and [NewScan] turns the
// hull of a scanned rock into the body that a field's rocks share.
package hull
