// The release test: lets a pile go in Bullet, and prints the share of its free rocks that stay.
//
//   release [-list] FOLDER XMIN YMIN XMAX YMAX
//
// FOLDER holds the rocks.obj and rocks.csv of a field on the flat bed z = 0, with the given extent. The pile
// is scaled so that its mean rock is 1 long. Rocks near the sides are held, and so are those that the bed
// holds by burial. With -list, a line for each free rock comes first: its id, and how far its centre of
// mass moved, in its own lengths.
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <deque>

#include "rocks.h"

constexpr btScalar gravity = 10, linearDamping = 0.1, angularDamping = 0.3, margin = 0.002;
constexpr btScalar friction = 0.7; // of each body: Bullet gives a contact the product of the two
constexpr int hertz = 60, seconds = 3, iterations = 20;
constexpr double heldShareOfSide = 0.15;
constexpr double buriedLengths = 0.01, stayLengths = 0.25;

// A hull that finds its farthest vertex by climbing along its edges. Bullet's own scans them all, which
// takes most of a run, and is needed only where a hollow would stop the climb.
class Hull : public btConvexHullShape {
public:
  Hull(const std::vector<btVector3> &points, const std::vector<std::array<int, 3>> &triangles)
      : btConvexHullShape(points[0], points.size()), neighbours(points.size()) {
    m_shapeType = CUSTOM_POLYHEDRAL_SHAPE_TYPE; // or Bullet would bypass the overrides
    setMargin(margin);
    for (const auto &t : triangles) {
      for (int i = 0; i < 3; i++) neighbours[t[i]].push_back(t[(i + 1) % 3]);
    }
    for (const auto &t : triangles) {
      const btVector3 normal = (points[t[1]] - points[t[0]]).cross(points[t[2]] - points[t[0]]);
      btScalar reach;
      normal.maxDot(points.data(), points.size(), reach);
      if (normal.length2() > 1e-6 && reach - normal.dot(points[t[0]]) > margin * normal.length()) hollow = true;
    }
    for (int octant = 0; octant < 8; octant++) {
      const btVector3 diagonal(octant & 1 ? 1 : -1, octant & 2 ? 1 : -1, octant & 4 ? 1 : -1);
      btScalar reach;
      starts[octant] = diagonal.maxDot(points.data(), points.size(), reach);
    }
  }

  btVector3 localGetSupportingVertexWithoutMargin(const btVector3 &direction) const override {
    if (hollow) return btConvexHullShape::localGetSupportingVertexWithoutMargin(direction);
    int best = starts[(direction.x() > 0) + 2 * (direction.y() > 0) + 4 * (direction.z() > 0)];
    btScalar reach = direction.dot(m_unscaledPoints[best]);
    for (int from = -1; from != best;) {
      from = best;
      for (int next : neighbours[from]) {
        if (const btScalar r = direction.dot(m_unscaledPoints[next]); r > reach) best = next, reach = r;
      }
    }
    return m_unscaledPoints[best];
  }

  // The tight box spares Bullet most pairs that do not touch.
  void getAabb(const btTransform &pose, btVector3 &lo, btVector3 &hi) const override { getAabbSlow(pose, lo, hi); }

private:
  std::vector<std::vector<int>> neighbours;
  int starts[8];
  bool hollow = false;
};

struct Mass {
  btScalar mass;     // at a density of 1
  btVector3 moments; // about the principal axes
  btTransform frame; // of those axes, at the centre of mass
};

// Sums the tetrahedra between the first point and each triangle.
static Mass weigh(const std::vector<btVector3> &points, const std::vector<std::array<int, 3>> &triangles) {
  const auto outer = [](const btVector3 &v) { return btMatrix3x3(v * v.x(), v * v.y(), v * v.z()); };
  btScalar volume = 0;
  btVector3 first(0, 0, 0);
  btMatrix3x3 second = outer(first);
  for (const auto &t : triangles) {
    const btVector3 a = points[t[0]] - points[0], b = points[t[1]] - points[0], c = points[t[2]] - points[0];
    const btScalar v = a.triple(b, c) / 6;
    volume += v;
    first += (a + b + c) * (v / 4);
    second += (outer(a) + outer(b) + outer(c) + outer(a + b + c)) * (v / 20);
  }
  const btVector3 centre = first / volume;
  second -= outer(centre) * volume;
  btMatrix3x3 axes;
  second.diagonalize(axes, 1e-6, 50);
  const btScalar x = second[0][0], y = second[1][1], z = second[2][2];
  return {volume, {y + z, z + x, x + y}, btTransform(axes, points[0] + centre)};
}

