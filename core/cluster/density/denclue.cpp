// DENCLUE (Hinneburg and Keim 1998), climbing by the mean shift of its second version (2007).

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/algebra.h"
#include "core/base/disjoint_sets.h"
#include "core/base/limits.h"
#include "core/base/sort.h"
#include "core/cluster/clustering.h"
#include "core/cluster/density/kernel_density.h"
#include "core/model/algorithm.h"
#include "core/neighbors/distance.h"
#include "core/neighbors/neighborhood.h"

namespace goldpan {
namespace {

const Parameter kBandwidth = autoRealParameter("bandwidth", 1e-100);
const Parameter kMinDensity{.name = "minDensity",
                            .kind = ParameterKind::kReal,
                            .byDefault = "auto",
                            .legal = {0, kLargestNumber},
                            .slider = {0.5, 500},
                            .isLogarithmic = true,
                            .choices = {"auto"}};

const StepEvent<> kDensityStep{"denclue.density", {}};
// `path` is its spots in the user's units, and `heights` the density at each.
const StepEvent<int, int, Numbers, Numbers> kClimbStep{"denclue.climb",
                                                       {"row", "attractor", "path", "heights"}};
const StepEvent<> kJoinStep{"denclue.join", {}};

constexpr int kClimbsShown = 30;
constexpr int kMostMoves = 300;
// In a larger table, a climb that passes close by a row that has climbed already goes where that
// went.
constexpr int kMostRowsClimbingAlone = 500;

// In bandwidths: a move that ends a climb, the distance within which two ends are one, and how
// close is close by.
constexpr double kLeastMove = 1e-3;
constexpr double kSameEnd = 0.2;
constexpr double kCloseBy = 0.25;

// In a plane, a third of Scott's rule, which is made for a single hump and would smooth clusters
// away. Rows thin out with more columns, so from six on it is the whole of it.
double usualBandwidth(const Dataset& data) {
  const int width = data.features.columnCount();
  const double deviation = std::sqrt(sum(variancesOf(data)) / width);
  return deviation > 1e-100 ? deviation * std::pow(data.rowCount(), -1.0 / (width + 4)) *
                                  std::clamp(width, 2, 6) / 6
                            : 1;
}

class Climber {
 public:
  Climber(const Dataset& data, const Matrix& points, KernelDensity& density, double bandwidth,
          Run& run)
      : data_(data),
        points_(points),
        density_(density),
        bandwidth_(bandwidth),
        run_(run),
        attractorOf_(points.rowCount(), -1) {}

  // The densest rows go first, as the others climb past them.
  void climbFromAll(const Numbers& densities) {
    Numbers depths = densities;
    for (double& depth : depths) depth = -tieKey(depth);
    const int stride = (points_.rowCount() + kClimbsShown - 1) / kClimbsShown;
    for (int done = 0; const int row : ascendingOrder(depths)) {
      climbFrom(row, /*isShown=*/done % stride == 0);
      run_.progress(0.25 + 0.5 * ++done / points_.rowCount());
    }
  }

  const Indexes& attractorOf() const { return attractorOf_; }
  Matrix attractors() const { return {attractors_, points_.columnCount()}; }
  const Numbers& heights() const { return heights_; }

 private:
  double squared(double bandwidths) const { return std::pow(bandwidths * bandwidth_, 2); }

  void climbFrom(int row, bool isShown) {
    Numbers spot(points_[row].begin(), points_[row].end());
    Numbers path;
    Numbers heights;
    int& attractor = attractorOf_[row];
    for (int moves = 0; attractor < 0; ++moves) {
      heights.push_back(density_.at(spot));
      if (isShown) append(path, spot);
      if (!isShown && points_.rowCount() > kMostRowsClimbingAlone) attractor = attractorCloseBy();
      if (attractor >= 0) break;
      const Numbers move = density_.shift(spot);
      if (dot(move, move) < squared(kLeastMove) || moves == kMostMoves)
        attractor = attractorAt(spot, heights.back());
      addMultiple(spot, 1, move);
    }
    if (Recorder* recorder = isShown ? run_.recorder() : nullptr)
      recorder->record(kClimbStep(row, attractor,
                                  data_.features.inOriginalUnits({path, sizeOf(spot)}), heights));
  }

  int attractorCloseBy() const {
    double nearest = squared(kCloseBy);
    int attractor = -1;
    for (int i = 0; const int other : density_.nearRows()) {
      const double square = density_.nearSquares()[i++];
      if (square >= nearest || attractorOf_[other] < 0) continue;
      nearest = square;
      attractor = attractorOf_[other];
    }
    return attractor;
  }

