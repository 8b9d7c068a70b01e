#include "core/model/additive.h"

#include "core/base/algebra.h"
#include "core/base/sort.h"

namespace goldpan {
namespace {

// The two greatest products of two pixels side by side.
struct Leaders {
  Pair first{};
  Pair second{};
  Pair total{};
  PairMask label{};
};

// `across` is classes by pixels.
Leaders leadersAt(const Matrix& across, int x, std::span<const double> down) {
  Leaders leaders;
  const int next = std::min(x + 1, across.columnCount() - 1);
  for (int label = 0; label < sizeOf(down); ++label) {
    const Pair product = Pair{across[label][x], across[label][next]} * down[label];
    leaders.label = product > leaders.first ? PairMask{label, label} : leaders.label;
    leaders.second = greater(leaders.second, lesser(leaders.first, product));
    leaders.first = greater(leaders.first, product);
    leaders.total += product;
  }
  return leaders;
}

constexpr double kClearLead = 1 - 1e-6;
constexpr double kLeastTrusted = 1e-200;

// The least and the greatest of each class's factors, in runs of so many pixels across.
class RunBounds {
 public:
  static constexpr int kLength = 16;

  explicit RunBounds(const Matrix& across) {
    for (int left = 0; left < across.columnCount(); left += kLength) {
      const int length = std::min(kLength, across.columnCount() - left);
      for (int label = 0; label < across.rowCount(); ++label)
        bounds_.push_back(std::ranges::minmax(across[label].subspan(left, length)));
    }
  }

  // The class that clearly wins every pixel of the run that starts there, or -1.
  int winnerFrom(int left, std::span<const double> down) const {
    const auto own = std::span(bounds_).subspan(left / kLength * down.size(), down.size());
    int leader = 0;
    for (int label = 1; label < sizeOf(down); ++label) {
      if (own[label].min * down[label] > own[leader].min * down[leader]) leader = label;
    }
    const double least = own[leader].min * down[leader];
    for (int label = 0; label < sizeOf(down); ++label) {
      if (label != leader && own[label].max * down[label] >= least * kClearLead) return -1;
    }
    return least > kLeastTrusted ? leader : -1;
  }

