"""Lets the movable rocks of a MuJoCo world go for a second, and weighs them against trimesh."""
import json
import sys

import mujoco
import numpy as np

from fieldfiles import Field, mass_error

field, density = Field(sys.argv[1]), float(sys.argv[2])
model = mujoco.MjModel.from_xml_path(str(field.folder / "world.xml"))
data = mujoco.MjData(model)
mujoco.mj_forward(model, data)

meshes, bodies, errors = field.meshes(), range(1, model.nbody), []
for i in bodies:
    axes = data.ximat[i].reshape(3, 3)
    errors.append(mass_error(meshes[model.body(i).name], density, model.body_mass[i], data.xipos[i], axes * model.body_inertia[i] @ axes.T))
rocks = np.genfromtxt(field.folder / "rocks.csv", delimiter=",", names=True, usecols=("id", "length"))
lengths = np.array([rocks["length"][rocks["id"] == int(model.body(i).name[5:])][0] for i in bodies])

start, fastest, rise = data.xipos[1:, 2].copy(), np.zeros(len(bodies)), np.zeros(len(bodies))
while data.time < 1:
    mujoco.mj_step(model, data)
    fastest = np.maximum(fastest, np.linalg.norm(data.qvel.reshape(-1, 6)[:, :3], axis=1))
    rise = np.maximum(rise, data.xipos[1:, 2] - start)
print(json.dumps({
    "Movable": len(bodies), "MassError": max(errors), "Slow": float((fastest < 0.5).mean()), "Rise": float((rise / lengths).max()),
    "Warnings": int(data.warning.number.sum()), "MemoryUsed": data.maxuse_arena / data.narena,
}))
