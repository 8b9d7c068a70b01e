#include "core/cluster/kmeans/grouping.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/base/ties.h"

namespace goldpan {

Grouping::Grouping(const Matrix& points, const Numbers& weights, Matrix centers)
    : points_(points),
      weights_(weights),
      centers_(std::move(centers)),
      labels_(points.rowCount(), kUnassigned),
      sizes_(centers_.rowCount()) {}

Numbers Grouping::clusterWeights() const {
  Numbers totals(centers_.rowCount());
  for (int row = 0; row < sizeOf(labels_); ++row) totals[labels_[row]] += weights_[row];
  return totals;
}

double Grouping::totalError() const {
  double total = 0;
  for (int row = 0; row < sizeOf(labels_); ++row)
    total += weights_[row] * errorAt(row, labels_[row]);
  return total;
}

void Grouping::relabel(int row, int label) {
  const int previous = std::exchange(labels_[row], label);
  if (previous == label || weights_[row] == 0) return;
  ++sizes_[label];
  if (previous != kUnassigned) --sizes_[previous];
}

std::optional<Grouping::Reseeding> Grouping::reseedEmptyCluster() {
  const auto empty = std::ranges::find(sizes_, 0);
  if (empty == sizes_.end()) return std::nullopt;
  Numbers errors(labels_.size());
  for (int row = 0; row < sizeOf(labels_); ++row) {
    if (weights_[row] > 0 && sizes_[labels_[row]] > 1) errors[row] = errorAt(row, labels_[row]);
  }
  const Reseeding reseeding{.cluster = static_cast<int>(empty - sizes_.begin()),
                            .row = winner(errors)};
  if (errors[reseeding.row] == 0) return std::nullopt;
  std::ranges::copy(points_[reseeding.row], centers_[reseeding.cluster].begin());
  relabel(reseeding.row, reseeding.cluster);
  forget();
  return reseeding;
}

void Grouping::dropEmptyClusters() {
  if (std::ranges::count(sizes_, 0) == 0) return;
  restartFrom(centers_.pickRows(
      indexesWhere(sizeOf(sizes_), [this](int cluster) { return sizes_[cluster] > 0; })));
  assign();
}

void Grouping::restartFrom(Matrix centers) {
  centers_ = std::move(centers);
  sizes_.assign(centers_.rowCount(), 0);
  std::ranges::fill(labels_, kUnassigned);
  forget();
}

}  // namespace goldpan
