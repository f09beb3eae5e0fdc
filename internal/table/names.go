package table

import "strings"

// Quantity is what a column can hold.
type Quantity uint8

// The quantities of beds, point files and rock lists.
const (
	X Quantity = iota
	Y
	Longitude
	Latitude
	Z
	Length
	Width
	Height
	ExposedHeight
	Sink
	Heading
	Burial
	Shape
	Lithology
	BodySeed
	Label
	TSOffset
	SpecularFraction
	CentreZ
	QX
	QY
	QZ
	QW
	RestsOn
	TiltAlong
	TiltAcross
	BodyFormat
)

// String is the quantity's own name, which is its key in a scene.
func (q Quantity) String() string { return vocabulary[q].own[0] }

// dimension is the kind of unit that a quantity is measured in.
type dimension uint8

const (
	plain dimension = iota // a level or text
	ratio
	distance
	angle
)

// naming is the ways to name a quantity, each as words joined by underscores. Where several columns
// name one quantity, its own name comes before a usual one, and that before a loose one.
type naming struct {
	dimension         dimension
	own, usual, loose []string
	before, after     []string // words that may stand round a name without changing its meaning
}

func list(words ...string) []string { return strings.Fields(strings.Join(words, " ")) }

const (
	ofRock     = "target contact boulder rock stone clast grain object feature estimated est measured approx max maximum"
	ofPosition = "point pt vertex node coord coords coordinate coordinates koordinate pos position location centre center centroid " +
		"grid map local world projected proj corrected gps gnss decimal"
	ofBed = "bed seabed seafloor sea floor bottom ground surface terrain water bathy mean avg average median"
	// A datum's name may run on in digits, as in wgs84, utm32n or EPSG:25832.
	horizontalDatums = "utm zone wgs etrs nad ed gda mga osgb bng nztm rd epsg"
	verticalDatums   = "msl amsl asl mllw mlw mlws mhw mhhw lat cd chart datum navd ngvd egm odn od aod nap nhn nn ahd dvr lwd sea level " +
		"ellipsoid ellipsoidal orthometric geoid positive negative up down above below rel relative to re"

	roundPosition = ofRock + " " + ofPosition + " " + horizontalDatums
)

// depthNames are the names of Z that count downward.
const depthNames = "depth depths waterdepth deptho sounding soundings tiefe tiefen wassertiefe profondeur profundidad profundidade " +
	"profondità profondita diepte waterdiepte dybde dyp vanddybde djup vattendjup syvyys dýpi głębokość glebokosc глубина 水深 수심"

