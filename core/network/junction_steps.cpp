#include "core/network/junction_steps.h"

namespace goldpan {
namespace {

struct Cliques {
  static constexpr std::string_view kTypeName = "Clique[]";
  const JunctionTree& tree;

  Value save() const {
    std::vector<Indexes> tables(tree.cliques.size());
    for (int node = 0; node < sizeOf(tree.tableSeats); ++node) {
      tables[tree.tableSeats[node].clique].push_back(node);
    }
    Value::List saved;
    for (const auto& clique : tree.cliques) {
      saved.push_back(Value::record()
                          .with("nodes", clique.nodes)
                          .with("parent", clique.parent)
                          .with("entryCount", clique.entryCount)
                          .with("tables", tables[saved.size()]));
    }
    return saved;
  }
};

const StepEvent<Indexes> kMarryStep{"junction.marry", {"links"}};
const StepEvent<int, Indexes, Indexes> kEliminateStep{"junction.eliminate",
                                                      {"node", "neighbors", "links"}};
const StepEvent<Cliques> kCliquesStep{"junction.cliques", {"cliques"}};
const StepEvent<int, int, Factor, Factor> kMessageStep{"junction.message",
                                                       {"from", "to", "potential", "message"}};

}  // namespace

void recordConstruction(const JunctionTree& tree, Recorder& recorder) {
  recorder.record(kMarryStep(marriagesIn(tree.network)));
  for (const auto& [node, neighbors, links] : tree.eliminations) {
    recorder.record(kEliminateStep(node, neighbors, links));
  }
  recorder.record(kCliquesStep({tree}));
}

Value messageStep(int from, int to, const Factor& potential, const Factor& message) {
  return kMessageStep(from, to, potential, message);
}

}  // namespace goldpan
