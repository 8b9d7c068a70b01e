#include "core/network/learning/learn.h"

#include "core/base/limits.h"
#include "core/model/iterating.h"
#include "core/network/learning/search.h"
#include "core/network/learning/steps.h"
#include "core/network/learning/tables.h"

namespace goldpan {
namespace {

enum class Search : std::uint8_t { kK2, kHillClimbing, kTan, kNaive };

const Parameter kSearch{.name = "search",
                        .kind = ParameterKind::kChoice,
                        .byDefault = "tan",
                        .choices = {"k2", "hill-climbing", "tan", "naive"},
                        .implies = {{{"k2"}, "score", "k2"}}};
const Parameter kScore{.name = "score",
                       .kind = ParameterKind::kChoice,
                       .byDefault = "bic",
                       .choices = {"bic", "bdeu", "k2"},
                       .appliesWhen = {"search", {"k2", "hill-climbing"}}};
const Parameter kSampleSize{.name = "equivalentSampleSize",
                            .kind = ParameterKind::kReal,
                            .byDefault = 1,
                            .legal = {1e-6, 1e6},
                            .slider = {0.1, 100},
                            .isLogarithmic = true,
                            .appliesWhen = {"score", {"bdeu"}},
                            .isAdvanced = true};
const Parameter kMaxParents{.name = "maxParents",
                            .byDefault = 3,
                            .legal = {.least = 1},
                            .slider = {1, 6},
                            .appliesWhen = {"search", {"k2", "hill-climbing"}}};
const Parameter kOrder{.name = "order",
                       .kind = ParameterKind::kNumbers,
                       .legal = {.least = 1},
                       .isWhole = true,
                       .appliesWhen = {"search", {"k2", "tan"}},
                       .isAdvanced = true};
const Parameter kFromNaive{.name = "fromNaive",
                           .kind = ParameterKind::kFlag,
                           .byDefault = true,
                           .appliesWhen = {"search", {"k2", "hill-climbing"}},
                           .isAdvanced = true};
const Parameter kAlpha{.name = "alpha",
                       .kind = ParameterKind::kReal,
                       .byDefault = 1,
                       .slider = {0, 5},
                       .isAdvanced = true};
const Parameter kBinCount{.name = "nBins", .byDefault = 5, .legal = {2, 1000}, .slider = {2, 20}};
const Parameter kMaxIter = maxIterParameter(100);
const Parameter kTol = tolParameter(1e-6);

const ErrorEvent<std::string> kNeedsTarget{"search-needs-target", {"search"}};
const ErrorEvent<int, int> kBadOrder{"bad-order", {"feature", "featureCount"}};
const NoteEvent<> kCellsDrawn{"search-on-drawn-cells", {}};
const NoteEvent<Strings> kHiddenNodes{"nodes-hidden", {"nodes"}};

// The features that were listed, and then the others as they come.
Indexes featureOrder(const Params& params, int featureCount) {
  Indexes order;
  Indexes others = firstIndexes(featureCount);
  for (const double number : params.numbers(kOrder)) {
    order.push_back(static_cast<int>(number) - 1);
    if (std::erase(others, order.back()) == 0)
      throw Error(kBadOrder(order.back() + 1, featureCount));
  }
  append(order, others);
  return order;
}

Scorer scorerFor(const Cases& complete, const Params& params) {
  return {complete, params.choice<Score>(kScore), params.real(kSampleSize)};
}

void recordStart(const std::string& search, const Network& graph, const Params& params, Run& run) {
  Recorder* recorder = run.recorder();
  if (recorder == nullptr) return;
  Indexes arcs;
  for (int node = 0; node < sizeOf(graph.nodes); ++node) {
    for (const int parent : graph.nodes[node].parents) append(arcs, Indexes{parent, node});
  }
  recorder->record(kStartStep(search, params[kScore].text(), params.real(kSampleSize), arcs));
}

Network findArcs(const Cases& complete, bool hasClass, const Params& params, Run& run) {
  const auto search = params.choice<Search>(kSearch);
  const bool extendsNaive = search == Search::kTan || search == Search::kNaive;
  if (extendsNaive && !hasClass) throw Error(kNeedsTarget(params[kSearch].text()));
  const int featureCount = complete.nodeCount() - static_cast<int>(hasClass);
  const int classNode = featureCount;
  Network graph = complete.unlinked();
  if (hasClass && (extendsNaive || params.flag(kFromNaive))) {
    for (int node = 0; node < featureCount; ++node) graph.nodes[node].parents = {classNode};
  }
  recordStart(params[kSearch].text(), graph, params, run);
  if (search == Search::kNaive) return graph;

  kSearchedColumnLimit.check(featureCount);
  const Scorer scorer = scorerFor(complete, params);
  const int mostParents = params.integer(kMaxParents);
  if (search == Search::kHillClimbing) return climbHill(graph, scorer, mostParents, run);
  Indexes order = featureOrder(params, featureCount);
  if (search == Search::kTan) return augmentByTree(graph, complete, order, run);
  if (hasClass) order.insert(order.begin(), classNode);
  return searchByK2(graph, scorer, order, mostParents, run);
}

Value withTables(const Cases& cases, const Network& graph, const Params& params, Run& run) {
  const FittedTables fitted = fitTables(cases, graph,
                                        {.alpha = params.real(kAlpha),
                                         .mostRounds = params.integer(kMaxIter),
                                         .tolerance = params.real(kTol)},
                                        run);
  Value::List nodes;
  for (int node = 0; node < cases.nodeCount(); ++node) {
    nodes.push_back(Value::record()
                        .with("bins", cases.variables[node].bins.save())
                        .with("parents", graph.nodes[node].parents)
                        .with("table", fitted.network.nodes[node].table)
                        .with("counts", fitted.counts[node])
                        .with("unseenRows", fitted.unseenRows(node)));
  }
  return Value::record()
      .with("nodes", std::move(nodes))
      .with("logLikelihood", fitted.logLikelihood);
}

}  // namespace

std::vector<const Parameter*> learningParameters() {
  return {&kSearch,    &kScore, &kSampleSize, &kMaxParents, &kOrder,
          &kFromNaive, &kAlpha, &kBinCount,   &kMaxIter,    &kTol};
}

Value learnArcsAndTables(const Dataset& data, const Params& params, Run& run) {
  const Cases cases = Cases::of(data, params.integer(kBinCount));
  const Cases complete = cases.filledIn(run.random());
  if (!cases.isComplete() && params.choice<Search>(kSearch) != Search::kNaive)
    run.note(kCellsDrawn());
  const Network graph = findArcs(complete, data.classCount > 0, params, run);
  return withTables(cases, graph, params, run).with("score", scorerFor(complete, params).of(graph));
}

Value learnTables(const Network& structure, const Dataset& data, const Params& params, Run& run) {
  structure.refuseCycles();
  kCellLimit.check(1.0 * data.rowCount() * sizeOf(structure.nodes));
  Cases cases = Cases::of(data, params.integer(kBinCount));
  const std::vector<Cases::Variable> columns = std::exchange(cases.variables, {});
  const std::vector<Column>& features = data.features.columns;
  Strings hidden;
  for (const NetworkNode& node : structure.nodes) {
    const auto found = std::ranges::find(features, node.name, &Column::name);
    if (found != features.end()) {
      cases.variables.push_back(columns[found - features.begin()]);
      continue;
    }
    hidden.push_back(node.name);
    cases.variables.push_back({.bins = {.levelCount = node.stateCount()},
                               .states = Indexes(data.rowCount(), kUnobserved),
                               .isHidden = true});
  }
  if (!hidden.empty()) run.note(kHiddenNodes(hidden));

  recordStart("given", structure, params, run);
  return withTables(cases, structure, params, run)
      .with("score", cases.isComplete() ? scorerFor(cases, params).of(structure) : Value());
}

}  // namespace goldpan
