"""Reads the files of a field that the other scripts compare a world with. All of them print JSON."""
import json
from pathlib import Path

import numpy as np


class Field:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.manifest = json.loads((self.folder / "manifest.json").read_text())
        self.origin = np.array(self.manifest["origin"])

    def cell_centre(self, row, col):
        """Gives x and y from the origin."""
        x_min, _, _, y_max = self.manifest["extent"]
        cell = self.manifest["cell_m"]
        return x_min + (col + 0.5) * cell - self.origin[0], y_max - (row + 0.5) * cell - self.origin[1]

    def meshes(self):
        """Gives the vertices and triangles of each rock of rocks.obj, by its name."""
        meshes, before = {}, 1
        for text in (self.folder / "rocks.obj").read_text().split("\no ")[1:]:
            name, *lines = text.splitlines()
            vertices = np.array([line.split()[1:] for line in lines if line[0] == "v"], float)
            meshes[name] = vertices, np.array([line.split()[1:] for line in lines if line[0] == "f"], int) - before
            before += len(vertices)
        return meshes


def distance(these, those):
    """Is the furthest that any of these points lies from the nearest of those."""
    return float(np.sqrt(((these[:, None] - those[None]) ** 2).sum(2).min(1).max()))


def mass_error(mesh, density, mass, centre, inertia):
    """Is the greatest relative difference from trimesh's mass, centre of mass and inertia tensor."""
    import trimesh

    solid = trimesh.Trimesh(*mesh, process=False)
    solid.density = density
    return float(max(
        abs(mass / solid.mass - 1),
        np.linalg.norm(centre - solid.center_mass) / solid.extents.max(),
        np.linalg.norm(inertia - solid.moment_inertia) / np.linalg.norm(solid.moment_inertia),
    ))
