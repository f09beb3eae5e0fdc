# The eight presets side by side, each on a plot 24 m square.
seed: 1
extent: [0, 0, 102, 50]
bottom:
  rocks:
    - {preset: glacial_till, label: glacial_till, bbox: [0, 26, 24, 50]}
    - {preset: dropstones, label: dropstones, bbox: [26, 26, 50, 50], density: 0.012}
    - {preset: talus, label: talus, bbox: [52, 26, 76, 50]}
    - {preset: rockfall, label: rockfall, bbox: [78, 26, 102, 50]}
    - {preset: cobble_bed, label: cobble_bed, bbox: [0, 0, 24, 24]}
    - {preset: slab_field, label: slab_field, bbox: [26, 0, 50, 24]}
    - {preset: reef_rubble, label: reef_rubble, bbox: [52, 0, 76, 24]}
    - {preset: basalt_columns, label: basalt_columns, bbox: [78, 0, 102, 24]}
