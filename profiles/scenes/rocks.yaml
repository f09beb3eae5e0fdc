# The rocks of the workload Rock/buried, on four times the ground.
contact: overlap
extent: [0, 0, 102.4, 102.4]
bottom:
  bed: {z_m: -30, slope_deg: 8, slope_heading_deg: 120}
  rocks:
    - {density: 5, d_min: 0.3, d_max: 0.3, shape: rounded, burial_min: 0.3, burial_max: 0.7}
