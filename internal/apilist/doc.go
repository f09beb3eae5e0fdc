// Package apilist holds only a test, which checks docs/api.txt against the module's public API.
// "make api" rewrites that file, so that every change to the API shows in review.
package apilist
