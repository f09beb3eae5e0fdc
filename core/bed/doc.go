// Package bed is the ground that rocks lie on: a continuous height function, generated or read from
// a survey.
package bed
