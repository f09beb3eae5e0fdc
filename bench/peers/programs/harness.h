// What the two hull programs share. Each is run as
//
//   PROGRAM FILE POINTS PASSES
//
// where FILE holds clouds of POINTS points, as native doubles x, y, z. With no passes it prints each
// hull's vertex count and volume. Otherwise it prints the mean nanoseconds of a pass over all clouds.
#pragma once

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Answer {
  int vertices;
  double volume;
};

// build(points, n, answer) makes one hull, and measures it only if answer is not null.
template <class Build> int run(int argc, char **argv, Build build) {
  std::FILE *file = argc == 4 ? std::fopen(argv[1], "rb") : nullptr;
  if (!file) {
    std::fprintf(stderr, "usage: %s FILE POINTS PASSES\n", argv[0]);
    return 2;
  }
  const int n = std::atoi(argv[2]), passes = std::atoi(argv[3]);
  std::vector<std::vector<double>> clouds;
  for (std::vector<double> cloud(3 * n); std::fread(cloud.data(), sizeof(double), cloud.size(), file) == cloud.size();) {
    clouds.push_back(cloud);
  }
  std::fclose(file);

  if (passes == 0) {
    for (auto &cloud : clouds) {
      Answer answer;
      build(cloud.data(), n, &answer);
      std::printf("%d %.17g\n", answer.vertices, answer.volume);
    }
    return 0;
  }
  build(clouds.at(0).data(), n, nullptr); // to warm up, as clast does
  const auto start = std::chrono::steady_clock::now();
  for (int pass = 0; pass < passes; pass++) {
    for (auto &cloud : clouds) build(cloud.data(), n, nullptr);
  }
  const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;
  std::printf("%.0f\n", took.count() / passes);
  return 0;
}
