#include "wasm/bindings/network_operations.h"

#include <optional>

#include "core/network/elimination.h"
#include "core/network/enumeration.h"
#include "core/network/influence.h"
#include "core/network/sampling/estimate.h"
#include "core/network/sampling/sampler.h"
#include "core/network/separation.h"
#include "wasm/bindings/cache.h"

namespace goldpan {
namespace {

// The tree is built on first use, as a network that is too large for one can still be sampled.
struct Loaded {
  Network network;
  mutable std::optional<JunctionTree> builtTree;

  const JunctionTree& tree() const { return builtTree ? *builtTree : builtTree.emplace(network); }
};

Cache<Loaded> networks;

const Loaded& loadedIn(const Value& request) {
  return networks.get(request["owned"],
                      [](const Value& nodes) { return Loaded{.network = Network::from(nodes)}; });
}

std::vector<Finding> findingsIn(const Value& request) {
  std::vector<Finding> findings;
  for (const Value& finding : request["findings"].list()) {
    findings.push_back({finding["node"].integer(), finding["likelihoods"].numbers()});
  }
  return findings;
}

Value saved(Posterior posterior) {
  return Value::record()
      .with("marginals", std::move(posterior.marginals))
      .with("logEvidenceProbability", posterior.logEvidenceProbability);
}

Value validateNetwork(const Value& request, Run& run) {
  Network network = Network::from(request["nodes"]);
  network.validate(run);
  Value::List tables;
  for (const NetworkNode& node : network.nodes) tables.emplace_back(node.table);
  networks.add(request["key"].number(), {.network = std::move(network)});
  return tables;
}

Value query(const Value& request, Run& run) {
  return saved(infer(loadedIn(request).tree(), findingsIn(request), run.recorder()));
}

Value estimateBySampling(const Value& request, Run& run) {
  return saved(estimate(loadedIn(request).network, findingsIn(request),
                        static_cast<Sampling>(request["method"].integer()),
                        request["samples"].integer(), run));
}

Value joint(const Value& request, Run& run) {
  const Network& network = loadedIn(request).network;
  const Indexes& asked = request["asked"].indexes();
  Joint found = request["enumerates"].flag() ? enumerate(network, findingsIn(request), asked, run)
                                             : eliminate(network, findingsIn(request), asked,
                                                         request["order"].indexes(), run);
  return Value::record()
      .with("probabilities", std::move(found.probabilities))
      .with("logEvidenceProbability", found.logEvidenceProbability)
      .with("cost", found.cost);
}

Value mostProbableStates(const Value& request, Run& /*run*/) {
  BestExplanation best = mostProbable(loadedIn(request).network, findingsIn(request));
  return Value::record()
      .with("states", std::move(best.states))
      .with("logProbability", best.logProbability);
}

Value separation(const Value& request, Run& /*run*/) {
  const Network& network = loadedIn(request).network;
  const int node = request["node"].integer();
  const OpenTrails trails(network, findingsIn(request), node);
  return Value::record()
      .with("separated", trails.separated())
      .with("trail", trails.trailTo(request["other"].integer()))
      .with("blanket", moralGraph(network)[node]);
}

Value impact(const Value& request, Run& run) {
  Impact found =
      impactOn(loadedIn(request).tree(), findingsIn(request), request["node"].integer(), run);
  return Value::record()
      .with("alone", std::move(found.alone))
      .with("without", std::move(found.without));
}

Value sensitivity(const Value& request, Run& /*run*/) {
  return sensitivityOf(loadedIn(request).tree(), findingsIn(request), request["node"].integer(),
                       {.node = request["varied"].integer(), .index = request["entry"].integer()},
                       request["values"].numbers());
}

Value sampleNetwork(const Value& request, Run& run) {
  Value::List columns;
  for (Indexes& column : sampleRows(loadedIn(request).network, request["size"].integer(), run)) {
    columns.emplace_back(std::move(column));
  }
  return columns;
}

}  // namespace

const Operations& networkOperations() {
  static const Operations kOperations{{"validateNetwork", validateNetwork},
                                      {"query", query},
                                      {"estimate", estimateBySampling},
                                      {"joint", joint},
                                      {"mostProbable", mostProbableStates},
                                      {"separation", separation},
                                      {"impact", impact},
                                      {"sensitivity", sensitivity},
                                      {"sampleNetwork", sampleNetwork}};
  return kOperations;
}

}  // namespace goldpan
