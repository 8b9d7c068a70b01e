#include "core/network/enumeration.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/network/elimination.h"

namespace goldpan {
namespace {

const StepEvent<Indexes, Indexes, Indexes, double> kPlanStep{
    "enumeration.plan", {"factors", "hidden", "barren", "termCount"}};
// For each of the first terms, `entries` has one from each factor and `logTerms` their product.
const StepEvent<int, Numbers, Numbers, double> kSumStep{
    "enumeration.sum", {"combination", "entries", "logTerms", "logTotal"}};

constexpr int kMostTermsShown = 16;
constexpr int kMostCombinationsShown = 64;

// Moves on to the next combination of these nodes' states. False once it is back at the first.
bool advance(const Network& network, const Indexes& nodes, Indexes& states) {
  for (int i = sizeOf(nodes) - 1; i >= 0; --i) {
    if (++states[nodes[i]] < network.nodes[nodes[i]].stateCount()) return true;
    states[nodes[i]] = 0;
  }
  return false;
}

}  // namespace

Joint enumerate(const Network& network, const std::vector<Finding>& findings, const Indexes& asked,
                Run& run) {
  Problem problem(network, findings, asked);
  const double termsEach = network.sizeOver(problem.hidden);
  const double termCount = termsEach * network.sizeOver(asked);
  kTermLimit.check(termCount);
  // Textbooks write the asked node's own table first.
  std::ranges::stable_partition(problem.factors, [&](const Factor& factor) {
    return std::ranges::count(asked, factor.id) > 0;
  });
  if (Recorder* recorder = run.recorder()) {
    Indexes ids;
    for (const Factor& factor : problem.factors) ids.push_back(factor.id);
    recorder->record(kPlanStep(ids, problem.hidden, problem.barren, termsEach));
  }

  Factor sums{.nodes = asked};
  Indexes states(network.nodes.size());
  double termsDone = 0;
  do {
    const int combination = sizeOf(sums.entries);
    Recorder* recorder = combination < kMostCombinationsShown ? run.recorder() : nullptr;
    LogNumber total;
    Numbers entries;
    Numbers logTerms;
    do {
      const bool isShown = recorder != nullptr && sizeOf(logTerms) < kMostTermsShown;
      LogNumber term(1);
      for (const Factor& factor : problem.factors) {
        const LogNumber entry = factor.entries[network.entryOf(factor.nodes, states)];
        term *= entry;
        if (isShown) entries.push_back(static_cast<double>(entry));
      }
      if (isShown) logTerms.push_back(log(term));
      total += term;
      run.progress(++termsDone / termCount);
    } while (advance(network, problem.hidden, states));
    if (recorder != nullptr) recorder->record(kSumStep(combination, entries, logTerms, log(total)));
    sums.entries.push_back(total);
  } while (advance(network, asked, states));

  Joint joint = conclude(network, findings, sums, run);
  joint.cost = termCount;
  return joint;
}

}  // namespace goldpan