struct FreeRock {
  unsigned id;
  double length;
  btVector3 start;
  const btRigidBody *body;
};

int main(int argc, char **argv) {
  const bool list = argc > 1 && std::strcmp(argv[1], "-list") == 0;
  if (argc != 6 + list) fail("usage: release [-list] FOLDER XMIN YMIN XMAX YMAX");
  char **args = argv + 1 + list;
  const std::vector<Rock> rocks = readRocks(args[0]);
  const double west = std::atof(args[1]), south = std::atof(args[2]), east = std::atof(args[3]), north = std::atof(args[4]);
  const double scale = 1 / meanLength(rocks);
  const double freeX = (0.5 - heldShareOfSide) * (east - west) * scale, freeY = (0.5 - heldShareOfSide) * (north - south) * scale;

  std::deque<Hull> hulls;
  std::deque<btRigidBody> bodies;
  btStaticPlaneShape bed({0, 0, 1}, 0);
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher(&configuration);
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
  world.setGravity({0, 0, -gravity});
  world.getSolverInfo().m_numIterations = iterations;
  world.setForceUpdateAllAabbs(false);
  const auto add = [&](btCollisionShape *shape, const Mass &mass) {
    btRigidBody::btRigidBodyConstructionInfo info(mass.mass, nullptr, shape, mass.moments);
    info.m_startWorldTransform = mass.frame;
    info.m_friction = friction;
    info.m_linearDamping = linearDamping;
    info.m_angularDamping = angularDamping;
    btRigidBody *body = &bodies.emplace_back(info);
    if (mass.mass > 0) body->setActivationState(DISABLE_DEACTIVATION); // a slow slide must not be put to sleep
    world.addRigidBody(body);
    return body;
  };
  add(&bed, {0, {0, 0, 0}, btTransform::getIdentity()});

  std::vector<FreeRock> freeRocks;
  for (const Rock &rock : rocks) {
    std::vector<btVector3> points;
    double lowest = INFINITY;
    for (const auto &[x, y, z] : rock.vertices) {
      points.emplace_back((x - (west + east) / 2) * scale, (y - (south + north) / 2) * scale, z * scale);
      lowest = std::min(lowest, z);
    }
    const Mass mass = weigh(points, rock.triangles);
    for (btVector3 &point : points) point = mass.frame.invXform(point);
    Hull *hull = &hulls.emplace_back(points, rock.triangles);
    const btVector3 centre = mass.frame.getOrigin();
    if (std::abs(centre.x()) > freeX || std::abs(centre.y()) > freeY || lowest < -buriedLengths * rock.length) {
      add(hull, {0, {0, 0, 0}, mass.frame});
    } else {
      freeRocks.push_back({rock.id, rock.length * scale, centre, add(hull, mass)});
    }
  }
  if (freeRocks.empty()) fail("no rock is free: all are buried, or near or past the sides of the extent");

  for (int step = 0; step < seconds * hertz; step++) world.stepSimulation(btScalar(1) / hertz, 0);

  int stayed = 0;
  for (const FreeRock &rock : freeRocks) {
    const double moved = rock.body->getCenterOfMassPosition().distance(rock.start) / rock.length;
    stayed += moved < stayLengths;
    if (list) std::printf("%u %.4f\n", rock.id, moved);
  }
  std::printf("%.4f stay: %d of %zu free rocks, with %zu held\n", double(stayed) / freeRocks.size(), stayed, freeRocks.size(),
              rocks.size() - freeRocks.size());
  return 0;
}
