#pragma once

#include <optional>

#include "core/base/ties.h"
#include "core/trees/impurity.h"
#include "core/trees/sorted_rows.h"
#include "core/trees/tree.h"

namespace goldpan {

struct Split {
  Test test;
  // The class weights of the rows that answer yes. Only steps need them.
  Numbers yesCounts;
  // The children's weights times their impurities, summed. Lower is better.
  double cost = kInfinity;
};

// Finds a node's best binary split on one feature. Of equal splits the first wins.
class SplitSearch {
 public:
  SplitSearch(const Dataset& data, const SortedRows& rows, const Impurity& impurity,
              int minRowsInLeaf)
      : data_(data),
        rows_(rows),
        impurity_(impurity),
        minRowsInLeaf_(minRowsInLeaf),
        isWeighted_(std::ranges::count(data.weights, 1.0) < data.rowCount()) {}

  void enter(Stretch node, std::span<const double> counts, bool isRecording);
  // Costs in this node that are closer than this are a tie.
  double tolerance() const { return weight_ * 1e-10; }

  // Nothing if there is no legal split. `weighed`, if given, gets every legal split.
  std::optional<Split> best(int feature, std::vector<Split>* weighed);

 private:
  template <class Measure>
  std::optional<Split> sweep(const Measure& measure, int feature, std::vector<Split>* weighed);
  Split cutAfter(int feature, int position, double cost) const;
  std::optional<Split> bestSubset(int feature, std::vector<Split>* weighed);

  const Dataset& data_;
  const SortedRows& rows_;
  const Impurity& impurity_;
  int minRowsInLeaf_;
  bool isWeighted_;

  Stretch node_;
  Numbers counts_;
  double weight_ = 0;
  bool isRecording_ = false;
  Numbers yesCounts_;
};

}  // namespace goldpan