  // One that is there already is that of some row within reach.
  int attractorAt(const Numbers& spot, double height) {
    for (const int other : density_.nearRows()) {
      const int known = attractorOf_[other];
      if (known >= 0 &&
          squaredDistance(spot, std::span(attractors_).subspan(known * spot.size(), spot.size())) <
              squared(kSameEnd))
        return known;
    }
    append(attractors_, spot);
    heights_.push_back(height);
    return sizeOf(heights_) - 1;
  }

  const Dataset& data_;
  const Matrix& points_;
  KernelDensity& density_;
  double bandwidth_;
  Run& run_;
  Indexes attractorOf_;
  Numbers attractors_;
  Numbers heights_;
};

// At spots up to a bandwidth apart, the middle among them.
bool isDenseBetween(std::span<const double> a, std::span<const double> b, KernelDensity& density,
                    double least, double bandwidth) {
  const int parts =
      2 *
      std::max(1, static_cast<int>(std::ceil(std::sqrt(squaredDistance(a, b)) / bandwidth / 2)));
  Numbers spot(a.size());
  for (int part = 1; part < parts; ++part) {
    std::ranges::transform(a, b, spot.begin(),
                           [share = 1.0 * part / parts](double from, double to) {
                             return std::lerp(from, to, share);
                           });
    if (density.at(spot) < least) return false;
  }
  return true;
}

// Two hills are one cluster if a path between them stays dense enough. Paths go straight: between
// dense rows up to two bandwidths apart, and between peaks that are within each other's reach.
DisjointSets joinHills(const Matrix& points, KernelDensity& density, const Climber& climber,
                       const Numbers& densities, double least, double bandwidth) {
  DisjointSets hills(sizeOf(climber.heights()));
  const auto joinAmong = [&](const Matrix& spots, const Numbers& heights, const Indexes& hillOf,
                             double reach) {
    const Neighborhood near({}, spots, {.radius = reach * bandwidth});
    near.gather(spots, [&](int spot, const Indexes& others) {
      for (const int other : others) {
        const bool isOpen = other < spot && std::min(heights[spot], heights[other]) >= least &&
                            hills.find(hillOf[spot]) != hills.find(hillOf[other]);
        if (isOpen && isDenseBetween(spots[spot], spots[other], density, least, bandwidth))
          hills.join(hills.find(hillOf[spot]), hills.find(hillOf[other]));
      }
    });
  };
  joinAmong(points, densities, climber.attractorOf(), 2);
  joinAmong(climber.attractors(), climber.heights(), firstIndexes(sizeOf(climber.heights())), 5);
  return hills;
}

Value cluster(const Dataset& data, const Params& params, Run& run) {
  kPairedRowLimit.check(data.rowCount());
  const Matrix points = data.features.toMatrix();
  const double bandwidth = params.ifSet(kBandwidth).value_or(usualBandwidth(data));
  KernelDensity density(points, data.weights, bandwidth);
  Numbers densities;
  for (int row = 0; row < points.rowCount(); ++row) {
    densities.push_back(density.at(points[row]));
    run.progress(0.25 * row / points.rowCount());
  }
  const double least =
      params.ifSet(kMinDensity).value_or(dot(densities, data.weights) / sum(data.weights) / 2);
  if (Recorder* recorder = run.recorder()) recorder->record(kDensityStep());

  Climber climber(data, points, density, bandwidth, run);
  climber.climbFromAll(densities);
  DisjointSets hills = joinHills(points, density, climber, densities, least, bandwidth);
  if (Recorder* recorder = run.recorder()) recorder->record(kJoinStep());
  Indexes labels = climber.attractorOf();
  for (std::int32_t& label : labels)
    label = climber.heights()[label] < least ? kNoise : hills.find(label);
  const int count = 1 + std::ranges::max(renumber(labels, sizeOf(climber.heights())));
  Value result = clusteringOf(std::move(labels), count, 0, run)
                     .with("bandwidth", bandwidth)
                     .with("minDensity", least)
                     .with("densities", densities)
                     .with("attractors", data.features.inOriginalUnits(climber.attractors()))
                     .with("attractorDensities", climber.heights())
                     .with("attractorOfRow", climber.attractorOf());
  density.drawInto(result, data.features);
  return result;
}

}  // namespace

extern Algorithm denclue() {
  return {.id = "denclue",
          .parameters = {&kBandwidth, &kMinDensity},
          .steps = {&kDensityStep, &kClimbStep, &kJoinStep},
          .cluster = cluster};
}

}  // namespace goldpan
