package sprite

// Look is what all the stones of a picture share. The zero Look is river stones at noon.
type Look struct {
	Sun   Sun
	Pitch float64 // degrees by which the camera looks down, from 10 to 90; 35 if 0
	Shape string  // "river" if empty, or a family of boulders, such as "angular"
	// Wet darkens stones from the foot up and makes them glint, and Moss grows on them. Both run from 0 to 1.
	Wet, Moss float64
}

// Sun is where the light comes from, in degrees. Azimuth runs clockwise from up the screen, so 270
// is from the left. The zero Sun is noon: 58° up, on the left and a little behind the stones.
type Sun struct{ Azimuth, Elevation float64 }

// Golden is a low sun on the left.
func Golden() Sun { return Sun{270, 32} }
