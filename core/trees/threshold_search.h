#pragma once

#include <functional>
#include <optional>

#include "core/data/row_sorter.h"
#include "core/trees/split.h"

namespace goldpan {

// Finds the best threshold on a number. Of equal ones the lowest wins.
class ThresholdSearch {
 public:
  // The number, for an item of the node's rows.
  using ValueOf = std::function<double(int item)>;

  explicit ThresholdSearch(const SplitScope& scope) : scope_(scope) {}

  // `test` says what the number is. Nothing if no legal threshold beats the scope's gain.
  // `weighed`, if given, gets every legal one, rising.
  std::optional<Split> best(Test test, SortedItems sorted, const ValueOf& valueOf,
                            std::vector<Split>* weighed);

 private:
  // Between the known item at `position` and the next.
  struct Cut {
    int position = -1;
    double purity = -kInfinity;
    double yesWeight = 0;
  };
  // One pass over the known items, with the missing ones on one side or left out.
  struct Sweep {
    int missingBranch = RowSet::kEveryBranch;
    Cut best;
    int legalCount = 0;
    std::vector<Cut> all;
  };

  double leastRowsOnASide(SortedItems sorted) const;
  int fewestItemsFor(double least, std::span<const Ranked> known, bool fromTheTop) const;
  Sweep sweep(SortedItems sorted, int missingBranch, bool keepsAll);
  template <class Sides>
  void sweepWith(const Sides& given, std::span<const Ranked> known, int begin, int end,
                 bool keepsAll, Sweep& result);

  const SplitScope& scope_;
  // Tallies.
  Numbers missing_;
  Numbers takingPart_;
  Numbers yes_;
  Numbers no_;
  Indexes wholeYes_;
  Indexes wholeNo_;
  double missingSize_ = 0;
  double purityToBeat_ = 0;
};

}  // namespace goldpan
