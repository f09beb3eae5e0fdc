# Cylinders and cones among rocks of their own size, in SAS. Only the targets are labelled.
seed: 1
extent: [0, 0, 42, 26]
cell_m: 0.03
bottom:
  rocks:
    - {label: cylinder, mesh_files: [cylinder.obj], count: 5, d_min: 1.8, d_max: 2.2, burial_max: 0.7, ts_offset_db: 3, specular_fraction: 0.6}
    - {label: cone, mesh_files: [cone.obj], upright: true, count: 5, d_min: 0.9, d_max: 1, burial_max: 0.3, ts_offset_db: 3, specular_fraction: 0.5}
    - {labelled: false, shape: broken, density: 0.15, d_min: 0.15, d_max: 1.6, alpha: 2.4, burial_min: 0.2, burial_max: 0.9, tilt_deg: 10}
sonar: {sensor: sas}
