# Till, talus and three scoured dropstones on rippled sand, seen from the west.
seed: 4
extent: [0, 0, 60, 34]
bottom:
  bed: {relief_m: 0.05, ripples: {height_m: 0.015, wavelength_m: 0.7, heading_deg: 65}}
  rocks:
    - {preset: glacial_till, label: till, density: 0.6, d_min: 0.1, d_max: 2.5, alpha: 2.4}
    - {preset: talus, label: talus, bbox: [0, 0, 60, 14], band_width_m: 3, density: 1.4, d_min: 0.2, d_max: 2, alpha: 2.5}
    - label: dropstone
      at:
        - {x: 12, y: 25, length: 3.6, width: 3.2, height: 2.8, burial: 0.9}
        - {x: 30, y: 18, length: 2.8, width: 2.5, height: 2.2, burial: 0.8}
        - {x: 40, y: 29, length: 2.4, width: 2.1, height: 1.8, burial: 0.8}
      scour: {current_speed_ms: 0.7, current_heading_deg: 75}
sonar: {altitude_m: 12, range_m: [20, 80]}
