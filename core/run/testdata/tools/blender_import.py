"""Imports world.glb into Blender, and compares it with the field's meshes. With a second argument, renders it to that file."""
import json
import sys
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector

sys.path.insert(0, str(Path(__file__).parent))
from fieldfiles import Field, distance

np.bool = bool  # which the importer of Blender 3.4 uses, and NumPy 1.24 lacks
folder, *picture = sys.argv[sys.argv.index("--") + 1:]
field = Field(folder)
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=str(field.folder / "world.glb"))
rocks, meshes = [o for o in bpy.data.objects if o.name.startswith("rock_")], field.meshes()
table = np.genfromtxt(field.folder / "rocks.csv", delimiter=",", names=True, usecols=("id", "x", "y", "z"))
centres = {f"rock_{row['id']:.0f}": np.array([row["x"], row["y"], row["z"]]) - field.origin for row in table}
print(json.dumps({
    "Rocks": len(rocks), "Meshes": len({o.data.name for o in rocks}),
    "PivotError": max(float(np.linalg.norm(np.array(o.location) - centres[o.name])) for o in rocks),
    "VertexError": max(distance(np.array([o.matrix_world @ v.co for v in o.data.vertices]), meshes[o.name][0]) for o in rocks),
    "Labels": sorted({o["label"] for o in rocks}), "Materials": sorted({o.active_material.name for o in rocks}),
}))

if picture:
    scene, bed = bpy.context.scene, bpy.data.objects["bed"]
    middle, toward_camera = sum(map(Vector, bed.bound_box), Vector()) / 8, Vector((0.25, -0.9, 0.55))
    bpy.ops.object.camera_add(location=middle + 1.15 * bed.dimensions.x * toward_camera, rotation=toward_camera.to_track_quat("Z", "Y").to_euler())
    scene.camera, scene.world = bpy.context.object, bpy.data.worlds.new("sky")
    bpy.ops.object.light_add(type="SUN", rotation=(0.9, 0, -1))
    bpy.context.object.data.energy, scene.world.color = 3, (0.2, 0.25, 0.3)
    scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 16, False
    scene.render.resolution_x, scene.render.resolution_y, scene.render.filepath = 1200, 700, picture[0]
    bpy.ops.render.render(write_still=True)
