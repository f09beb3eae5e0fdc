# Clustered boulders along a survey corridor, 120 m from south to north. docs/fit.md fits a scene to its rocks.csv.
cell_m: 1
bottom:
  rocks:
    - polygon: [[0, 0], [300, 450], [600, 550], [900, 100], [1200, 50], [1500, 500],
                [1500, 620], [1200, 170], [900, 220], [600, 670], [300, 570], [0, 120]]
      count: 5000
      d_min: 0.3
      d_max: 3
      alpha: 3.4
      cluster_density: 0.002
      cluster_scale_m: 4
      shape: angular
      burial_min: 0.2
      burial_max: 0.9
      heading_deg: 60
      heading_spread_deg: 25
