#include "core/network/influence.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/network/log_number.h"

namespace goldpan {
namespace {

std::span<const double> marginalIn(const Posterior& posterior, const Network& network, int node) {
  int start = 0;
  for (int before = 0; before < node; ++before) start += network.nodes[before].stateCount();
  return std::span(posterior.marginals).subspan(start, network.nodes[node].stateCount());
}

}  // namespace

Impact impactOn(const JunctionTree& tree, const std::vector<Finding>& findings, int node,
                Run& run) {
  Impact impact;
  for (int i = 0; i < sizeOf(findings); ++i) {
    std::vector<Finding> others = findings;
    others.erase(others.begin() + i);
    append(impact.alone, marginalIn(infer(tree, {findings[i]}), tree.network, node));
    append(impact.without, marginalIn(infer(tree, others), tree.network, node));
    run.progress(static_cast<double>(i) / sizeOf(findings));
  }
  return impact;
}

// Every joint probability is linear in the entry (Castillo, Gutiérrez and Hadi 1997), so the
// networks at 0 and at 1 give the whole curve.
Numbers sensitivityOf(JunctionTree tree, const std::vector<Finding>& findings, int node,
                      TableEntry entry, const Numbers& values) {
  NetworkNode& varied = tree.network.nodes[entry.node];
  const int state = entry.index % varied.stateCount();
  const auto row = std::span(varied.table).subspan(entry.index - state, varied.stateCount());
  std::array<std::optional<Posterior>, 2> ends;
  row[state] = 0;
  if (sum(row) == 0) std::ranges::fill(row, 1);
  if (row.size() > 1) row[state] = 0;
  normalize(row);
  ends[0] = inferIfPossible(tree, findings);
  std::ranges::fill(row, 0);
  row[state] = 1;
  ends[1] = inferIfPossible(tree, findings);

  Numbers curve;
  for (const double value : values) {
    std::array weights{LogNumber(1 - value), LogNumber(value)};
    for (const int end : {0, 1}) {
      const std::optional<Posterior>& posterior = ends[end];
      weights[end] *=
          posterior ? LogNumber::fromLog(posterior->logEvidenceProbability) : LogNumber();
    }
    const Numbers shares = sharesOf(weights);
    Numbers mixed(tree.network.nodes[node].stateCount(), totalOf(weights) > LogNumber() ? 0 : NAN);
    for (const int end : {0, 1}) {
      const std::optional<Posterior>& posterior = ends[end];
      if (!posterior) continue;
      const auto marginal = marginalIn(*posterior, tree.network, node);
      for (int i = 0; i < sizeOf(mixed); ++i) mixed[i] += shares[end] * marginal[i];
    }
    append(curve, mixed);
  }
  return curve;
}

}  // namespace goldpan