 private:
  std::vector<std::ranges::minmax_result<double>> bounds_;
};

}  // namespace

const StepEvent<Numbers, Indexes, Numbers, Numbers, Numbers, Numbers, Numbers> kTermsStep{
    "additive.terms", {"start", "columns", "values", "terms", "rest", "scores", "answer"}};

Matrix AdditivePredictor::predict(const Matrix& rows, Run& run) const {
  Matrix answers(rows.rowCount(), answerWidth_);
  Numbers scores;
  for (int row = 0; row < rows.rowCount(); ++row) {
    scores = start_;
    for (int column = 0; column < rows.columnCount(); ++column)
      addTerm(column, rows[row][column], scores);
    conclude(scores, answers[row]);
    if (Recorder* recorder = run.recorder()) recorder->record(termsStep(rows[row], answers[row]));
  }
  return answers;
}

Value AdditivePredictor::termsStep(std::span<const double> row,
                                   std::span<const double> answer) const {
  constexpr int kMostShown = 20;
  Matrix terms(sizeOf(row), sizeOf(start_));
  Numbers smallness;
  for (int column = 0; column < sizeOf(row); ++column) {
    addTerm(column, row[column], terms[column]);
    const auto [least, greatest] = std::ranges::minmax(terms[column]);
    smallness.push_back(sizeOf(start_) > 1 ? least - greatest : -std::abs(least));
  }
  Indexes columns = ascendingOrder(smallness);
  Numbers rest(start_.size());
  // A missing cell has no term. Nor, in a wide table, has a word that is not there.
  while (!columns.empty() && sizeOf(row) > kMostShown &&
         (sizeOf(columns) > kMostShown || smallness[columns.back()] == 0)) {
    addMultiple(rest, 1, terms[columns.back()]);
    columns.pop_back();
  }
  std::erase_if(columns, [row](int column) { return isMissing(row[column]); });
  std::ranges::sort(columns);
  Numbers scores = start_;
  for (int column = 0; column < sizeOf(row); ++column) addMultiple(scores, 1, terms[column]);
  return kTermsStep(start_, columns, pick(Numbers(row.begin(), row.end()), columns),
                    terms.pickRows(columns).cells(), rest, scores, {answer.begin(), answer.end()});
}

AdditivePredictor::AxisTerms AdditivePredictor::termsOver(const Grid& grid) const {
  Numbers held = start_;
  for (int column = 0; column < sizeOf(grid.base); ++column) {
    if (column != grid.x.column && column != grid.y.column)
      addTerm(column, grid.base[column], held);
  }
  const auto termsAlong = [this](const GridAxis& axis) {
    Matrix terms(sizeOf(axis.values), sizeOf(start_));
    for (int pixel = 0; pixel < terms.rowCount() && axis.column != GridAxis::kNoColumn; ++pixel) {
      addTerm(axis.column, axis.values[pixel], terms[pixel]);
    }
    return terms;
  };
  AxisTerms terms{termsAlong(grid.x), termsAlong(grid.y)};
  for (int y = 0; y < terms.down.rowCount(); ++y) addMultiple(terms.down[y], 1, held);
  return terms;
}

template <class Visit>
void AdditivePredictor::forEachPixel(const Grid& grid, Visit visit) const {
  const auto [across, down] = termsOver(grid);
  Numbers scores(start_.size());
  for (int y = 0; y < down.rowCount(); ++y) {
    for (int x = 0; x < across.rowCount(); ++x) {
      for (int i = 0; i < sizeOf(scores); ++i) scores[i] = down[y][i] + across[x][i];
      visit(x, y, scores);
    }
  }
}

// exp(a + b) is exp(a) exp(b), so a pixel costs a product for each class. Where those are too small
// to trust, it is worked out in full.
void AdditivePredictor::paint(const Grid& grid, Picture& picture) const {
  const AxisTerms terms = termsOver(grid);
  if (picture.layers.targetCount > 0) return paintSums(terms, picture);
  const Matrix across = transposed(factorsOf(terms.across));
  const Matrix down = factorsOf(terms.down);
  const int width = across.columnCount();
  Numbers scores(start_.size());
  Numbers answer(answerWidth_);
  const RunBounds runs(across);
  for (int y = 0; y < down.rowCount(); ++y) {
    for (int left = 0; left < width; left += 2) {
      const bool mayFillRun = left % RunBounds::kLength == 0 && !picture.hasConfidence();
      if (const int label = mayFillRun ? runs.winnerFrom(left, down[y]) : -1; label >= 0) {
        picture.fill({left, y, std::min(width, left + RunBounds::kLength), y + 1}, label, 1);
        left += RunBounds::kLength - 2;
        continue;
      }
      const int x = std::max(0, std::min(left, width - 2));
      const Leaders leaders = leadersAt(across, x, down[y]);
      const Pair shares = leaders.first / leaders.total;
      const PairMask isClear =
          (leaders.second < leaders.first * kClearLead) & (leaders.first > kLeastTrusted);
      for (int lane = 0; lane < std::min(2, width); ++lane) {
        const int pixel = y * picture.width + x + lane;
        if (isClear[lane] != 0) [[likely]] {
          picture.labels[pixel] = static_cast<int>(leaders.label[lane]);
          if (picture.hasConfidence()) picture.confidence[pixel] = static_cast<float>(shares[lane]);
          continue;
        }
        std::ranges::transform(terms.down[y], terms.across[x + lane], scores.begin(), std::plus());
        conclude(scores, answer);
        picture.fill({x + lane, y, x + lane + 1, y + 1}, answer);
      }
    }
  }
}

// A regressor's scores are its values.
void AdditivePredictor::paintSums(const AxisTerms& terms, Picture& picture) {
  const Numbers& across = terms.across.cells();
  const int count = terms.across.columnCount();
  for (int y = 0; y < terms.down.rowCount(); ++y) {
    double* line = &picture.values[y * across.size()];
    for (int target = 0; target < count; ++target) {
      const double down = terms.down[y][target];
      for (int i = target; i < sizeOf(across); i += count) line[i] = down + across[i];
    }
  }
}

Matrix AdditivePredictor::factorsOf(const Matrix& terms) const {
  Matrix factors(terms.rowCount(), answerWidth_);
  for (int pixel = 0; pixel < terms.rowCount(); ++pixel) {
    Numbers scores(terms[pixel].begin(), terms[pixel].end());
    // The other axis's terms would be lost in the rounding of such scores.
    if (std::abs(std::ranges::max(scores)) < 1e6) weigh(scores, factors[pixel]);
  }
  return factors;
}

void AdditivePredictor::forEachTile(const Grid& grid, const TileVisitor& visit) const {
  Numbers answer(answerWidth_);
  forEachPixel(grid, [&](int x, int y, Numbers& scores) {
    conclude(scores, answer);
    visit({x, y, x + 1, y + 1}, answer);
  });
}

Matrix AdditivePredictor::signals(const Grid& grid, const Indexes& which) const {
  Numbers values;
  forEachPixel(grid, [&](int /*x*/, int /*y*/, const Numbers& scores) {
    for (const int score : which) values.push_back(scores[score]);
  });
  return {std::move(values), sizeOf(which)};
}

}  // namespace goldpan