var vocabulary = [...]naming{
	X: {
		dimension: distance, own: list("x"), loose: list("e"),
		usual:  list("easting eastings east xcoord xpos xs px points_0 utmx utme ost øst öst oost est ostwert rechtswert este"),
		before: list(roundPosition), after: list(roundPosition, "x e east easting"),
	},
	Y: {
		dimension: distance, own: list("y"), loose: list("n"),
		usual:  list("northing northings north ycoord ypos ys py points_1 utmy utmn nord noord nordwert hochwert norte"),
		before: list(roundPosition), after: list(roundPosition, "y n north northing"),
	},
	Longitude: {
		dimension: angle, own: list("longitude"), usual: list("lon long lng longitud x_lon x_longitude"),
		before: list(roundPosition), after: list(roundPosition, "east e x"),
	},
	Latitude: {
		dimension: angle, own: list("latitude"), usual: list("lat latitud y_lat y_latitude"),
		before: list(roundPosition), after: list(roundPosition, "north n y"),
	},
	Z: {
		dimension: distance, own: list("z"),
		usual: list("elevation elev height altitude alt bathymetry bathy topography topo zcoord zpos zs pz points_2",
			"höhe hoehe hoogte cota", depthNames),
		loose:  list("h el level rl value values val band band1 band_1 grid_code gridcode dem dtm"),
		before: list(ofPosition, ofBed, verticalDatums), after: list(ofPosition, horizontalDatums, verticalDatums, "value mean avg median z elevation height depth"),
	},
	Length: {
		dimension: distance, own: list("length"), loose: list("l diameter size"),
		usual:  list("len long_axis major_axis a_axis major_axis_length länge laenge longueur lengte"),
		before: list(ofRock), after: list(ofRock),
	},
	Width: {
		dimension: distance, own: list("width"), loose: list("w"),
		usual:  list("breadth wid intermediate_axis b_axis breite largeur breedte"),
		before: list(ofRock), after: list(ofRock),
	},
	Height: {
		dimension: distance, own: list("height"), loose: list("h"),
		usual:  list("hgt ht thickness c_axis höhe hoehe hauteur hoogte"),
		before: list(ofRock), after: list(ofRock),
	},
	ExposedHeight: {
		dimension: distance, own: list("exposed_height"),
		usual: list("height_exposed proud_height height_proud protrusion protrusion_height",
			"height_above_bed height_above_seabed height_above_seafloor height_above_bottom height_above_ground"),
		before: list(ofRock), after: list(ofRock),
	},
	Sink: {dimension: distance, own: list("sink"), usual: list("burial_depth"), before: list(ofRock)},
	Heading: {
		dimension: angle, own: list("heading"), usual: list("orientation azimuth"),
		before: list(ofRock, "long major axis"), after: list(ofRock, "true grid clockwise cw from north n t"),
	},
	Burial:           {dimension: ratio, own: list("burial")},
	Shape:            {own: list("shape")},
	Lithology:        {own: list("lithology")},
	BodySeed:         {own: list("body_seed")},
	Label:            {own: list("label")},
	TSOffset:         {own: list("ts_offset"), after: list("db")},
	SpecularFraction: {dimension: ratio, own: list("specular_fraction")},

	// CentreZ is a rock's own z. It has none of the names of Z, which in a rock list are the bed's or a size.
	CentreZ: {dimension: distance, own: list("z"), usual: list("zcoord zpos pz"), before: list(roundPosition), after: list(roundPosition, verticalDatums)},
	QX:      {own: list("qx"), usual: list("q_x quat_x quaternion_x")},
	QY:      {own: list("qy"), usual: list("q_y quat_y quaternion_y")},
	QZ:      {own: list("qz"), usual: list("q_z quat_z quaternion_z")},
	QW:      {own: list("qw"), usual: list("q_w quat_w quaternion_w")},
	RestsOn: {own: list("rests_on")},

	TiltAlong:  {dimension: angle, own: list("tilt_along")},
	TiltAcross: {dimension: angle, own: list("tilt_across")},
	BodyFormat: {own: list("body_format")},
}

// Unit is a unit of distance or of angle, or [Percent]. The zero value stands for none.
type Unit struct {
	Name            string
	Metres, Degrees float64 // its size, if it measures the one or the other
}

// The units that a CRS may have.
var (
	Metre      = Unit{Name: "m", Metres: 1}
	Foot       = Unit{Name: "ft", Metres: 0.3048}
	SurveyFoot = Unit{Name: "ftUS", Metres: 1200.0 / 3937}
	Degree     = Unit{Name: "deg", Degrees: 1}
)

// Percent is the unit of a ratio that counts hundredths.
var Percent = Unit{Name: "%"}

var units = []struct {
	Unit
	spellings []string
}{
	{Metre, list("m metre metres meter meters metern mètre mètres metro metros metri mtr mtrs")},
	{Unit{Name: "km", Metres: 1000}, list("km kilometre kilometres kilometer kilometers")},
	{Unit{Name: "dm", Metres: 0.1}, list("dm decimetre decimetres decimeter decimeters")},
	{Unit{Name: "cm", Metres: 0.01}, list("cm centimetre centimetres centimeter centimeters")},
	{Unit{Name: "mm", Metres: 0.001}, list("mm millimetre millimetres millimeter millimeters")},
	{Unit{Name: "µm", Metres: 1e-6}, list("µm μm um micron microns")},
	{Foot, list("ft foot feet ift")},
	{SurveyFoot, list("ftus usft sft")},
	{Unit{Name: "in", Metres: 0.0254}, list("in inch inches")},
	{Unit{Name: "yd", Metres: 0.9144}, list("yd yds yard yards")},
	{Unit{Name: "fathoms", Metres: 1.8288}, list("fathom fathoms fm fms ftm fath")},
	{Percent, list("% percent pct")},
	{Degree, list("° deg degs degree degrees dd")},
	{Unit{Name: "rad", Degrees: 57.29577951308232}, list("rad radian radians")},
	{Unit{Name: "gon", Degrees: 0.9}, list("gon gons")},
}
