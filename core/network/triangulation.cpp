#include "core/network/triangulation.h"

#include <algorithm>
#include <iterator>

#include "core/base/limits.h"

namespace goldpan {
namespace {

// No one rule wins on every network (Kjærulff 1990).
enum class Rule : std::uint8_t { kFewestLinks, kLightestLinks, kSmallestTable };

// Below this many entries, a better order saves less time than looking for it takes.
constexpr double kEntriesWorthImproving = 1e6;

using Graph = std::vector<Indexes>;

bool link(Indexes& neighbors, int node) {
  const auto place = std::ranges::lower_bound(neighbors, node);
  if (place != neighbors.end() && *place == node) return false;
  neighbors.insert(place, node);
  return true;
}

// Returns the members that got a new link.
Indexes linkAll(Graph& graph, const Indexes& members) {
  Indexes changed;
  for (const int a : members) {
    bool isChanged = false;
    for (const int b : members) isChanged = (a != b && link(graph[a], b)) || isChanged;
    if (isChanged) changed.push_back(a);
  }
  return changed;
}

Graph moralGraph(const Network& network) {
  Graph graph(network.nodes.size());
  for (int node = 0; node < sizeOf(graph); ++node) {
    Indexes family = network.nodes[node].parents;
    family.push_back(node);
    linkAll(graph, family);
  }
  return graph;
}

struct Order {
  std::vector<Elimination> eliminations;
  double entryCount = 0;
};

class GreedyElimination {
 public:
  GreedyElimination(const Network& network, Graph graph, Rule rule)
      : network_(network), graph_(std::move(graph)), rule_(rule) {}

  Order run() && {
    Indexes remaining = firstIndexes(sizeOf(graph_));
    for (const int node : remaining) scores_.push_back(score(node));
    Order order;
    while (!remaining.empty()) {
      const auto best =
          std::ranges::min_element(remaining, {}, [this](int node) { return scores_[node]; });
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
    // A new link also changes the score of whoever stands next to both its ends.
    Indexes affected = elimination.neighbors;
    for (const int linked : linkAll(graph_, elimination.neighbors)) {
      for (const int bystander : graph_[linked]) link(affected, bystander);
    }
    for (const int other : affected) scores_[other] = score(other);
    return elimination;
  }

  const Network& network_;
  Graph graph_;
  Rule rule_;
  std::vector<std::pair<double, double>> scores_;
};

}  // namespace

std::vector<Elimination> triangulate(const Network& network) {
  const Graph graph = moralGraph(network);
  Order best{.entryCount = kInfinity};
  for (const Rule rule : {Rule::kLightestLinks, Rule::kFewestLinks, Rule::kSmallestTable}) {
    Order order = GreedyElimination(network, graph, rule).run();
    if (order.entryCount < best.entryCount) best = std::move(order);
    if (best.entryCount < kEntriesWorthImproving) break;
  }
  kCliqueEntryLimit.check(best.entryCount);
  return std::move(best.eliminations);
}

}  // namespace goldpan
