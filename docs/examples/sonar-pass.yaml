# Till, patches of rubble, talus and three scoured dropstones on rippled sand, seen from the west.
seed: 4
extent: [0, 0, 60, 34]
bottom:
  sediment_type: fine_sand
  bed: {relief_m: 0.04}
  patches:
    - {sediment_type: medium_sand, share: 0.35, scale_m: 22, ripples: {height_m: 0.05, wavelength_m: 0.8, heading_deg: 65, irregularity: 0.7}}
  rocks:
    - {preset: glacial_till, shape: weathered, label: till, density: 0.35, d_min: 0.1, d_max: 2.2, alpha: 2.4}
    - {preset: reef_rubble, label: rubble, bbox: [0, 10, 60, 34], density: 3, d_min: 0.05, d_max: 0.4, alpha: 2.7,
       cluster_scale_m: 1.3, cluster_density: 0.003}
    - {preset: talus, shape: broken, label: talus, bbox: [0, 0, 60, 14], band_width_m: 3, density: 1.4, d_min: 0.2, d_max: 2, alpha: 2.5}
    - label: dropstone
      shape: weathered
      at:
        - {x: 12, y: 26, length: 3.4, width: 3, height: 2.6, burial: 1}
        - {x: 28, y: 18, length: 2.6, width: 2.3, height: 2, burial: 0.7}
        - {x: 42, y: 29, length: 2.6, width: 2.3, height: 2, burial: 1.1}
      scour: {current_speed_ms: 0.7, current_heading_deg: 155}
sonar: {altitude_m: 12, range_m: [20, 80], looks: 3}
