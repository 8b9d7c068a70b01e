#pragma once

#include <span>

#include "core/base/arrays.h"

namespace goldpan {

// Pixels from (left, top) up to but not including (right, bottom).
struct Tile {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  bool isEmpty() const { return width() <= 0 || height() <= 0; }
};

struct GridAxis {
  static constexpr int kNoColumn = -1;

  // A numeric column of the prepared table.
  int column = kNoColumn;
  // Its value at each pixel, in rising or falling order.
  Numbers values{0};
};

// The points that a picture asks about: `base`, with up to two of its columns swept.
struct Grid {
  Numbers base;
  GridAxis x;
  GridAxis y;

  Tile whole() const { return {.right = sizeOf(x.values), .bottom = sizeOf(y.values)}; }
};

// The winning class at each pixel, row by row, and on request its probability.
struct Picture {
  Picture(int pixelsWide, int pixelsHigh, bool withConfidence);

  bool hasConfidence() const { return !confidence.empty(); }
  void fill(Tile tile, int label, double probability);
  // `scores` are in proportion to the classes' probabilities.
  void fill(Tile tile, std::span<const double> scores);

  int width;
  Indexes labels;
  Floats confidence;
};

}  // namespace goldpan
