#pragma once

#include "core/base/event.h"
#include "core/base/ties.h"

namespace goldpan {

// A size beyond which Goldpan refuses at once, rather than run out of memory later.
struct Limit {
  const char* name;
  double most;

  void check(double size) const;
};

inline constexpr Limit kByteLimit{"bytes", 200'000'000};
inline constexpr Limit kColumnLimit{"columns", 20'000};
inline constexpr Limit kRowLimit{"rows", 2'000'000};
inline constexpr Limit kCellLimit{"cells", 50'000'000};
inline constexpr Limit kClassLimit{"classes", 500};
inline constexpr Limit kPixelLimit{"pixels", 4096 * 4096};
inline constexpr Limit kMatrixRowLimit{"matrixRows", 20'000};
inline constexpr Limit kPairedRowLimit{"pairedRows", 200'000};
inline constexpr Limit kMemberLimit{"members", 10'000};
inline constexpr Limit kEnsembleByteLimit{"ensembleBytes", 800'000'000};
inline constexpr Limit kEquationLimit{"equations", 5000};
inline constexpr Limit kWeightLimit{"weights", 5'000'000};
inline constexpr Limit kNeighborLimit{"neighbors", 50'000'000};
inline constexpr Limit kSearchedColumnLimit{"searchedColumns", 1000};
inline constexpr Limit kLearntEntryLimit{"learntEntries", 10'000'000};
inline constexpr Limit kSplitLimit{"splits", 10'000};
inline constexpr Limit kNodeLimit{"nodes", 10'000};
inline constexpr Limit kCliqueEntryLimit{"cliqueEntries", 64'000'000};
inline constexpr Limit kTermLimit{"terms", 5'000'000};
inline constexpr Limit kSampleLimit{"samples", 100'000'000};

static_assert(kRowLimit.most <= kTieMask, "rankKey must hold any row");

// {name: most} for every limit.
Value describeLimits();

}  // namespace goldpan
