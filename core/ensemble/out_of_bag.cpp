#include "core/ensemble/out_of_bag.h"

namespace goldpan {

OutOfBag::OutOfBag(const Dataset& data, const Matrix& rows, Combination combination,
                   std::uint64_t seed)
    : data_(data),
      rows_(rows),
      poll_(data.rowCount(), data.answerWidth(), combination),
      random_(seed),
      rises_(rows.columnCount()) {}

void OutOfBag::add(const Member& member, const Indexes& counts, bool permutesFeatures) {
  const Indexes leftOut = indexesWhere(
      data_.rowCount(), [&](int row) { return data_.weights[row] > 0 && counts[row] == 0; });
  if (leftOut.empty()) return;
  Matrix asked = rows_.pickRows(leftOut);
  poll_.ask(member, asked, leftOut);
  if (!permutesFeatures) return;

  ++permutedCount_;
  Run quiet;
  const double error = errorOf(member.predictor->predict(asked, quiet), leftOut);
  Indexes donors = leftOut;
  for (int feature = 0; feature < asked.columnCount(); ++feature) {
    for (int i = 0; i < sizeOf(donors); ++i)
      asked[i][feature] = rows_[random_.drawInto(donors, i)][feature];
    rises_[feature] += errorOf(member.predictor->predict(asked, quiet), leftOut) - error;
    for (int i = 0; i < sizeOf(leftOut); ++i) asked[i][feature] = rows_[leftOut[i]][feature];
  }
}

double OutOfBag::errorOf(const Matrix& answers, const Indexes& rows) const {
  double loss = 0;
  for (int i = 0; i < sizeOf(rows); ++i)
    loss += data_.weights[rows[i]] * data_.lossOf(answers[i], rows[i]);
  return loss / sum(pick(data_.weights, rows));
}

Value OutOfBag::score() const {
  const Indexes answered =
      indexesWhere(data_.rowCount(), [this](int row) { return poll_.hasAnswerFor(row); });
  if (answered.empty()) return {};
  return Value::record()
      .with("error", errorOf(poll_.jointAnswers().pickRows(answered), answered))
      .with("rowCount", sizeOf(answered));
}

Value OutOfBag::permutationImportances() const {
  if (permutedCount_ == 0) return {};
  Numbers means = rises_;
  for (double& mean : means) mean /= permutedCount_;
  return means;
}

}  // namespace goldpan
