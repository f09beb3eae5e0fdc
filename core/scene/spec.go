package scene

import "encoding/json"

// Spec is a scene as it is written, key for key. A nil or empty field takes its default.
type Spec struct {
	Seed            uint64      `json:"seed"`
	Extent          *[4]float64 `json:"extent,omitzero"`
	Cell            *float64    `json:"cell_m,omitzero"`
	CRS             string      `json:"crs,omitzero"`
	Contact         string      `json:"contact,omitzero"`
	ZoneGrid        *[2]int     `json:"zone_grid,omitzero"`
	Tolerance       *float64    `json:"tolerance_m,omitzero"` // nil is auto
	ScatterersPerM2 *float64    `json:"scatterers_per_m2,omitzero"`
	Limits          LimitsSpec  `json:"limits,omitzero"`
	Bottom          BottomSpec  `json:"bottom"`
	Sonar           Sonar       `json:"sonar,omitzero"`
}

// LimitsSpec is the written form of [Limits].
type LimitsSpec struct {
	WarnRocks *int64 `json:"warn_rocks,omitzero"`
	MaxRocks  *int64 `json:"max_rocks,omitzero"`
}

// BottomSpec is the ground and what lies on it.
type BottomSpec struct {
	Sediment string      `json:"sediment_type,omitzero"`
	Bed      BedSpec     `json:"bed,omitzero"`
	Patches  []PatchSpec `json:"patches,omitzero"`
	Rocks    []GroupSpec `json:"rocks,omitzero"`
}

// BedSpec is the written form of [Bed].
type BedSpec struct {
	File         string   `json:"file,omitzero"`
	PositiveDown *bool    `json:"positive_down,omitzero"`
	ZScale       *float64 `json:"z_scale,omitzero"`

	Z            *float64     `json:"z_m,omitzero"`
	Slope        *float64     `json:"slope_deg,omitzero"`
	SlopeHeading *float64     `json:"slope_heading_deg,omitzero"`
	Relief       *float64     `json:"relief_m,omitzero"`
	ReliefScale  *float64     `json:"relief_scale_m,omitzero"`
	Ripples      *RipplesSpec `json:"ripples,omitzero"`
}

// RipplesSpec is the written form of [Ripples].
type RipplesSpec struct {
	Height       *float64 `json:"height_m,omitzero"`
	Wavelength   *float64 `json:"wavelength_m,omitzero"`
	Heading      *float64 `json:"heading_deg,omitzero"`
	Irregularity *float64 `json:"irregularity,omitzero"`
}

// GroupSpec is the written form of a [Group]. A nil or empty field takes the preset's value.
type GroupSpec struct {
	Preset string  `json:"preset,omitzero"`
	Label  string  `json:"label,omitzero"`
	Seed   *uint64 `json:"seed,omitzero"`

	Labelled *bool    `json:"labelled,omitzero"`
	LabelMin *float64 `json:"label_min_m,omitzero"`

	BBox    *[4]float64   `json:"bbox,omitzero"`
	Polygon *OutlineSpec  `json:"polygon,omitzero"`
	Zones   [][2]int      `json:"zones,omitzero"`
	Exclude []ExcludeSpec `json:"exclude,omitzero"`
	Weight  *WeightSpec   `json:"weight,omitzero"`
	Slope   *[2]float64   `json:"slope_deg,omitzero"`
	File    string        `json:"file,omitzero"`
	At      []RockSpec    `json:"at,omitzero"`

	Density               *float64        `json:"density,omitzero"`
	Count                 *int64          `json:"count,omitzero"`
	Cover                 *float64        `json:"cover,omitzero"`
	Thickness             *float64        `json:"thickness_m,omitzero"`
	Sizes                 *SizesSpec      `json:"sizes,omitzero"`
	DMin                  *float64        `json:"d_min,omitzero"`
	DMax                  *float64        `json:"d_max,omitzero"`
	Alpha                 *float64        `json:"alpha,omitzero"`
	ClusterDensity        *float64        `json:"cluster_density,omitzero"`
	ClusterScale          *float64        `json:"cluster_scale_m,omitzero"`
	SourceEdge            string          `json:"source_edge,omitzero"`
	BandWidth             *float64        `json:"band_width_m,omitzero"`
	SizeGrowsWithDistance *bool           `json:"size_grows_with_distance,omitzero"`
	Patchiness            *PatchinessSpec `json:"patchiness,omitzero"`

	Lithology        string       `json:"lithology,omitzero"`
	Shape            string       `json:"shape,omitzero"`
	ShapeFile        string       `json:"shape_file,omitzero"`
	MeshFiles        []string     `json:"mesh_files,omitzero"`
	Upright          bool         `json:"upright,omitzero"`
	UpAxis           string       `json:"up_axis,omitzero"`
	WidthRatio       *[2]float64  `json:"width_ratio,omitzero"`
	HeightRatio      *[2]float64  `json:"height_ratio,omitzero"`
	BurialMin        *float64     `json:"burial_min,omitzero"`
	BurialMax        *float64     `json:"burial_max,omitzero"`
	Heading          *HeadingSpec `json:"heading_deg,omitzero"`
	HeadingSpread    *float64     `json:"heading_spread_deg,omitzero"`
	Tilt             *float64     `json:"tilt_deg,omitzero"`
	Imbrication      *float64     `json:"imbrication_deg,omitzero"`
	TSOffsetDB       *float64     `json:"ts_offset_db,omitzero"`
	SpecularFraction *float64     `json:"specular_fraction,omitzero"`

	Scour         *ScourSpec `json:"scour,omitzero"`
	ScourDMin     *float64   `json:"scour_d_min,omitzero"`
	ScourMaxRocks *int64     `json:"scour_max_rocks,omitzero"`
}

