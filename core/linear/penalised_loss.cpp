#include "core/linear/penalised_loss.h"

#include "core/base/algebra.h"

namespace goldpan {
namespace {

// They stay in the cache from their scores to their slopes.
constexpr int kRowsTogether = 64;

// A multiple of each row, with a 1 after it for the bias. Eight columns' sums fit in registers.
void addRows(std::span<double> total, std::span<const double> factors, const Matrix& rows,
             int first) {
  const int width = rows.columnCount();
  const auto addColumns = [&]<int PairCount>(int column) {
    std::array<Pair, PairCount> sums{};
    const double* cells = &rows[first][column];
    for (int i = 0; i < sizeOf(factors); ++i) {
      for (int pair = 0; pair < PairCount; ++pair)
        sums[pair] += factors[i] * loadPair(&cells[i * width + 2 * pair]);
    }
    for (int i = 0; i < 2 * PairCount; ++i) total[column + i] += sums[i / 2][i % 2];
  };
  int column = 0;
  for (; column + 8 <= width; column += 8) addColumns.operator()<4>(column);
  for (; column + 2 <= width; column += 2) addColumns.operator()<1>(column);
  for (int i = 0; i < sizeOf(factors) && column < width; ++i)
    total[column] += factors[i] * rows[first + i][column];
  total.back() += sum(factors);
}

}  // namespace

PenalisedLoss::PenalisedLoss(const Table& table, Numbers costs, int scoreCount)
    : rows_(table.toMatrix()),
      costs_(std::move(costs)),
      totalCost_(sum(costs_)),
      scoreCount_(scoreCount),
      means_(centerColumns(rows_, costs_)),
      scales_(means_.size(), 1 / totalCost_) {
  for (int row = 0; row < rows_.rowCount(); ++row) {
    combineInPairs(scales_, rows_[row], [share = costs_[row] / totalCost_](Pair total, Pair cell) {
      return total + share * cell * cell;
    });
  }
  for (double& scale : scales_) scale = std::sqrt(scale);
  for (int row = 0; row < rows_.rowCount(); ++row)
    combineInPairs(rows_[row], scales_, std::divides());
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
    Matrix scores(kRowsTogether, scoreCount_);
    Numbers losses(kRowsTogether);
    for (int first = 0; first < rows_.rowCount(); first += kRowsTogether) {
      const int count = std::min(kRowsTogether, rows_.rowCount() - first);
      for (int i = 0; i < count; ++i) scoresAt(point, first + i, scores[i]);
      loss(first, scores.all().first(count * scoreCount_), std::span(losses).first(count));
      value += dot(std::span(costs_).subspan(first, count), losses) / totalCost_;
      for (int score = 0; score < scoreCount_; ++score) {
        for (int i = 0; i < count; ++i)
          losses[i] = costs_[first + i] / totalCost_ * scores[i][score];
        addRows(std::span(gradient).subspan(score * (width + 1), width + 1),
                std::span(losses).first(count), rows_, first);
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
