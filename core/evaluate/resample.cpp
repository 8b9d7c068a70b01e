#include "core/evaluate/resample.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/data/holdout.h"
#include "core/evaluate/nearest_rows.h"

namespace goldpan {
namespace {

const NoteEvent<int, int> kRowsResampled{"rows-resampled", {"dropped", "added"}};
const NoteEvent<int> kFewerNeighbors{"smote-fewer-neighbors", {"count"}};

constexpr int kNeighborsWanted = 5;

// Places in the data, and how far each new row is from its source towards its partner.
struct NewRows {
  Indexes sources;
  Indexes partners;
  Numbers shares;
};

// Every row has its turn before any has another, in a random order.
Indexes drawSources(int among, int count, Random& random) {
  Indexes sources;
  while (sizeOf(sources) < count)
    append(sources, random.distinct(std::min(among, count - sizeOf(sources)), among));
  return sources;
}

// With neighbours, this is SMOTE (Chawla and others 2002). With none, it copies.
void addRows(const Indexes& rows, int count, const std::vector<Indexes>& neighbors, NewRows& added,
             Random& random) {
  for (const int place : drawSources(sizeOf(rows), count, random)) {
    const bool copies = neighbors.empty() || neighbors[place].empty();
    added.sources.push_back(rows[place]);
    added.partners.push_back(
        rows[copies ? place : neighbors[place][random.below(sizeOf(neighbors[place]))]]);
    added.shares.push_back(copies ? 0 : random.uniform());
  }
}

// A category, or a cell that either lacks, is the nearer row's.
Numbers cellsBetween(const Column& column, const NewRows& added) {
  Numbers cells;
  for (int row = 0; row < sizeOf(added.shares); ++row) {
    const double from = column.values[added.sources[row]];
    const double to = column.values[added.partners[row]];
    const double nearer = added.shares[row] < 0.5 ? from : to;
    const bool blends = !column.isNominal() && !isMissing(from + to);
    cells.push_back(blends ? from + added.shares[row] * (to - from) : nearer);
  }
  return cells;
}

int wantedSize(const std::vector<Indexes>& classes, Resampling method) {
  Numbers sizes;
  for (const Indexes& rows : classes) sizes.push_back(sizeOf(rows));
  if (method == Resampling::kHybrid)
    return static_cast<int>(std::lround(sum(sizes) / sizeOf(sizes)));
  const auto [least, most] = std::ranges::minmax(sizes);
  return static_cast<int>(method == Resampling::kUnder ? least : most);
}

Value apply(Dataset& data, const Indexes& dropped, const NewRows& added, int firstNewId) {
  Value report = Value::record()
                     .with("dropped", pick(data.rowIds, dropped))
                     .with("sources", pick(data.rowIds, added.sources))
                     .with("partners", pick(data.rowIds, added.partners));
  Value::List columns;
  for (Column& column : data.features.columns) {
    columns.emplace_back(cellsBetween(column, added));
    append(column.values, columns.back().numbers());
  }
  append(data.labels, pick(data.labels, added.sources));
  append(data.weights, pick(data.weights, added.sources));
  for (int row = 0; row < sizeOf(added.sources); ++row) data.rowIds.push_back(firstNewId + row);
  data.keepRows(without(firstIndexes(data.rowCount()), dropped));
  return std::move(report).with("columns", std::move(columns));
}

}  // namespace

Value resample(Dataset& data, Resampling method, int firstNewId, Run& run) {
  std::vector<Indexes> classes = strataOf(data, firstIndexes(data.rowCount()));
  std::erase(classes, Indexes());
  const int size = wantedSize(classes, method);
  kRowLimit.check(static_cast<double>(size) * sizeOf(classes));
  kCellLimit.check(static_cast<double>(size) * sizeOf(classes) * data.features.columnCount());
  Indexes dropped;
  NewRows added;
  int fewestNeighbors = kNeighborsWanted;
  for (const Indexes& rows : classes) {
    const int lack = size - sizeOf(rows);
    if (lack < 0) append(dropped, pick(rows, run.random().distinct(-lack, sizeOf(rows))));
    if (lack <= 0) continue;
    std::vector<Indexes> neighbors;
    if (method != Resampling::kOver) {
      neighbors = nearestRows(data, rows, kNeighborsWanted);
      fewestNeighbors = std::min(fewestNeighbors, sizeOf(neighbors.front()));
    }
    addRows(rows, lack, neighbors, added, run.random());
  }
  std::ranges::sort(dropped);
  run.note(kRowsResampled(sizeOf(dropped), sizeOf(added.sources)));
  if (fewestNeighbors < kNeighborsWanted) run.note(kFewerNeighbors(fewestNeighbors));
  return apply(data, dropped, added, firstNewId);
}

void weighClasses(Dataset& data, Numbers factors) {
  if (factors.empty()) factors = data.balancingFactors();
  for (int row = 0; row < data.rowCount(); ++row) data.weights[row] *= factors[data.labels[row]];
}

}  // namespace goldpan
