# Boulders with scour pits on a rippled sandy slope, 30 m down, placed in UTM zone 11.
seed: 3
extent: [500000, 3700000, 500040, 3700030]
crs: EPSG:32611
bottom:
  sediment_type: fine_sand
  bed:
    z_m: -30
    slope_deg: 4
    slope_heading_deg: 90
    relief_m: 0.1
    ripples: {height_m: 0.04, wavelength_m: 0.6, heading_deg: 20}
  rocks:
    - {preset: glacial_till, density: 0.3, cluster_density: 0}
    - preset: dropstones
      density: 0.01
      d_min: 1
      scour: {current_speed_ms: 0.8, current_heading_deg: 20, water_depth_m: 30}