// ScourSpec is the written form of [Scour]. Giving one turns scour on, unless Enabled says not.
type ScourSpec struct {
	Enabled    *bool    `json:"enabled,omitzero"`
	Speed      *float64 `json:"current_speed_ms,omitzero"`
	Heading    *float64 `json:"current_heading_deg,omitzero"`
	Sediment   string   `json:"sediment_type,omitzero"`
	WaterDepth *float64 `json:"water_depth_m,omitzero"`
	DepthRatio *float64 `json:"depth_ratio,omitzero"`
}

// RockSpec is the written form of a [Listed] rock. X, Y and Length are required.
type RockSpec struct {
	X             *float64 `json:"x,omitzero"`
	Y             *float64 `json:"y,omitzero"`
	Length        *float64 `json:"length,omitzero"`
	Width         *float64 `json:"width,omitzero"`
	Height        *float64 `json:"height,omitzero"`
	Heading       *float64 `json:"heading_deg,omitzero"`
	TiltAlong     *float64 `json:"tilt_along_deg,omitzero"`
	TiltAcross    *float64 `json:"tilt_across_deg,omitzero"`
	Burial        *float64 `json:"burial,omitzero"`
	Sink          *float64 `json:"sink_m,omitzero"`
	ExposedHeight *float64 `json:"exposed_height,omitzero"`
	Shape         string   `json:"shape,omitzero"`
	Lithology     string   `json:"lithology,omitzero"`
	BodySeed      *uint32  `json:"body_seed,omitzero"`

	Z       *float64 `json:"z,omitzero"`
	QX      *float64 `json:"qx,omitzero"`
	QY      *float64 `json:"qy,omitzero"`
	QZ      *float64 `json:"qz,omitzero"`
	QW      *float64 `json:"qw,omitzero"`
	RestsOn string   `json:"rests_on,omitzero"`

	Label            string   `json:"label,omitzero"`
	TSOffsetDB       *float64 `json:"ts_offset_db,omitzero"`
	SpecularFraction *float64 `json:"specular_fraction,omitzero"`
}

// HeadingSpec is a group's heading_deg: a number of degrees, or the word "uniform".
type HeadingSpec struct {
	Degrees float64
	Uniform bool
}

const uniform = "uniform"

// MarshalJSON writes the number or the word.
func (h HeadingSpec) MarshalJSON() ([]byte, error) {
	if h.Uniform {
		return json.Marshal(uniform)
	}
	return json.Marshal(h.Degrees)
}

// UnmarshalJSON reads the number or the word.
func (h *HeadingSpec) UnmarshalJSON(data []byte) error {
	*h = HeadingSpec{Uniform: string(data) == `"`+uniform+`"`}
	if h.Uniform {
		return nil
	}
	return json.Unmarshal(data, &h.Degrees)
}
