# The foot of a scree slope, a gravel bar, and boulders on rippled sand. `--write view.png` shows it.
seed: 4
extent: [0, 0, 8, 5.5]
cell_m: 0.01
bottom:
  bed: {relief_m: 0.03, relief_scale_m: 3, ripples: {height_m: 0.04, wavelength_m: 0.3, heading_deg: 100}}
  rocks:
    - {preset: scree, bbox: [0, 2.5, 8, 5.5], source_edge: y_max, band_width_m: 0.6, thickness_m: 0.22, sizes: {d50_m: 0.2, d84_m: 0.33}}
    - preset: gravel_bed
      polygon: [[0, 0], [5, 0], [4.7, 1], [3.5, 1.9], [1.8, 2.4], [0, 2.5]]
      thickness_m: 0.12
      sizes: {d50_m: 0.15, d84_m: 0.24}
    - {preset: moraine, bbox: [0.5, 0.5, 7.5, 3.5], count: 16, d_min: 0.25, d_max: 1.5, alpha: 1.8, patchiness: {strength: 0}}
