# A boulder survey along a cable route, in two-sided side-scan. Boulders of half a metre and more are picked.
seed: 2
extent: [0, 0, 100, 120]
cell_m: 0.08
bottom:
  sediment_type: fine_sand
  bed: {relief_m: 0.08, relief_scale_m: 18}
  patches:
    - {sediment_type: medium_sand, share: 0.3, scale_m: 40, ripples: {height_m: 0.07, wavelength_m: 1.1, heading_deg: 70, irregularity: 0.7}}
    - {sediment_type: medium_sand, share: 0.12, scale_m: 14, roughness_m: 0.015}
  rocks:
    - label: boulder
      label_min_m: 0.5
      shape: broken
      density: 0.05
      d_min: 0.25
      d_max: 2.8
      alpha: 2.5
      burial_min: 0.2
      burial_max: 0.9
      tilt_deg: 10
      patchiness: {scale_m: 25, strength: 1.2}
      exclude: [{path: [[62, 0], [66, 55], [78, 120]], width_m: 8}] # the lane that has been cleared
sonar: {sensor: sidescan, side: both, altitude_m: 6}
