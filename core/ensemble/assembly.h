#pragma once

#include "core/ensemble/base_learner.h"
#include "core/ensemble/poll.h"

namespace goldpan {

// `rows` says which row of the user's table each entry of later steps is about.
extern const StepEvent<Indexes> kEnsembleStartStep;

// What one member learns from.
struct Assignment {
  // For each row: its weight, and how many times it was drawn. No counts means once each.
  Numbers weights;
  Indexes counts;
  // None means all.
  Indexes features;
  // For a member with two classes of its own: each class's side, and the side that it is credited
  // for.
  Indexes sides;
  Indexes creditedSides;
};

// An ensemble in the making.
class Assembly {
 public:
  Assembly(const Dataset& data, BaseLearner learner, Combination combination, Run& run);

  // Fits a candidate, which the next fit replaces unless it is admitted.
  const Member& fit(const Assignment& assignment);
  void admit(double weight);
  int size() const { return sizeOf(saved_); }

  // Of the table, for members to answer about.
  const Matrix& rows() const { return rows_; }
  // Steps list a number for each row only where a picture could show them.
  template <class Item>
  std::vector<Item> ifShown(const std::vector<Item>& forEachRow) const {
    return data_.rowCount() <= kMostRowsInSteps ? forEachRow : std::vector<Item>();
  }
  // Of the members so far. It is known only while steps are being recorded.
  double trainingError() const { return data_.errorOf(poll_.jointAnswers()); }

  // {kind, combination, answerWidth, members, importances}. Importances are null unless the members
  // have them.
  Value save() &&;

 private:
  static constexpr int kMostRowsInSteps = 4000;

  Value fitStructure(const Assignment& assignment, Run& run);
  void passOnNotes(const Run& from);
  Value importances() const;

  const Dataset& data_;
  BaseLearner learner_;
  Combination combination_;
  Run& run_;
  Matrix rows_;
  // A copy of the table whose weights and labels change for each member.
  Dataset shared_;
  Value candidateSaved_;
  std::optional<Member> candidate_;
  Value::List saved_;
  double bytes_ = 0;
  Poll poll_;
};

}  // namespace goldpan
