#include "core/ensemble/assembly.h"

#include "core/base/limits.h"

namespace goldpan {

const StepEvent<Indexes> kEnsembleStartStep{"ensemble.start", {"rows"}};

Assembly::Assembly(const Dataset& data, BaseLearner learner, Combination combination, Run& run)
    : data_(data),
      learner_(std::move(learner)),
      combination_(combination),
      run_(run),
      rows_(data.features.toMatrix()),
      shared_(data),
      poll_(data.rowCount(), data.answerWidth(), combination) {
  if (Recorder* recorder = run.recorder())
    recorder->record(kEnsembleStartStep(ifShown(data.rowIds)));
}

const Member& Assembly::fit(const Assignment& assignment) {
  Run own({.seed = run_.random().bits()});
  candidateSaved_ = Value::record()
                        .with("structure", fitStructure(assignment, own))
                        .with("weight", 1)
                        .with("features", assignment.features)
                        .with("sides", assignment.creditedSides);
  passOnNotes(own);
  return candidate_.emplace(candidateSaved_, learner_.load);
}

Value Assembly::fitStructure(const Assignment& assignment, Run& run) {
  shared_.weights = assignment.weights;
  if (!assignment.sides.empty()) {
    shared_.classCount = 2;
    for (int row = 0; row < data_.rowCount(); ++row) {
      shared_.labels[row] = std::max(0, assignment.sides[data_.labels[row]]);
    }
  }
  // A learner that keeps its rows, as kNN does, gets a row as often as it was drawn.
  Indexes drawn;
  for (int row = 0; row < data_.rowCount(); ++row) {
    const int count = assignment.counts.empty() ? 1 : assignment.counts[row];
    if (learner_.skipsWeightlessRows) {
      shared_.weights[row] *= count;
    } else if (shared_.weights[row] > 0) {
      drawn.insert(drawn.end(), count, row);
    }
  }
  if (learner_.skipsWeightlessRows && assignment.features.empty())
    return learner_.fit(shared_, run);
  Dataset own = shared_;
  if (!assignment.features.empty())
    own.features.columns = pick(own.features.columns, assignment.features);
  if (!learner_.skipsWeightlessRows) own.keepRows(drawn);
  return learner_.fit(own, run);
}

// Each kind once.
void Assembly::passOnNotes(const Run& from) {
  for (const Value& note : from.notes()) {
    const auto isLike = [&](const Value& other) { return other["code"] == note["code"]; };
    if (std::ranges::none_of(run_.notes(), isLike)) run_.note(note);
  }
}

void Assembly::admit(double weight) {
  if (!candidate_) return;
  candidate_->weight = weight;
  candidateSaved_.set("weight", weight);
  bytes_ += static_cast<double>(candidateSaved_.footprint());
  kEnsembleByteLimit.check(bytes_);
  saved_.push_back(std::move(candidateSaved_));
  if (run_.recorder() != nullptr) poll_.ask(*candidate_, rows_);
}

// The members' own, by their weights.
Value Assembly::importances() const {
  Numbers totals(data_.features.columnCount());
  for (const Value& member : saved_) {
    const Value& own = member["structure"]["importances"];
    if (own.isNull()) return {};
    const Indexes& features = member["features"].indexes();
    for (int i = 0; i < sizeOf(own.numbers()); ++i) {
      totals[features.empty() ? i : features[i]] += member["weight"].number() * own.numbers()[i];
    }
  }
  normalize(totals);
  return totals;
}

Value Assembly::save() && {
  return Value::record()
      .with("kind", "ensemble")
      .with("combination", kCombinationNames[static_cast<int>(combination_)])
      .with("answerWidth", data_.answerWidth())
      .with("importances", importances())
      .with("members", std::move(saved_));
}

}  // namespace goldpan
