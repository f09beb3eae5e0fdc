seed: 11
extent: [500000, 6000000, 500130, 6000001.25]
cell_m: 0.25
crs: EPSG:32611
zone_grid: [2, 2]
tolerance_m: 0.1
scatterers_per_m2: 4
limits:
  warn_rocks: 50000000
  max_rocks: 200000000
bottom:
  sediment_type: medium_sand
  bed:
    z_m: -20
    slope_deg: 1
    slope_heading_deg: 0
    relief_m: 0.2
    relief_scale_m: 10
    ripples:
      height_m: 0.04
      wavelength_m: 1.5
      heading_deg: 0
  rocks:
    - preset: dropstones
      label: dropstone
      bbox: [500000, 6000000, 500130, 6000001.25]
      density: 0.03
      d_min: 0.6
      d_max: 1.2
      alpha: 2.3
      cluster_density: 0
      cluster_scale_m: 0
      source_edge: none
      lithology: granite
      shape: rounded
      burial_min: 0.4
      burial_max: 0.8
      heading_deg: uniform
      scour:
        enabled: true
        current_speed_ms: 0.6
        current_heading_deg: 90
        sediment_type: medium_sand
        water_depth_m: 20
        depth_ratio: 0.5
      scour_d_min: 0.5
      scour_max_rocks: 500
    - preset: talus
      label: rock
      bbox: [500000, 6000000, 500130, 6000001.25]
      density: 0.04
      d_min: 0.4
      d_max: 0.9
      alpha: 2.5
      cluster_density: 0
      cluster_scale_m: 0
      source_edge: x_max
      band_width_m: 40
      size_grows_with_distance: false
      lithology: basalt
      shape: angular
      burial_min: 0
      burial_max: 0.2
      heading_deg: uniform
      scour:
        enabled: false
    - label: rock
      at:
        - x: 500064
          y: 6000000.6
          length: 1
          shape: prismatic
          lithology: basalt
      lithology: granite
      burial_min: 0
      burial_max: 0
      heading_deg: uniform
      scour:
        enabled: false

# Expect about 12 rocks on 2,600 cells: 14 kB of files, and roughly a second or less on 2 threads.
# The grid is 520 × 5, and the run needs about 35 kB of disk:
#   height.tif        6.7 kB
#   preview.png       3.9 kB
#   rock_id.tif       1.6 kB
#   rocks.csv         1.7 kB
