# The pass of the real recording, over a mast like its wreck's. The sensor has its defaults.
# A pixel is the distance between pings: 2 m/s, at the 25 a second that a range of 30 m allows.
extent: [0, 0, 29.6, 36.88]
cell_m: 0.08
bottom:
  rocks:
    - at: [{x: 8, y: 7.48, length: 1, width: 0.9, height: 4.3, heading_deg: 0, burial: 0.3, shape: prismatic}]
sonar: {sensor: sidescan, altitude_m: 4.6, range_m: [0, 29.6]}
