// Package sonar draws a field as a synthetic-aperture or side-scan sonar shows it, and labels the rocks
// that show. The model works in the image domain and is uncalibrated: it has line-of-sight shadows,
// Lambert and specular echoes, layover, texture and coherent speckle, but no waveforms or beamforming.
//
// A [Pass] is the geometry of one image, an [Imager] joins that to a field, and a [Worker] draws
// the image strip by strip. Each row is one profile at right angles to the track, and the field is
// drawn straight onto the track's grid. A pixel depends on the scene and its place alone, so strips
// may be drawn in any order. Package run writes images and data sets to files.
//
// A profile has a sample of the ground's height in each cell, and a piece is the straight surface
// between two neighbouring samples. A piece that the sensor sees sends back an echo, which lands on
// the pixels at its range: nearer the track than the piece itself, if that is raised. A gap is the
// range between two visible pieces, on which no echo lands. It shows as a shadow.
package sonar
