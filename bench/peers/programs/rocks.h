// Reads the rocks of a field that clast wrote with --write rocks.obj,rocks.csv.
#pragma once

#include <array>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <string>
#include <vector>

struct Rock {
  unsigned id = 0;
  double length = 0;
  std::vector<std::array<double, 3>> vertices; // east, north and up, in the world
  std::vector<std::array<int, 3>> triangles;   // wound outward
};

[[noreturn]] inline void fail(const std::string &message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::exit(2);
}

inline std::ifstream openOrFail(const std::string &path) {
  std::ifstream file(path);
  if (!file) fail("cannot read " + path);
  return file;
}

inline std::map<unsigned, double> readLengths(const std::string &path) {
  std::ifstream file = openOrFail(path);
  std::string line;
  if (!std::getline(file, line) || line.rfind("id,group,x,y,z,length,", 0) != 0) fail(path + " is not clast's table of rocks");
  std::map<unsigned, double> lengths;
  while (std::getline(file, line)) {
    unsigned id;
    double length;
    if (std::sscanf(line.c_str(), "%u,%*d,%*f,%*f,%*f,%lf", &id, &length) != 2) fail(path + " has a bad row: " + line);
    lengths[id] = length;
  }
  return lengths;
}

inline std::vector<Rock> readRocks(const std::string &folder) {
  const auto lengths = readLengths(folder + "/rocks.csv");
  std::ifstream file = openOrFail(folder + "/rocks.obj");
  std::string line;
  std::array<double, 3> origin;
  if (!std::getline(file, line) || std::sscanf(line.c_str(), "# clast, frame enu, origin %lf %lf %lf", &origin[0], &origin[1], &origin[2]) != 3) {
    fail(folder + "/rocks.obj is not clast's, in the frame enu");
  }
  std::vector<Rock> rocks;
  for (long first = 1; std::getline(file, line);) { // OBJ numbers vertices from 1, across all objects
    char *rest = line.data() + 1;
    if (unsigned id; line[0] == 'o' && std::sscanf(line.c_str(), "o rock_%u", &id) == 1) {
      if (!lengths.count(id)) fail("rocks.csv lacks rock " + std::to_string(id));
      if (!rocks.empty()) first += rocks.back().vertices.size();
      rocks.push_back({id, lengths.at(id), {}, {}});
    } else if (line[0] == 'v' && !rocks.empty()) {
      for (double &coordinate : rocks.back().vertices.emplace_back(origin)) coordinate += std::strtod(rest, &rest);
    } else if (line[0] == 'f' && !rocks.empty()) {
      for (int &corner : rocks.back().triangles.emplace_back()) corner = std::strtol(rest, &rest, 10) - first;
    }
  }
  if (rocks.empty()) fail(folder + "/rocks.obj holds no rocks");
  return rocks;
}

inline double meanLength(const std::vector<Rock> &rocks) {
  double total = 0;
  for (const Rock &rock : rocks) total += rock.length;
  return total / rocks.size();
}
