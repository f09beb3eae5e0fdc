# Surveyed boulders from a spreadsheet and one placed target, among drawn clutter.
extent: [0, 0, 40, 30]
bottom:
  rocks:
    - {file: boulders.csv, label: boulder, lithology: granite, burial_min: 0.2, burial_max: 0.6}
    - at: [{x: 20, y: 15, length: 2, width: 1.5, height: 1, heading_deg: 30, sink_m: 0.2}]
      label: target
      lithology: basalt
    - {label: clutter, density: 0.3, d_max: 0.5, burial_max: 0.8}
sonar: {altitude_m: 8, range_m: [15, 55]}
