#pragma once

#include "core/base/run.h"
#include "core/network/learning/scores.h"

// The ways to find arcs. Each adds to the graph that it is given, and leaves those arcs alone.
namespace goldpan {

// Of a run's progress. EM has the rest.
inline constexpr double kSearchShare = 0.7;

// Each node takes the best of the nodes before it in `order` as a parent, for as long as that
// raises the score (Cooper and Herskovits 1992).
Network searchByK2(Network graph, const Scorer& scorer, const Indexes& order, int mostParents,
                   Run& run);

// Adds, removes or reverses the arc that raises the score most, until none does.
Network climbHill(Network graph, const Scorer& scorer, int mostParents, Run& run);

// Joins the features, each a child of the class, by the spanning tree of the greatest mutual
// information given the class (Friedman, Geiger and Goldszmidt 1997). The first is its root.
Network augmentByTree(Network graph, const Cases& cases, Indexes features, Run& run);

}  // namespace goldpan
