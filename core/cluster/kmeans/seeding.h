#pragma once

#include "core/base/arrays.h"
#include "core/base/random.h"

// Ways to choose starting centres among the rows. Each returns fewer than `count` if the rows that
// have weight lie on fewer spots.
namespace goldpan {

// k-means++ (Arthur and Vassilvitskii 2007), in its greedy form: draw a few rows, with chance in
// proportion to their squared distance from the centres so far, and keep the best.
Matrix spreadOutCenters(const Matrix& points, const Numbers& weights, int count, Random& random);

Matrix randomCenters(const Matrix& points, const Numbers& weights, int count, Random& random);

// Deals the rows out at random, none of the parts being empty.
Matrix meansOfRandomParts(const Matrix& points, const Numbers& weights, int count, Random& random);

}  // namespace goldpan
