#pragma once

#include "core/data/preprocessor.h"
#include "core/neighbors/neighborhood.h"

namespace goldpan {

// For each of these rows, the places among them of up to `count` others, nearest first. Numbers are
// standardised over all the data, so that no unit decides who is near.
inline std::vector<Indexes> nearestRows(const Dataset& data, const Indexes& rows, int count) {
  Run quiet;
  Dataset own = data;
  own.keepRows(rows);
  const Matrix points =
      Preprocessor(data, {}, Scale::kStandard, quiet).apply(std::move(own.features)).toMatrix();
  count = std::min(count, sizeOf(rows) - 1);
  std::vector<Indexes> nearest(rows.size());
  Neighborhood(Metric(), points, {.count = count + 1})
      .search(points, [&](int place, const Indexes& found, const Numbers& /*distances*/) {
        nearest[place] = found;
        std::erase(nearest[place], place);
        nearest[place].resize(count);
      });
  return nearest;
}

}  // namespace goldpan
