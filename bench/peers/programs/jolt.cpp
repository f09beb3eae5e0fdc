// Times Jolt pouring rocks into a box until they rest, on one core.
//
//   jolt FOLDER SIDE HERTZ
//   jolt -version
//
// FOLDER holds the rocks.obj and rocks.csv of a field on the extent [0, 0, SIDE, SIDE]. It prints the number
// of rocks and the nanoseconds of the steps, or "unstable" and why. Making the hulls and stacking them in the
// box are not timed. The rocks are scaled to a mean length of 1 m, which Jolt's defaults are made for.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <algorithm>
#include <chrono>
#include <random>

#include "rocks.h"

using namespace JPH;

constexpr float friction = 0.7, linearDamping = 0.1, angularDamping = 0.3; // as in the release test
constexpr float maxSeconds = 20;
constexpr float crushedDepth = 0.05; // Jolt allows 0.02 by design
// This share of the rocks may still move, or be crushed. Jolt puts a pile to sleep only as a whole, which one
// rocking stone can delay for long.
constexpr float exceptions = 0.01;

enum : ObjectLayer { fixedLayer, movingLayer, layers };

// Stack gives boxes the lowest of many random places on top of the earlier ones, so that no rock falls far.
class Stack {
public:
  explicit Stack(float side) : side(side) {}

  // The move that takes a box to its place.
  Vec3 place(const AABox &box) {
    const Vec3 size = box.GetSize();
    Vec3 best(0, 0, INFINITY);
    for (int attempt = 0; attempt < 200; attempt++) {
      Vec3 at(uniform(random) * (side - size.GetX()), uniform(random) * (side - size.GetY()), 0);
      const AABox column(at, at + Vec3(size.GetX(), size.GetY(), INFINITY));
      for (const AABox &other : boxes) {
        if (column.Overlaps(other)) at.SetZ(std::max(at.GetZ(), other.mMax.GetZ()));
      }
      if (at.GetZ() < best.GetZ()) best = at;
    }
    boxes.emplace_back(best, best + size);
    return best - box.mMin;
  }

private:
  float side;
  std::vector<AABox> boxes;
  std::mt19937 random;
  std::uniform_real_distribution<float> uniform;
};

static Body *add(PhysicsSystem &system, const Shape *shape, Vec3 position, EMotionType motion) {
  BodyCreationSettings settings(shape, position, Quat::sIdentity(), motion, motion == EMotionType::Static ? fixedLayer : movingLayer);
  settings.mFriction = friction;
  settings.mLinearDamping = linearDamping;
  settings.mAngularDamping = angularDamping;
  Body *body = system.GetBodyInterfaceNoLock().CreateBody(settings);
  system.GetBodyInterfaceNoLock().AddBody(body->GetID(), EActivation::Activate);
  return body;
}

static std::vector<Body *> fill(PhysicsSystem &system, std::vector<Rock> rocks, double metres) {
  const double scale = 1 / meanLength(rocks);
  const float side = metres * scale, half = side / 2;
  for (Vec3 outward : {Vec3(0, 0, -1), Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0)}) { // the floor and the walls
    add(system, new BoxShape(Vec3::sReplicate(half + 1)), Vec3::sReplicate(half) + outward * (side + 1), EMotionType::Static);
  }
  std::shuffle(rocks.begin(), rocks.end(), std::mt19937());
  Stack stack(side);
  std::vector<Body *> bodies;
  for (const Rock &rock : rocks) {
    ConvexHullShapeSettings hull;
    AABox box;
    for (const auto &[x, y, z] : rock.vertices) box.Encapsulate(hull.mPoints.emplace_back(x * scale, y * scale, z * scale));
    const Shape::ShapeResult shape = hull.Create();
    if (shape.HasError()) fail("rock " + std::to_string(rock.id) + ": " + shape.GetError().c_str());
    bodies.push_back(add(system, shape.Get(), stack.place(box), EMotionType::Dynamic));
  }
  system.OptimizeBroadPhase();
  return bodies;
}

// The share of the rocks that run deep into another, or into the box.
static float crushedShare(const PhysicsSystem &system, const std::vector<Body *> &bodies) {
  const auto crushed = [&](const Body *body) {
    ClosestHitCollisionCollector<CollideShapeCollector> deepest;
    system.GetNarrowPhaseQueryNoLock().CollideShape(body->GetShape(), Vec3::sOne(), body->GetCenterOfMassTransform(), {}, Vec3::sZero(),
                                                    deepest, {}, {}, IgnoreSingleBodyFilter(body->GetID()));
    return deepest.HadHit() && deepest.mHit.mPenetrationDepth > crushedDepth;
  };
  return float(std::count_if(bodies.begin(), bodies.end(), crushed)) / bodies.size();
}

int main(int argc, char **argv) {
  if (argc == 2 && std::string(argv[1]) == "-version") {
    std::printf("%d.%d.%d\n", JPH_VERSION_MAJOR, JPH_VERSION_MINOR, JPH_VERSION_PATCH);
    return 0;
  }
  if (argc != 4) fail("usage: jolt FOLDER SIDE HERTZ");
  const std::vector<Rock> rocks = readRocks(argv[1]);
  const int hertz = std::atoi(argv[3]);

  RegisterDefaultAllocator();
  Factory::sInstance = new Factory;
  RegisterTypes();
  BroadPhaseLayerInterfaceTable trees(layers, layers);
  ObjectLayerPairFilterTable pairs(layers);
  for (ObjectLayer layer : {fixedLayer, movingLayer}) {
    trees.MapObjectToBroadPhaseLayer(layer, BroadPhaseLayer(layer));
    pairs.EnableCollision(layer, movingLayer);
  }
  ObjectVsBroadPhaseLayerFilterTable searched(trees, layers, pairs, layers);
  PhysicsSystem system;
  system.Init(rocks.size() + 5, 0, 32 * rocks.size(), 16 * rocks.size(), trees, searched, pairs);
  system.SetGravity({0, 0, -10});
  PhysicsSettings settings;
  settings.mDeterministicSimulation = false; // which only sorts the work of several threads
  settings.mUseLargeIslandSplitter = false;  // which only shares it out
  system.SetPhysicsSettings(settings);
  const std::vector<Body *> bodies = fill(system, rocks, std::atof(argv[2]));

  TempAllocatorImpl scratch(256 << 20);
  JobSystemSingleThreaded jobs(cMaxPhysicsJobs);
  const auto resting = [&](const Body *body) { return body->GetLinearVelocity().Length() < settings.mPointVelocitySleepThreshold; };
  const auto start = std::chrono::steady_clock::now();
  int steps = 0;
  do {
    if (system.Update(1.0f / hertz, 1, &scratch, &jobs) != EPhysicsUpdateError::None) fail("Jolt ran out of room for contacts");
    if (++steps > maxSeconds * hertz) {
      std::puts("unstable: the rocks do not come to rest");
      return 0;
    }
  } while (std::count_if(bodies.begin(), bodies.end(), resting) < (1 - exceptions) * bodies.size());
  const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;

  if (const float share = crushedShare(system, bodies); share > exceptions) {
    std::printf("unstable: %.1f%% of the rocks run deep into others\n", 100 * share);
  } else {
    std::printf("%zu %.0f\n", bodies.size(), took.count());
  }
  return 0;
}
