package scene

import "github.com/clast-rocks/clast/core/internal/survey"

const MediumSand = mediumSand

// Describing gives options under which any bed file is taken to be as described.
func (o Options) Describing(bed *survey.Description) Options {
	o.described = bed
	return o
}
