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
  // One for each pixel of a line.
  Matrix rowsAlong(int down) const;
  // So many of its lines.
  Grid strip(int top, int height) const;
  double valueAt(int across, int down, int column) const {
    if (column == x.column) return x.values[across];
    return column == y.column ? y.values[down] : base[column];
  }
};

// Pixel by pixel and row by row: a classifier's winning class and, on request, its probability; or
// a regressor's values.
struct Picture {
  struct Layers {
    bool withConfidence = false;
    // 0 for a classifier.
    int targetCount = 0;
  };

  Picture(int pixelsWide, int pixelsHigh, Layers wanted);

  bool hasConfidence() const { return !confidence.empty(); }
  void fill(Tile tile, int label, double probability);
  // A classifier's answer need only be in proportion to the probabilities.
  void fill(Tile tile, std::span<const double> answer);
  void copyPixel(const Picture& source, int from, int to);

  int width;
  Layers layers;
  Indexes labels;
  Floats confidence;
  Numbers values;
};

}  // namespace goldpan
