#pragma once

#include "core/network/network.h"

namespace goldpan {

// Maps each entry of a table to the entry of a table over some of its variables. In both, the last
// variable varies fastest. The map is kept as two short lists whose sums give it.
class Projection {
 public:
  Projection() = default;
  Projection(const Network& network, const Indexes& whole, const Indexes& part);

  int partSize() const { return partSize_; }

  // Calls visit(entry of the whole, entry of the part).
  template <class Visit>
  void forEach(Visit visit) const {
    int entry = 0;
    for (const int outer : outer_) {
      for (const int inner : inner_) visit(entry++, outer + inner);
    }
  }

 private:
  Indexes outer_{0};
  Indexes inner_{0};
  int partSize_ = 1;
};

}  // namespace goldpan
