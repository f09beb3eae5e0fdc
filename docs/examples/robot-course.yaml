# A course for a ground robot: slabs and cobbles, with a start area and a lane kept clear.
extent: [0, 0, 30, 20]
cell_m: 0.025
bottom:
  bed: {relief_m: 0.15, relief_scale_m: 6}
  rocks:
    - preset: slab_field
      cluster_density: 0
      heading_deg: uniform
      exclude: &clear [[0, 0, 5, 5], [5, 1.5, 30, 3.5]]
    - {lithology: limestone, density: 4, d_min: 0.1, d_max: 0.5, burial_max: 0.6, exclude: *clear}
