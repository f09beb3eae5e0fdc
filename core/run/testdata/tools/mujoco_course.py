"""Casts rays down on a MuJoCo world, and drops a box at x, y."""
import json
import sys

import mujoco
import numpy as np

from fieldfiles import Field

field, x, y = Field(sys.argv[1]), float(sys.argv[2]), float(sys.argv[3])
spec = mujoco.MjSpec.from_file(str(field.folder / "world.xml"))
height, ids = np.load(field.folder / "height.npy") - field.origin[2], np.load(field.folder / "rock_id.npy")
top, half = float(np.nanmax(height)) + 1, 0.05
box = spec.worldbody.add_body(name="box", pos=[x, y, top])
box.add_freejoint()
box.add_geom(type=mujoco.mjtGeom.mjGEOM_BOX, size=[2 * half, 2 * half, half])
model = spec.compile()
data = mujoco.MjData(model)
mujoco.mj_forward(model, data)


def ray(x, y):
    geom = np.zeros(1, np.int32)
    down = mujoco.mj_ray(model, data, np.array([x, y, top]), np.array([0.0, 0, -1]), None, 1, model.body("box").id, geom)
    return top - down, model.geom(geom[0]).name if geom[0] >= 0 else ""


errors, wrong = {"bed": [], "rock": []}, 0
for row, col in np.random.default_rng(1).integers(1, np.array(height.shape) - 1, (3000, 2)):
    if np.isfinite(height[row - 1:row + 2, col - 1:col + 2]).all():
        z, name = ray(*field.cell_centre(row, col))
        errors["rock" if ids[row, col] else "bed"].append(abs(z - height[row, col]))
        wrong += name != (f"rock_{ids[row, col]}" if ids[row, col] else "bed")

data.qpos[2] = ray(x, y)[0] + 0.3
mujoco.mj_step(model, data, 1000)
steps = np.linspace(-2 * half, 2 * half, 9)
underside = [data.xpos[-1] + data.xmat[-1].reshape(3, 3) @ [u, v, -half] for u in steps for v in steps]
text = lambda i: bytes(model.text_data[model.text_adr[i]:][:model.text_size[i] - 1]).decode()
print(json.dumps({
    "Rocks": sum(model.mesh(i).name.startswith("rock_") for i in range(model.nmesh)),
    "RockRays": len(errors["rock"]), "WrongGeoms": int(wrong),
    "BedError": max(errors["bed"]), "RockError": max(errors["rock"]),
    "HullVertices": int(max(model.mesh_graph[at] for at in model.mesh_graphadr if at >= 0)),
    "BoxGap": min(z - ray(x, y)[0] for x, y, z in underside), "BoxSpeed": float(np.linalg.norm(data.qvel[:3])),
    "Labels": sorted({text(i) for i in range(model.ntext)}),
}))
