#include "core/network/learning/cases.h"

#include <set>

#include "core/base/batches.h"
#include "core/base/limits.h"
#include "core/data/bins.h"

namespace goldpan {

Bins Bins::of(const Dataset& data, const Column& column, int mostBins) {
  if (column.isNominal()) return {.levelCount = column.levelCount};
  std::set<double> distinct;
  for (int row = 0; row < data.rowCount(); ++row) {
    if (data.weights[row] > 0 && !isMissing(column.values[row]))
      distinct.insert(column.values[row]);
    if (sizeOf(distinct) > mostBins)
      return {.edges = equalWidthEdges(column, data.weights, mostBins)};
  }
  Bins bins{.values = Numbers(distinct.begin(), distinct.end())};
  for (int i = 1; i < sizeOf(bins.values); ++i) {
    bins.edges.push_back(std::midpoint(bins.values[i - 1], bins.values[i]));
  }
  return bins;
}

Bins Bins::from(const Value& saved) {
  return {.levelCount = saved["levelCount"].integer(),
          .edges = saved["edges"].numbers(),
          .values = saved["values"].numbers()};
}

Value Bins::save() const {
  return Value::record().with("levelCount", levelCount).with("edges", edges).with("values", values);
}

int Bins::stateOf(double cell) const {
  if (isMissing(cell)) return kUnobserved;
  if (levelCount > 0) return static_cast<int>(cell);
  if (values.empty()) return binOf(edges, cell);
  return static_cast<int>(std::ranges::lower_bound(edges, cell) - edges.begin());
}

Cases Cases::of(const Dataset& data, int mostBins) {
  Cases cases{.weights = data.weights, .rowIds = data.rowIds};
  for (const Column& column : data.features.columns) {
    Variable variable{.bins = Bins::of(data, column, mostBins), .states = Indexes(data.rowCount())};
    std::ranges::transform(column.values, variable.states.begin(),
                           [&](double cell) { return variable.bins.stateOf(cell); });
    cases.variables.push_back(std::move(variable));
  }
  if (data.classCount > 0) {
    cases.variables.push_back({.bins = {.levelCount = data.classCount}, .states = data.labels});
  }
  return cases;
}

Network Cases::unlinked() const {
  Network network;
  for (int node = 0; node < nodeCount(); ++node)
    network.nodes.push_back({.states = Strings(stateCount(node))});
  return network;
}

Indexes Cases::statesIn(int row) const {
  Indexes states(variables.size());
  for (int node = 0; node < nodeCount(); ++node) states[node] = variables[node].states[row];
  return states;
}

Cases Cases::filledIn(Random& random) const {
  Cases filled = *this;
  for (int node = 0; node < nodeCount(); ++node) {
    if (variables[node].isComplete()) continue;
    Numbers totals = Tally(*this, {node}).counts();
    std::partial_sum(totals.begin(), totals.end(), totals.begin());
    for (int& state : filled.variables[node].states) {
      if (state == kUnobserved) state = totals.back() > 0 ? random.weighted(totals) : 0;
    }
  }
  return filled;
}

Tally::Tally(const Cases& cases, const Indexes& nodes) : cases_(cases), entries_(cases.rowCount()) {
  for (const int node : nodes) {
    const int stateCount = cases.stateCount(node);
    kLearntEntryLimit.check(1.0 * size_ * stateCount);
    size_ *= stateCount;
    std::ranges::transform(entries_, cases.variables[node].states, entries_.begin(),
                           [stateCount](int entry, int state) {
                             return std::min(entry, state) < 0 ? kUnobserved
                                                               : entry * stateCount + state;
                           });
  }
}

Numbers Tally::counts() const {
  Numbers totals(size_);
  for (int row = 0; row < cases_.rowCount(); ++row) {
    if (entries_[row] != kUnobserved) totals[entries_[row]] += cases_.weights[row];
  }
  return totals;
}

Numbers Tally::countsWith(int node) const {
  Numbers totals(static_cast<std::size_t>(size_) * cases_.stateCount(node));
  const Indexes& states = cases_.variables[node].states;
  inBatches(
      cases_.rowCount(),
      [&](int row) { return std::pair(states[row] * size_ + entries_[row], cases_.weights[row]); },
      [&](std::pair<int, double> seen) { totals[seen.first] += seen.second; });
  return totals;
}

}  // namespace goldpan
