#include "core/data/bins.h"

#include <algorithm>

#include "core/base/ties.h"
#include "core/data/summary.h"

namespace goldpan {

Numbers equalWidthEdges(const Column& column, std::span<const double> weights, int binCount) {
  const Summary summary = summarize(column, weights);
  Numbers edges;
  for (int bin = 1; bin < binCount && summary.least < summary.greatest; ++bin) {
    edges.push_back(summary.least + (summary.greatest - summary.least) * bin / binCount);
  }
  return edges;
}

Numbers equalFrequencyEdges(const Column& column, std::span<const double> weights, int binCount) {
  const Numbers sorted = sortedValues(column, weights);
  Numbers edges;
  for (int bin = 1; bin < binCount && !sorted.empty(); ++bin) {
    const double edge = quantile(sorted, bin, binCount);
    if (edge < sorted.back() && (edges.empty() || edge > edges.back())) edges.push_back(edge);
  }
  return edges;
}

int binOf(std::span<const double> edges, double value) {
  // On paper a value at an edge is in the lower bin, whichever way each was rounded.
  const double slack =
      sizeOf(edges) > 1 ? kTieTolerance * (edges[1] - edges[0]) : 1e-15 * std::abs(value);
  return static_cast<int>(std::ranges::lower_bound(edges, value - slack) - edges.begin());
}

}  // namespace goldpan
