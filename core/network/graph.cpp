#include "core/network/graph.h"

#include <algorithm>
#include <functional>
#include <queue>

namespace goldpan {

Indexes linkAll(Graph& graph, const Indexes& members) {
  Indexes links;
  for (const int a : members) {
    Indexes& neighbors = graph[a];
    for (const int b : members) {
      const auto place = std::ranges::lower_bound(neighbors, b);
      if (a == b || (place != neighbors.end() && *place == b)) continue;
      neighbors.insert(place, b);
      if (a < b) append(links, std::array{a, b});
    }
  }
  return links;
}

Graph moralGraph(const Network& network) {
  Graph graph(network.nodes.size());
  for (int node = 0; node < sizeOf(graph); ++node) linkAll(graph, network.familyOf(node));
  return graph;
}

Indexes marriagesIn(const Network& network) {
  Graph graph(network.nodes.size());
  for (int node = 0; node < sizeOf(graph); ++node) {
    for (const int parent : network.nodes[node].parents) linkAll(graph, {parent, node});
  }
  Indexes marriages;
  for (const NetworkNode& node : network.nodes) append(marriages, linkAll(graph, node.parents));
  return marriages;
}

Graph childrenIn(const Network& network) {
  Graph children(network.nodes.size());
  for (int node = 0; node < sizeOf(children); ++node) {
    for (const int parent : network.nodes[node].parents) children[parent].push_back(node);
  }
  return children;
}

Indexes ancestralOrder(const Network& network) {
  const Graph children = childrenIn(network);
  Indexes waitingFor;
  std::priority_queue<int, Indexes, std::greater<>> ready;
  for (const NetworkNode& node : network.nodes) {
    if (node.parents.empty()) ready.push(sizeOf(waitingFor));
    waitingFor.push_back(sizeOf(node.parents));
  }
  Indexes order;
  while (!ready.empty()) {
    order.push_back(ready.top());
    ready.pop();
    for (const int child : children[order.back()]) {
      if (--waitingFor[child] == 0) ready.push(child);
    }
  }
  return order;
}

std::vector<bool> ancestryOf(const Network& network, Indexes nodes) {
  std::vector<bool> isIn(network.nodes.size());
  while (!nodes.empty()) {
    const int node = nodes.back();
    nodes.pop_back();
    if (!isIn[node]) append(nodes, network.nodes[node].parents);
    isIn[node] = true;
  }
  return isIn;
}

}  // namespace goldpan
