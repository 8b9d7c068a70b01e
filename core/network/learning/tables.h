#pragma once

#include "core/network/learning/cases.h"

namespace goldpan {

struct TableSettings {
  // The Dirichlet prior: it is added to every count.
  double alpha = 0;
  int mostRounds = 100;
  // EM stops when a round gains less than this for each row.
  double tolerance = 0;
};

struct FittedTables {
  Network network;
  // Laid out as the tables are. Where cells are missing, they are what EM expects.
  std::vector<Numbers> counts;
  // Of the cells that are present.
  double logLikelihood = 0;

  // The rows of a table that have no count at all, and so are uniform.
  Indexes unseenRows(int node) const;
};

// By counting or, where cells are missing, by EM (Lauritzen 1995).
FittedTables fitTables(const Cases& cases, Network graph, const TableSettings& settings, Run& run);

}  // namespace goldpan
