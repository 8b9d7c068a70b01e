#pragma once

#include <functional>

#include "core/data/table.h"
#include "core/linear/lbfgs.h"

namespace goldpan {

// ½ |w|² + Σ costᵢ lossᵢ over linear scores, with a free bias, divided by the costs' sum. A point
// holds the weights of centred and rescaled columns, so that units do not slow the search.
class PenalisedLoss {
 public:
  // For the rows from `first` on: gives each one's loss at its scores, and replaces those by its
  // slopes.
  using Loss = std::function<void(int first, std::span<double> scores, std::span<double> losses)>;

  PenalisedLoss(const Table& table, Numbers costs, int scoreCount);

  Numbers origin() const {
    return Numbers(static_cast<std::size_t>(scoreCount_) * (rows_.columnCount() + 1));
  }
  Lbfgs::Function over(Loss loss) const;
  double totalCost() const { return totalCost_; }

  void scoresAt(const Numbers& point, int row, std::span<double> scores) const;
  // Scores by columns, with the bias last, in the table's units.
  Matrix weightsAt(const Numbers& point) const;

 private:
  Matrix rows_;
  Numbers costs_;
  double totalCost_;
  int scoreCount_;
  Numbers means_;
  Numbers scales_;
};

}  // namespace goldpan
