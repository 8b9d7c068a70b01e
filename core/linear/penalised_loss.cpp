#include "core/linear/penalised_loss.h"

#include "core/base/algebra.h"

namespace goldpan {

PenalisedLoss::PenalisedLoss(const Table& table, Numbers costs, int scoreCount)
    : rows_(table.toMatrix()),
      costs_(std::move(costs)),
      totalCost_(sum(costs_)),
      scoreCount_(scoreCount),
      means_(centerColumns(rows_, costs_)),
      scales_(means_.size(), 1 / totalCost_) {
  for (int row = 0; row < rows_.rowCount(); ++row) {
    for (int i = 0; i < sizeOf(scales_); ++i)
      scales_[i] += costs_[row] / totalCost_ * rows_[row][i] * rows_[row][i];
  }
  for (double& scale : scales_) scale = std::sqrt(scale);
  for (int row = 0; row < rows_.rowCount(); ++row) {
    for (int i = 0; i < sizeOf(scales_); ++i) rows_[row][i] /= scales_[i];
  }
}

void PenalisedLoss::scoresAt(const Numbers& point, int row, std::span<double> scores) const {
  const int width = rows_.columnCount();
  for (int score = 0; score < scoreCount_; ++score) {
    const auto own = std::span(point).subspan(score * (width + 1), width + 1);
    scores[score] = dot(rows_[row], own) + own.back();
  }
}

Lbfgs::Function PenalisedLoss::over(Loss loss) const {
  return [this, loss = std::move(loss)](const Numbers& point, Numbers& gradient) {
    const int width = rows_.columnCount();
    double value = 0;
    for (int i = 0; i < sizeOf(point); ++i) {
      const int column = i % (width + 1);
      gradient[i] = column < width ? point[i] / scales_[column] / scales_[column] / totalCost_ : 0;
      value += gradient[i] * point[i] / 2;
    }
    Numbers scores(scoreCount_);
    for (int row = 0; row < rows_.rowCount(); ++row) {
      const double share = costs_[row] / totalCost_;
      scoresAt(point, row, scores);
      value += share * loss(row, scores);
      for (int score = 0; score < scoreCount_; ++score) {
        if (scores[score] == 0) continue;
        addMultiple(std::span(gradient).subspan(score * (width + 1), width), share * scores[score],
                    rows_[row]);
        gradient[score * (width + 1) + width] += share * scores[score];
      }
    }
    return value;
  };
}

Matrix PenalisedLoss::weightsAt(const Numbers& point) const {
  Matrix weights(point, rows_.columnCount() + 1);
  for (int score = 0; score < scoreCount_; ++score) {
    for (int i = 0; i < sizeOf(scales_); ++i) weights[score][i] /= scales_[i];
    weights[score].back() -= dot(means_, weights[score]);
  }
  return weights;
}

}  // namespace goldpan
