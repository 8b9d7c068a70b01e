#pragma once

#include <functional>

#include "core/model/picture.h"

namespace goldpan {

// Adds up amounts over rectangles. Each costs four writes whatever its size, as only the changes at
// its corners are kept; summing down and across at the end gives each pixel's totals.
class TileSum {
 public:
  using Visitor = std::function<void(Tile, std::span<const double> totals)>;

  TileSum(Tile whole, int placeCount);

  void add(Tile tile, int place, double amount) {
    changes_[tile.top][tile.left * placeCount_ + place] += amount;
    changes_[tile.top][tile.right * placeCount_ + place] -= amount;
    changes_[tile.bottom][tile.left * placeCount_ + place] -= amount;
    changes_[tile.bottom][tile.right * placeCount_ + place] += amount;
  }

  // Visits each run of pixels in a line that have the same totals.
  void forEachRun(const Visitor& visit) const;

 private:
  Tile whole_;
  int placeCount_;
  Matrix changes_;
};

}  // namespace goldpan
