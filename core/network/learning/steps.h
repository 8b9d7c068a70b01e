#pragma once

#include "core/base/event.h"
#include "core/network/learning/moves.h"

namespace goldpan {

// `arcs` are pairs: from, to. `search` is "given" where only the tables are learnt.
inline const StepEvent<std::string, std::string, double, Indexes> kStartStep{
    "learning.start", {"search", "scoreName", "sampleSize", "arcs"}};
// `score` is the whole graph's, before the choice.
inline const StepEvent<int, ArcChoice, double> kK2Step{"learning.k2", {"node", "choice", "score"}};
inline const StepEvent<ArcChoice, double> kClimbStep{"learning.climb", {"choice", "score"}};
// A move's gain is I(from; to | class), and its scores are minus entropies, all in bits.
inline const StepEvent<ArcChoice> kTanStep{"learning.tan", {"choice"}};
// Round 0 is the start. EM raises the sum of the two logarithms. `chances` are for one missing
// cell.
inline const StepEvent<int, double, double, int, int, Numbers> kEmStep{
    "learning.em", {"round", "logLikelihood", "logPrior", "row", "node", "chances"}};
// The counts and the table themselves are in the result.
inline const StepEvent<int, double> kTableStep{"learning.table", {"node", "alpha"}};

}  // namespace goldpan
