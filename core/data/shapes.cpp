#include "core/data/shapes.h"

#include <algorithm>
#include <array>
#include <numbers>

#include "core/base/limits.h"

namespace goldpan {
namespace {

const ErrorEvent<std::string, Strings> kUnknownShape{"unknown-shape", {"shape", "known"}};

constexpr double kPi = std::numbers::pi;

struct Point {
  double x;
  double y;
};

Point polar(double radius, double angle) {
  return {.x = radius * std::cos(angle), .y = radius * std::sin(angle)};
}

Point jitter(Point point, double deviation, Random& random) {
  point.x += deviation * random.normal();
  point.y += deviation * random.normal();
  return point;
}

Point blob(int label, double noise, Random& random) {
  return jitter(polar(2.5, kPi / 2 + label * 2 * kPi / 3), 0.35 + 1.6 * noise, random);
}

Point moon(int label, double noise, Random& random) {
  const Point arc = polar(2.5, random.uniform(0, kPi));
  const double side = label == 0 ? 1 : -1;
  return jitter({.x = side * (arc.x - 1.25), .y = side * (arc.y - 0.625)}, 1.2 * noise, random);
}

Point circle(int label, double noise, Random& random) {
  return jitter(polar(label == 0 ? 3.5 : 1.5, random.uniform(0, 2 * kPi)), 1.1 * noise, random);
}

Point spiral(int label, double noise, Random& random) {
  // The root spreads points evenly along the arm, which lengthens as it winds out.
  const double along = std::sqrt(random.uniform(0.01, 1));
  return jitter(polar(4 * along, 3 * kPi * along + label * kPi), 0.6 * noise, random);
}

Point exclusiveOr(int label, double noise, Random& random) {
  const double side = random.below(2) == 0 ? 1 : -1;
  const double x = side * random.uniform(0.2, 3.5);
  const double y = (label == 0 ? side : -side) * random.uniform(0.2, 3.5);
  return jitter({.x = x, .y = y}, 1.2 * noise, random);
}

Point unequalDensity(int label, double noise, Random& random) {
  constexpr std::array<Point, 3> kCenters{{{-2.8, 1.4}, {-2.4, -1.4}, {1.8, 0}}};
  constexpr std::array kDeviations{0.15, 0.35, 0.95};
  return jitter(kCenters[label], kDeviations[label] * (1 + 1.5 * noise), random);
}

Point rareClass(int label, double noise, Random& random) {
  return label == 0 ? jitter({.x = -0.8, .y = -0.6}, 1 + noise, random)
                    : jitter({.x = 1.2, .y = 1}, 0.4 + 1.2 * noise, random);
}

struct Shape {
  std::string_view name;
  int classCount;
  Point (*draw)(int label, double noise, Random& random);
  // How many turns the first class takes in each round.
  int firstTurns = 1;
};

constexpr std::array<Shape, 7> kShapes{{{"blobs", 3, blob},
                                        {"moons", 2, moon},
                                        {"circles", 2, circle},
                                        {"spirals", 2, spiral},
                                        {"xor", 2, exclusiveOr},
                                        {"densities", 3, unequalDensity},
                                        {"rare", 2, rareClass, 19}}};

}  // namespace

Strings shapeNames() {
  Strings names;
  for (const Shape& shape : kShapes) names.emplace_back(shape.name);
  return names;
}

Sample generateShape(std::string_view name, int size, double noise, Random& random) {
  const auto shape = std::ranges::find(kShapes, name, &Shape::name);
  if (shape == kShapes.end()) throw Error(kUnknownShape(std::string(name), shapeNames()));
  kRowLimit.check(size);
  Sample sample{.classCount = shape->classCount};
  for (int row = 0; row < size; ++row) {
    const int extra = shape->firstTurns - 1;
    const int label = std::max(0, row % (shape->classCount + extra) - extra);
    const Point point = shape->draw(label, noise, random);
    sample.x.push_back(point.x);
    sample.y.push_back(point.y);
    sample.labels.push_back(label);
  }
  return sample;
}

}  // namespace goldpan
