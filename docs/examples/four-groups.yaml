# Till, talus along the south edge, rubble in the eastern half, and scoured dropstones everywhere.
bottom:
  rocks:
    - {bbox: [20, 30, 60, 70], preset: glacial_till, seed: 501}
    - {bbox: [0, 0, 80, 12], preset: talus, source_edge: y_min, density: 2.0, seed: 502}
    - {zones: [[1, 0], [1, 1]], preset: reef_rubble, burial_min: 0.3, burial_max: 0.6, seed: 503}
    - {preset: dropstones, scour: {enabled: true, current_speed_ms: 0.7, current_heading_deg: 30}, seed: 504}
