#include "core/network/projection.h"

#include <algorithm>

namespace goldpan {
namespace {

constexpr int kInnerLength = 256;

// Adds a variable that varies more slowly than those in `offsets`.
void extend(Indexes& offsets, int stateCount, int stride) {
  const int length = sizeOf(offsets);
  for (int state = 1; state < stateCount; ++state) {
    for (int i = 0; i < length; ++i) offsets.push_back(offsets[i] + state * stride);
  }
}

}  // namespace

Projection::Projection(const Network& network, const Indexes& whole, const Indexes& part) {
  Indexes strides(whole.size());
  for (int i = sizeOf(part) - 1; i >= 0; --i) {
    strides[std::ranges::find(whole, part[i]) - whole.begin()] = partSize_;
    partSize_ *= network.nodes[part[i]].stateCount();
  }
  for (int i = sizeOf(whole) - 1; i >= 0; --i) {
    Indexes& offsets = sizeOf(inner_) < kInnerLength ? inner_ : outer_;
    extend(offsets, network.nodes[whole[i]].stateCount(), strides[i]);
  }
}

}  // namespace goldpan
