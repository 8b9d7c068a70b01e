#pragma once

#include <algorithm>

#include "core/base/arrays.h"

namespace goldpan {

// Union-find, where a set is named by its lowest member.
class DisjointSets {
 public:
  explicit DisjointSets(int count) : parents_(firstIndexes(count)) {}

  int find(int member) {
    while (parents_[member] != member) {
      parents_[member] = parents_[parents_[member]];
      member = parents_[member];
    }
    return member;
  }

  // False if they were in one set already.
  bool join(int first, int second) {
    const int firstRoot = find(first);
    const int secondRoot = find(second);
    parents_[std::max(firstRoot, secondRoot)] = std::min(firstRoot, secondRoot);
    return firstRoot != secondRoot;
  }

 private:
  Indexes parents_;
};

}  // namespace goldpan
