// Times Bullet's btConvexHullComputer.
#include <LinearMath/btConvexHullComputer.h>

#include "harness.h"

// Sums the tetrahedra between the origin and a fan of each face.
static double volume(const btConvexHullComputer &hull) {
  double sum = 0;
  for (int f = 0; f < hull.faces.size(); f++) {
    const auto *first = &hull.edges[hull.faces[f]];
    const btVector3 &corner = hull.vertices[first->getSourceVertex()];
    for (const auto *edge = first->getNextEdgeOfFace(); edge != first; edge = edge->getNextEdgeOfFace()) {
      sum += corner.triple(hull.vertices[edge->getSourceVertex()], hull.vertices[edge->getTargetVertex()]);
    }
  }
  return sum / 6;
}

int main(int argc, char **argv) {
  btConvexHullComputer hull;
  return run(argc, argv, [&](double *points, int n, Answer *answer) {
    hull.compute(points, 3 * sizeof(double), n, 0, 0);
    if (answer) *answer = {hull.vertices.size(), volume(hull)};
  });
}
