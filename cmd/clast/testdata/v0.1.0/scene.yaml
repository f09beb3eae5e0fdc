seed: 11
extent: [500000, 6000000, 500130, 6000001.25]
cell_m: 0.25
crs: EPSG:32611
tolerance_m: 0.1
scatterers_per_m2: 4
bottom:
  bed: {z_m: -20, slope_deg: 1, relief_m: 0.2, ripples: {wavelength_m: 1.5}}
  rocks:
    - preset: dropstones
      label: dropstone
      density: 0.03
      d_min: 0.6
      d_max: 1.2
      scour: {current_heading_deg: 90}
    - {preset: talus, density: 0.04, d_min: 0.4, d_max: 0.9, source_edge: x_max, band_width_m: 40}
    - at: [{x: 500064, y: 6000000.6, length: 1, shape: prismatic, lithology: basalt}]
