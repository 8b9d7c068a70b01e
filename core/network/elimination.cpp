#include "core/network/elimination.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/network/conflict.h"
#include "core/network/triangulation.h"

namespace goldpan {
namespace {

struct Factors {
  static constexpr std::string_view kTypeName = "Factor[]";
  std::span<const Factor> all;

  Value save() const {
    Value::List saved;
    for (const Factor& factor : all) saved.push_back(factor.save());
    return saved;
  }
};

const StepEvent<Factors, Indexes, Indexes, Numbers> kPlanStep{
    "elimination.plan", {"factors", "barren", "order", "sizes"}};
const StepEvent<int, Factors, Factor, Factor> kSumOutStep{"elimination.sum-out",
                                                          {"node", "factors", "product", "result"}};
const StepEvent<Factors, Factor> kMultiplyStep{"elimination.multiply", {"factors", "product"}};
const StepEvent<Factor, double> kScaleStep{"inference.scale", {"unscaled", "logTotal"}};

// A factor waits in the bucket of whichever of its nodes is eliminated first, or in the last.
class Buckets {
 public:
  Buckets(const Network& network, const Problem& problem, const Indexes& first)
      : network_(network) {
    Graph graph(network.nodes.size());
    for (const Factor& factor : problem.factors) linkAll(graph, factor.nodes);
    order_ = triangulate(network, graph, problem.hidden, first);
    turnOf_.assign(graph.size(), turnCount());
    for (int turn = 0; turn < turnCount(); ++turn) turnOf_[eliminated(turn)] = turn;
    buckets_.resize(turnCount() + 1);
    for (const Factor& factor : problem.factors) add(factor);
  }

  double cost() const { return order_.entryCount; }
  int turnCount() const { return sizeOf(order_.eliminations); }
  int eliminated(int turn) const { return order_.eliminations[turn].node; }
  const Indexes& neighbors(int turn) const { return order_.eliminations[turn].neighbors; }
  // The eliminated node comes last, so that its states are side by side in a product.
  Indexes clique(int turn) const {
    Indexes nodes = neighbors(turn);
    nodes.push_back(eliminated(turn));
    return nodes;
  }
  const std::vector<Factor>& operator[](int turn) const { return buckets_[turn]; }
  const std::vector<Factor>& last() const { return buckets_.back(); }

  // Multiplies a turn's factors, and combines the entries that differ only in its node's state.
  template <class Combine>
  void eliminate(int turn, Combine combine, Recorder* recorder = nullptr) {
    const Factor product = productOf(network_, clique(turn), buckets_[turn]);
    const int width = network_.nodes[eliminated(turn)].stateCount();
    Factor result{.nodes = neighbors(turn), .id = 2 * sizeOf(network_.nodes) + turn};
    for (int start = 0; start < sizeOf(product.entries); start += width) {
      result.entries.push_back(combine(std::span(product.entries).subspan(start, width)));
    }
    if (recorder != nullptr) {
      recorder->record(kSumOutStep(eliminated(turn), {buckets_[turn]}, product, result));
    }
    add(std::move(result));
  }

 private:
  void add(Factor factor) {
    int turn = turnCount();
    for (const int node : factor.nodes) turn = std::min(turn, turnOf_[node]);
    buckets_[turn].push_back(std::move(factor));
  }

  const Network& network_;
  EliminationOrder order_;
  Indexes turnOf_;
  std::vector<std::vector<Factor>> buckets_;
};

LogNumber greatestOf(std::span<const LogNumber> entries) { return std::ranges::max(entries); }

// Returns the greatest product of the factors.
LogNumber maximize(const Network& network, Buckets& buckets) {
  for (int turn = 0; turn < buckets.turnCount(); ++turn) buckets.eliminate(turn, greatestOf);
  return productOf(network, {}, buckets.last()).entries.front();
}

Error conflictIn(const Network& network, const std::vector<Finding>& findings) {
  return conflictAmong(network, findings, [&](const std::vector<Finding>& some) {
    Buckets buckets(network, Problem(network, some, {}), {});
    return maximize(network, buckets) > LogNumber();
  });
}

Value planOf(const Network& network, const Problem& problem, const Buckets& buckets) {
  Indexes order;
  Numbers sizes;
  for (int turn = 0; turn < buckets.turnCount(); ++turn) {
    order.push_back(buckets.eliminated(turn));
    sizes.push_back(network.sizeOver(buckets.clique(turn)));
  }
  return kPlanStep({problem.factors}, problem.barren, order, sizes);
}

// The node's best state in these factors, given the states of their other nodes.
int bestState(const Network& network, std::span<const Factor> factors, int node, Indexes& states) {
  std::vector<LogNumber> products(network.nodes[node].stateCount(), LogNumber(1));
  for (states[node] = 0; states[node] < sizeOf(products); ++states[node]) {
    for (const Factor& factor : factors) {
      products[states[node]] *= factor.entries[network.entryOf(factor.nodes, states)];
    }
  }
  return winner(sharesOf(products));
}

}  // namespace

Joint conclude(const Network& network, const std::vector<Finding>& findings, const Factor& unscaled,
               Run& run) {
  const LogNumber total = totalOf(unscaled.entries);
  if (total == LogNumber()) throw conflictIn(network, findings);
  if (Recorder* recorder = run.recorder()) recorder->record(kScaleStep(unscaled, log(total)));
  return {.probabilities = sharesOf(unscaled.entries), .logEvidenceProbability = log(total)};
}

Joint eliminate(const Network& network, const std::vector<Finding>& findings, const Indexes& asked,
                const Indexes& order, Run& run) {
  kCliqueEntryLimit.check(network.sizeOver(asked));
  const Problem problem(network, findings, asked);
  Buckets buckets(network, problem, order);
  if (Recorder* recorder = run.recorder()) recorder->record(planOf(network, problem, buckets));
  for (int turn = 0; turn < buckets.turnCount(); ++turn) {
    buckets.eliminate(turn, totalOf, run.recorder());
    run.progress(static_cast<double>(turn) / buckets.turnCount());
  }
  const Factor product = productOf(network, asked, buckets.last());
  if (Recorder* recorder = run.recorder(); recorder != nullptr && buckets.last().size() > 1) {
    recorder->record(kMultiplyStep({buckets.last()}, product));
  }
  Joint joint = conclude(network, findings, product, run);
  joint.cost = buckets.cost();
  return joint;
}

BestExplanation mostProbable(const Network& network, const std::vector<Finding>& findings) {
  // A barren node's best state is less than certain, so here every node matters.
  Indexes states = observedStates(network, findings);
  const Indexes open =
      indexesWhere(sizeOf(states), [&](int i) { return states[i] == kUnobserved; });
  Problem problem(network, findings, open);
  problem.hidden = open;
  Buckets buckets(network, problem, {});
  const LogNumber best = maximize(network, buckets);
  if (best == LogNumber()) throw conflictIn(network, findings);
  for (int turn = buckets.turnCount() - 1; turn >= 0; --turn) {
    const int node = buckets.eliminated(turn);
    states[node] = bestState(network, buckets[turn], node, states);
  }
  return {.states = std::move(states), .logProbability = log(best)};
}

}  // namespace goldpan
