# Three classes over enough ground for chips to differ: a scene for clast dataset.
extent: [0, 0, 200, 200]
bottom:
  bed: {relief_m: 0.1}
  rocks:
    - {preset: dropstones, label: boulder, density: 0.006, d_min: 0.8, d_max: 3.5, alpha: 2.3}
    - {preset: slab_field, label: slab, density: 0.02, d_min: 0.6, d_max: 2.5, alpha: 2.4}
    - {preset: glacial_till, label: cobble, density: 0.1, d_min: 0.15, d_max: 0.5, alpha: 2.8}
