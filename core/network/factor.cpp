#include "core/network/factor.h"

#include "core/network/graph.h"
#include "core/network/projection.h"

namespace goldpan {
namespace {

// Keeps the entries that agree with `states`, where an unobserved node has kUnobserved.
Factor fixedAt(const Indexes& states, const Network& network, const Indexes& nodes,
               const Numbers& entries) {
  Factor factor;
  Indexes observed;
  for (const int node : nodes)
    (states[node] == kUnobserved ? factor.nodes : observed).push_back(node);
  const int wanted = network.entryOf(observed, states);
  Projection(network, nodes, observed).forEach([&](int entry, int part) {
    if (part == wanted) factor.entries.emplace_back(entries[entry]);
  });
  return factor;
}

}  // namespace

Value Factor::save() const {
  Numbers logs(std::min(sizeOf(entries), kMostEntriesShown));
  for (int i = 0; i < sizeOf(logs); ++i) logs[i] = log(entries[i]);
  return Value::record().with("id", id).with("nodes", nodes).with("logs", std::move(logs));
}

Factor productOf(const Network& network, const Indexes& nodes, std::span<const Factor> factors) {
  Factor product{.nodes = nodes};
  product.entries.assign(static_cast<int>(network.sizeOver(nodes)), LogNumber(1));
  for (const Factor& factor : factors) {
    Projection(network, nodes, factor.nodes).forEach([&](int entry, int part) {
      product.entries[entry] *= factor.entries[part];
    });
  }
  return product;
}

Problem::Problem(const Network& network, const std::vector<Finding>& findings,
                 const Indexes& asked) {
  Indexes states = observedStates(network, findings);
  std::vector<bool> isAsked(states.size());
  for (const int node : asked) {
    states[node] = kUnobserved;
    isAsked[node] = true;
  }
  Indexes named = asked;
  for (const Finding& finding : findings) named.push_back(finding.node);
  const std::vector<bool> matters = ancestryOf(network, named);

  for (int node = 0; node < sizeOf(states); ++node) {
    if (!matters[node]) {
      barren.push_back(node);
      continue;
    }
    if (!isAsked[node] && states[node] == kUnobserved) hidden.push_back(node);
    factors.push_back(fixedAt(states, network, network.familyOf(node), network.nodes[node].table));
    factors.back().id = node;
  }
  for (const auto& [node, likelihoods] : findings) {
    if (states[node] != kUnobserved) continue;
    factors.push_back(fixedAt(states, network, {node}, likelihoods));
    factors.back().id = sizeOf(states) + node;
  }
}

}  // namespace goldpan
