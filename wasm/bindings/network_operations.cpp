#include "wasm/bindings/network_operations.h"

#include "core/network/inference.h"
#include "wasm/bindings/cache.h"

namespace goldpan {
namespace {

Cache<JunctionTree> junctionTrees;

Value validateNetwork(const Value& request, Run& run) {
  Network network = Network::from(request["nodes"]);
  network.validate(run);
  Value::List tables;
  for (NetworkNode& node : network.nodes) tables.emplace_back(std::move(node.table));
  return tables;
}

Value query(const Value& request, Run& /*run*/) {
  const JunctionTree& tree = junctionTrees.get(
      request["owned"], [](const Value& nodes) { return JunctionTree(Network::from(nodes)); });
  std::vector<Finding> findings;
  for (const Value& finding : request["findings"].list()) {
    findings.push_back({finding["node"].integer(), finding["likelihoods"].numbers()});
  }
  Posterior posterior = infer(tree, findings);
  return Value::record()
      .with("marginals", std::move(posterior.marginals))
      .with("logEvidenceProbability", posterior.logEvidenceProbability);
}

}  // namespace

const Operations& networkOperations() {
  static const Operations kOperations{{"validateNetwork", validateNetwork}, {"query", query}};
  return kOperations;
}

}  // namespace goldpan
