# Eight presets side by side, each on a plot 23 m square. A plot is only a cluster or two wide,
# so the seeds were picked for plots that show their pattern and keep clear of the picture's edge.
seed: 1
extent: [0, 0, 102, 52] # the widest that the preview shows cell for cell
bottom:
  rocks:
    - {preset: glacial_till, label: glacial_till, bbox: [2, 27, 25, 50], seed: 103}
    - {preset: dropstones, label: dropstones, bbox: [27, 27, 50, 50], seed: 90, density: 0.012}
    - {preset: talus, label: talus, bbox: [52, 27, 75, 50], seed: 117}
    - {preset: rockfall, label: rockfall, bbox: [77, 27, 100, 50], seed: 4}
    - {preset: cobble_bed, label: cobble_bed, bbox: [2, 2, 25, 25], seed: 1}
    - {preset: slab_field, label: slab_field, bbox: [27, 2, 50, 25], seed: 89}
    - {preset: reef_rubble, label: reef_rubble, bbox: [52, 2, 75, 25], seed: 89}
    - {preset: basalt_columns, label: basalt_columns, bbox: [77, 2, 100, 25], seed: 99}
