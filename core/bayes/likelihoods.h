#pragma once

#include "core/data/table.h"

// P(value | class) for one feature. Missing cells are not counted.
namespace goldpan {

// (count + m p) / (total + m), with p for each class.
struct Smoothing {
  // If set, m is this times the number of levels and p is their inverse, which is Laplace's.
  double alpha = 0;
  double m = 0;
  // None means 1 / levels.
  Numbers p;
};

// {edges, counts, probabilities}, the last two as levels by classes. A number's levels are the
// stretches up to each of `edges`, and above the last.
Value countLevels(const Dataset& data, const Column& column, const Numbers& edges,
                  const Smoothing& smoothing);

// {means, variances}, one for each class. Null if the column does not vary.
Value fitNormals(const Dataset& data, const Column& column, bool isSample);

}  // namespace goldpan
