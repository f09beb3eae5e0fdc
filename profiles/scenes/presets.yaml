# Every shape family and pattern, with scour, on a rough slope.
seed: 1
contact: overlap
extent: [0, 0, 120, 120]
bottom:
  bed: {z_m: -30, slope_deg: 3, relief_m: 0.2, ripples: {}}
  rocks:
    - {preset: glacial_till}
    - {preset: dropstones}
    - {preset: talus, bbox: [0, 0, 120, 24]}
    - {preset: rockfall, bbox: [0, 24, 120, 74]}
    - {preset: cobble_bed, bbox: [0, 96, 24, 120]}
    - {preset: slab_field, bbox: [24, 74, 72, 120]}
    - {preset: reef_rubble, bbox: [72, 96, 120, 120]}
    - {preset: basalt_columns, bbox: [72, 74, 120, 96]}
