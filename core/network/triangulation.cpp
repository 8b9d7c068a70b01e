#include "core/network/triangulation.h"

#include <algorithm>
#include <iterator>

#include "core/base/limits.h"
#include "core/base/sort.h"

namespace goldpan {
namespace {

// No one rule wins on every network (Kjærulff 1990).
enum class Rule : std::uint8_t { kFewestLinks, kLightestLinks, kSmallestTable };

// Below this many entries, a better order saves less time than looking for it takes.
constexpr double kEntriesWorthImproving = 1e6;

class GreedyElimination {
 public:
  GreedyElimination(const Network& network, Graph graph, Rule rule)
      : network_(network), graph_(std::move(graph)), rule_(rule) {}

  EliminationOrder run(Indexes remaining, const Indexes& first) && {
    for (int node = 0; node < sizeOf(graph_); ++node) scores_.push_back(score(node));
    EliminationOrder order;
    for (auto wish = first.begin(); !remaining.empty();) {
      const auto best =
          wish != first.end()
              ? std::ranges::find(remaining, *wish++)
              : std::ranges::min_element(remaining, {}, [this](int node) { return scores_[node]; });
      if (best == remaining.end()) continue;
      const int node = *best;
      remaining.erase(best);
      order.entryCount += tableSize(node);
      if (scores_[node].first == kInfinity) break;
      order.eliminations.push_back(eliminate(node));
    }
    return order;
  }

 private:
  double statesOf(int node) const { return network_.nodes[node].stateCount(); }

  // Stops counting once past the limit.
  double tableSize(int node) const {
    double size = statesOf(node);
    for (const int neighbor : graph_[node]) {
      if (size > kCliqueEntryLimit.most) break;
      size *= statesOf(neighbor);
    }
    return size;
  }

  std::pair<double, double> score(int node) const {
    const double size = tableSize(node);
    if (size > kCliqueEntryLimit.most) return {kInfinity, size};
    if (rule_ == Rule::kSmallestTable) return {size, size};
    double links = 0;
    const Indexes& neighbors = graph_[node];
    for (auto a = neighbors.begin(); a != neighbors.end(); ++a) {
      for (auto b = std::next(a); b != neighbors.end(); ++b) {
        if (std::ranges::binary_search(graph_[*a], *b)) continue;
        links += rule_ == Rule::kFewestLinks ? 1 : statesOf(*a) * statesOf(*b);
      }
    }
    return {links, size};
  }

  Elimination eliminate(int node) {
    Elimination elimination{.node = node, .neighbors = std::move(graph_[node])};
    for (const int neighbor : elimination.neighbors) std::erase(graph_[neighbor], node);
    elimination.links = linkAll(graph_, elimination.neighbors);
    // A new link also changes the score of whoever stands next to both its ends.
    Indexes affected = elimination.neighbors;
    for (int i = 0; i < sizeOf(elimination.links); i += 2) {
      std::ranges::set_intersection(graph_[elimination.links[i]], graph_[elimination.links[i + 1]],
                                    std::back_inserter(affected));
    }
    sortAndThin(affected);
    for (const int other : affected) scores_[other] = score(other);
    return elimination;
  }

  const Network& network_;
  Graph graph_;
  Rule rule_;
  std::vector<std::pair<double, double>> scores_;
};

}  // namespace

EliminationOrder triangulate(const Network& network, const Graph& graph, const Indexes& nodes,
                             const Indexes& first) {
  EliminationOrder best{.entryCount = kInfinity};
  for (const Rule rule : {Rule::kLightestLinks, Rule::kFewestLinks, Rule::kSmallestTable}) {
    EliminationOrder order = GreedyElimination(network, graph, rule).run(nodes, first);
    if (order.entryCount < best.entryCount) best = std::move(order);
    if (best.entryCount < kEntriesWorthImproving) break;
  }
  kCliqueEntryLimit.check(best.entryCount);
  return best;
}

}  // namespace goldpan
