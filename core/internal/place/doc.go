// Package place says which rocks a group has near an area: their ids, positions, sizes, headings and
// burials. A rock is the same whichever area is asked for.
//
// Every pattern is made of patches. A patch is a Poisson process on the unit square, mapped to the
// ground one axis at a time: evenly for a plain field, exponentially across a band, and by the normal
// law round a cluster's parent (Thomas 1949, "A generalization of Poisson's binomial limit for use in
// ecology"). Its count is drawn first, and then dealt out by halving the square again and again, each
// time with a binomial draw keyed by the place. That is exact, numbers the rocks densely, and reaches
// any area in logarithmic time with nothing stored.
//
// A polygon, a weight or patchiness thins a pattern (thinning.go), and an exact count ranks its rocks (count.go).
package place
