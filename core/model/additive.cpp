#include "core/model/additive.h"

#include "core/base/algebra.h"
#include "core/base/sort.h"

namespace goldpan {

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

template <class Visit>
void AdditivePredictor::forEachPixel(const Grid& grid, Visit visit) const {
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
  const Matrix across = termsAlong(grid.x);
  Matrix down = termsAlong(grid.y);
  Numbers scores(held.size());
  for (int y = 0; y < down.rowCount(); ++y) {
    addMultiple(down[y], 1, held);
    for (int x = 0; x < across.rowCount(); ++x) {
      for (int i = 0; i < sizeOf(scores); ++i) scores[i] = down[y][i] + across[x][i];
      visit(x, y, scores);
    }
  }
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
