#include "core/network/learning/tables.h"

#include <map>

#include "core/base/limits.h"
#include "core/base/ties.h"
#include "core/model/iterating.h"
#include "core/network/learning/gaps.h"
#include "core/network/learning/search.h"
#include "core/network/learning/steps.h"

namespace goldpan {
namespace {

// (count + α) / (total + α × states)
void estimate(Network& network, const std::vector<Numbers>& counts, double alpha) {
  for (int index = 0; index < sizeOf(counts); ++index) {
    NetworkNode& node = network.nodes[index];
    node.table = counts[index];
    for (int start = 0; start < sizeOf(node.table); start += node.stateCount()) {
      const auto row = std::span(node.table).subspan(start, node.stateCount());
      const double added = sum(row) > 0 ? alpha : 1;
      for (double& entry : row) entry += added;
      normalize(row);
    }
  }
}

double logLikelihoodOf(const std::vector<Numbers>& counts, const std::vector<Numbers>& logTables) {
  double total = 0;
  for (int node = 0; node < sizeOf(counts); ++node) {
    for (int entry = 0; entry < sizeOf(counts[node]); ++entry) {
      if (counts[node][entry] > 0) total += counts[node][entry] * logTables[node][entry];
    }
  }
  return total;
}

// Each with the weight of all the rows that have it.
std::map<Gap, double> gapsOf(const Cases& cases, const Network& network) {
  const GapFinder finder(network);
  std::map<Gap, double> gaps;
  for (int row = 0; row < cases.rowCount(); ++row) {
    if (cases.weights[row] == 0) continue;
    for (Gap& gap : finder.allIn(cases.statesIn(row))) gaps[std::move(gap)] += cases.weights[row];
  }
  return gaps;
}

// EM never leaves a 0, nor tells apart the states of a hidden node that start alike.
void startTables(FittedTables& fitted, const Cases& cases, double alpha, Random& random) {
  const auto isHidden = [&](int node) { return cases.variables[node].isHidden; };
  std::vector<Numbers> counts = fitted.counts;
  for (int node = 0; node < cases.nodeCount(); ++node) {
    if (std::ranges::none_of(fitted.network.nodes[node].parents, isHidden)) continue;
    for (double& count : counts[node]) count = random.uniform(0, 10 * std::max(1.0, alpha));
  }
  estimate(fitted.network, counts, alpha > 0 ? alpha : 1);
}

// With the first missing cell as an example of what the round expects.
Value roundStep(int round, const FittedTables& fitted, double logPrior, const Cases& cases) {
  const auto variable = std::ranges::find_if_not(cases.variables, &Cases::Variable::isComplete);
  const auto node = static_cast<int>(variable - cases.variables.begin());
  const auto row =
      static_cast<int>(std::ranges::find(variable->states, kUnobserved) - variable->states.begin());
  const Network& network = fitted.network;
  Numbers chances(cases.stateCount(node));
  inferGap(network, logTablesOf(network), GapFinder(network).bearingOn(node, cases.statesIn(row)))
      .addChances(node, chances);
  return kEmStep(round, fitted.logLikelihood, logPrior, cases.rowIds[row], node, chances);
}

// `fitted` comes with the counts of the families that rows hold in full.
void maximizeExpectation(FittedTables& fitted, const Cases& cases, const TableSettings& settings,
                         Run& run) {
  const std::vector<Numbers> seen = fitted.counts;
  const std::map<Gap, double> gaps = gapsOf(cases, fitted.network);
  const double leastGain = settings.tolerance * sum(cases.weights);
  startTables(fitted, cases, settings.alpha, run.random());
  double reached = -kInfinity;
  for (int round = 0;; ++round) {
    const std::vector<Numbers> logTables = logTablesOf(fitted.network);
    std::vector<Numbers> expected = seen;
    fitted.logLikelihood = logLikelihoodOf(seen, logTables);
    for (const auto& [gap, weight] : gaps) {
      const GapPosterior posterior = inferGap(fitted.network, logTables, gap);
      fitted.logLikelihood += weight * posterior.logProbability;
      for (const auto& [node, entry, chance] : posterior.shares)
        expected[node][entry] += weight * chance;
    }
    double logPrior = 0;
    for (const Numbers& logs : logTables) {
      if (settings.alpha > 0) logPrior += settings.alpha * sum(logs);
    }
    if (Recorder* recorder = run.recorder())
      recorder->record(roundStep(round, fitted, logPrior, cases));
    if (fitted.logLikelihood + logPrior - reached <= leastGain) return;
    if (round == settings.mostRounds) return run.note(kStoppedEarly(round));
    reached = fitted.logLikelihood + logPrior;
    fitted.counts = std::move(expected);
    estimate(fitted.network, fitted.counts, settings.alpha);
    run.progress(std::lerp(kSearchShare, 1.0, 1.0 * round / settings.mostRounds));
  }
}

}  // namespace

Indexes FittedTables::unseenRows(int node) const {
  const int stateCount = network.nodes[node].stateCount();
  return indexesWhere(sizeOf(counts[node]) / stateCount, [&](int row) {
    const int start = row * stateCount;
    return sum(std::span(counts[node]).subspan(start, stateCount)) == 0;
  });
}

FittedTables fitTables(const Cases& cases, Network graph, const TableSettings& settings, Run& run) {
  double entryCount = 0;
  for (int node = 0; node < cases.nodeCount(); ++node)
    entryCount += graph.sizeOver(graph.familyOf(node));
  kLearntEntryLimit.check(entryCount);
  FittedTables fitted{.network = std::move(graph)};
  for (int node = 0; node < cases.nodeCount(); ++node) {
    fitted.counts.push_back(Tally(cases, fitted.network.familyOf(node)).counts());
  }
  if (cases.isComplete()) {
    estimate(fitted.network, fitted.counts, settings.alpha);
    fitted.logLikelihood = logLikelihoodOf(fitted.counts, logTablesOf(fitted.network));
  } else {
    maximizeExpectation(fitted, cases, settings, run);
  }
  for (int node = 0; node < cases.nodeCount(); ++node) {
    if (Recorder* recorder = run.recorder()) recorder->record(kTableStep(node, settings.alpha));
  }
  return fitted;
}

}  // namespace goldpan
