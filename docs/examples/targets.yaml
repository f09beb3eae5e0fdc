# Cylinders and cones among boulders. Each group of targets has a label, and so a class in a sonar's labels.
extent: [0, 0, 40, 30]
cell_m: 0.025
bottom:
  rocks:
    - {preset: glacial_till, shape: weathered, tilt_deg: 10}
    - {mesh_files: [cylinder.obj], upright: true, label: cylinder, count: 3, d_min: 1.8, d_max: 2.4, burial_max: 0.6}
    - {mesh_files: [cone.obj], upright: true, label: cone, count: 3, d_min: 0.9, d_max: 1, burial_max: 0.3}
