#include "core/cluster/distances.h"

#include <cmath>

#include "core/base/sort.h"

namespace goldpan {

const Parameter kClusterMetric = metricParameter(/*takesDistances=*/true);

namespace {

const ErrorEvent<int, int> kNotSquare{"distances-not-square", {"rowCount", "columnCount"}};
const ErrorEvent<int, int> kBadDistance{"bad-distance", {"first", "second"}};

// Either triangle will do.
Matrix completed(Matrix given) {
  if (given.rowCount() != given.columnCount())
    throw Error(kNotSquare(given.rowCount(), given.columnCount()));
  for (int a = 0; a < given.rowCount(); ++a) {
    if (isMissing(given[a][a])) given[a][a] = 0;
    for (int b = 0; b <= a; ++b) {
      const double below = isMissing(given[a][b]) ? given[b][a] : given[a][b];
      const double above = isMissing(given[b][a]) ? below : given[b][a];
      const bool isSound =
          below >= 0 && std::abs(below - above) <= kTieTolerance * below && (a != b || below == 0);
      if (!isSound) throw Error(kBadDistance(b, a));
      given[a][b] = given[b][a] = std::abs(below);
    }
  }
  return given;
}

}  // namespace

Distances::Distances(const Table& table, const Params& params)
    : areGiven_(params[kClusterMetric] == "precomputed"),
      metric_(params, table),
      points_(areGiven_ ? completed(table.toMatrix()) : metric_.embed(table.toMatrix(), false)) {}

Intake Distances::intakeUnder(const Params& params) {
  if (params[kClusterMetric] != "precomputed") return Metric::intakeUnder(params);
  return {.takesNominal = true, .caresAboutScale = false, .takesMissing = true};
}

double Distances::keyWithin(double radius) const {
  const double wider = radius * (1 + kTieTolerance);
  return areGiven_ ? wider : metric_.keyOfDistance(wider);
}

void Distances::forEachNeighborhood(const Indexes& rows, Neighborhood::Reach reach,
                                    const Visitor& visit) const {
  if (areGiven_) {
    for (const int row : rows) {
      Indexes neighbors = ascendingOrder(points_[row]);
      if (reach.count > 0) neighbors.resize(reach.count);
      if (reach.count == 0)
        std::erase_if(neighbors,
                      [&](int other) { return key(row, other) > keyWithin(reach.radius); });
      visit(row, neighbors);
    }
    return;
  }
  const Metric plain = metric_.onEmbeddedRows();
  reach.radius = plain.distanceOf(metric_.keyOfDistance(reach.radius));
  Neighborhood(plain, points_, reach)
      .gather(points_.pickRows(rows),
              [&](int query, const Indexes& neighbors) { visit(rows[query], neighbors); });
}

}  // namespace goldpan
