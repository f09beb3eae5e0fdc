"""Opens and checks a USD stage, and compares what its physics parser finds with the field's meshes."""
import json
import sys

import numpy as np
from pxr import Gf, Usd, UsdGeom, UsdPhysics, UsdShade, UsdUtils

from fieldfiles import Field, distance, mass_error

field, density = Field(sys.argv[1]), float(sys.argv[2])
path = str(field.folder / "world.usda")
checker = UsdUtils.ComplianceChecker()
checker.CheckCompliance(path)
stage, meshes = Usd.Stage.Open(path), field.meshes()


def placed(prim, points):
    matrix = np.array(UsdGeom.Xformable(prim).ComputeLocalToWorldTransform(Usd.TimeCode.Default()))
    return np.array(points) @ matrix[:3, :3] + matrix[3, :3]


rocks, vertex_errors, mass_errors, hulls, labels, materials = stage.GetPrimAtPath("/World/Rocks").GetChildren(), [], [0], [], set(), set()
for rock in rocks:
    visual, hull = (UsdGeom.Mesh(rock.GetPrimAtPath("shape/" + part)) for part in ("visual", "hull"))
    vertex_errors.append(distance(placed(visual.GetPrim(), visual.GetPointsAttr().Get()), meshes[rock.GetName()][0]))
    hulls.append(len(hull.GetPointsAttr().Get()))
    labels.add(rock.GetAttribute("clast:label").Get())
    materials.add(UsdShade.MaterialBindingAPI(visual).ComputeBoundMaterial()[0].GetPrim().GetName())
    if rock.HasAPI(UsdPhysics.RigidBodyAPI):
        mass = UsdPhysics.MassAPI(rock)
        axes = (placed(rock, Gf.Matrix3d(Gf.Quatd(mass.GetPrincipalAxesAttr().Get()))) - placed(rock, [0, 0, 0])).T
        centre, inertia = placed(rock, mass.GetCenterOfMassAttr().Get()), axes * np.array(mass.GetDiagonalInertiaAttr().Get()) @ axes.T
        mass_errors.append(mass_error(meshes[rock.GetName()], density, mass.GetMassAttr().Get(), centre, inertia))

physics = UsdPhysics.LoadUsdPhysicsFromRange(stage, ["/"])
valid = lambda kind: sum(description.isValid for description in physics.get(kind, ([], []))[1])
print(json.dumps({
    "Faults": checker.GetErrors() + checker.GetFailedChecks() + checker.GetWarnings(),
    "Units": f"{UsdGeom.GetStageUpAxis(stage)} {UsdGeom.GetStageMetersPerUnit(stage)}",
    "Rocks": len(rocks), "Instances": sum(rock.GetChild("shape").IsInstance() for rock in rocks),
    "Colliders": valid(UsdPhysics.ObjectType.MeshShape), "Movable": valid(UsdPhysics.ObjectType.RigidBody),
    "VertexError": max(vertex_errors), "MassError": max(mass_errors), "HullVertices": max(hulls),
    "Labels": sorted(labels), "Materials": sorted(materials),
}))
