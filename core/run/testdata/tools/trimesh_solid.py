"""Has trimesh judge a solid."""
import json
import sys

import trimesh

solid = trimesh.load(sys.argv[1])
print(json.dumps({"IsVolume": bool(solid.is_volume), "Parts": int(solid.body_count), "Euler": int(solid.euler_number)}))
