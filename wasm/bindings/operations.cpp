#include "wasm/bindings/operations.h"

#include "core/bayes/bayes_error.h"
#include "core/catalog/pipeline.h"
#include "core/rules/judge.h"
#include "wasm/bindings/cache.h"
#include "wasm/bindings/cluster_operations.h"
#include "wasm/bindings/evaluation_operations.h"
#include "wasm/bindings/network_operations.h"
#include "wasm/bindings/requests.h"
#include "wasm/bindings/table_operations.h"

namespace goldpan {
namespace {

Cache<FittedModel> models;

ViewAxis axisFrom(const Value& axis) {
  return {.feature = axis["feature"].integer(),
          .from = axis["from"].number(),
          .to = axis["to"].number(),
          .pixels = axis["pixels"].integer()};
}

const FittedModel& modelOf(const Value& request) {
  return models.get(request["owned"], [](const Value& data) { return FittedModel(data); });
}

Value catalog(const Value& /*request*/, Run& /*run*/) { return describeCatalog(); }

Value fit(const Value& request, Run& run) {
  Value model = fitModel(recipeFrom(request), datasetFrom(request), run);
  models.add(request["key"].number(), FittedModel(model));
  return model;
}

Value predict(const Value& request, Run& run) {
  return modelOf(request).predict(Table::from(request["features"]),
                                  decisionFrom(request["decision"]), run);
}

Value regions(const Value& request, Run& /*run*/) {
  const View view{.x = axisFrom(request["x"]),
                  .y = axisFrom(request["y"]),
                  .at = request["at"].numbers(),
                  .layers = {.withConfidence = request["confidence"].flag()},
                  .signals = request["signals"].indexes(),
                  .decision = decisionFrom(request["decision"])};
  Picture picture = modelOf(request).regions(
      view,
      {.member = request["member"].integer(), .memberCount = request["memberCount"].integer()});
  if (picture.labels.empty()) return Value::record().with("values", std::move(picture.values));
  Value result = Value::record().with("labels", std::move(picture.labels));
  if (picture.hasConfidence()) result.set("confidence", std::move(picture.confidence));
  return result;
}

Value judge(const Value& request, Run& /*run*/) {
  return judgeRules(Rules::from(request["rules"]), datasetFrom(request));
}

Value neighbors(const Value& request, Run& run) {
  std::optional<Table> queries;
  if (!request["queries"].isNull()) queries = Table::from(request["queries"]);
  return findNeighbors(recipeFrom(request), datasetFrom(request), std::move(queries), run);
}

Value learn(const Value& request, Run& run) {
  std::optional<Network> structure;
  if (!request["structure"].isNull()) structure = Network::from(request["structure"]);
  return learnNetwork(recipeFrom(request), datasetFrom(request), structure, run);
}

Value twoNormals(const Value& request, Run& /*run*/) {
  const auto classAt = [&](int place) {
    const Value& given = request["classes"].list()[place];
    return NormalClass{given["mean"].number(), given["deviation"].number(),
                       given["prior"].number()};
  };
  const Value& threshold = request["threshold"];
  return bayesError(classAt(0), classAt(1),
                    threshold.isNull() ? std::nullopt : std::optional(threshold.number()));
}

}  // namespace

Value perform(std::string_view operation, const Value& request, Run& run) {
  static const Operations kOperations{{"catalog", catalog},     {"fit", fit},
                                      {"neighbors", neighbors}, {"bayesError", twoNormals},
                                      {"judgeRules", judge},    {"predict", predict},
                                      {"regions", regions},     {"learnNetwork", learn}};
  for (const Operations* group :
       {&tableOperations(), &clusterOperations(), &evaluationOperations(), &networkOperations()}) {
    if (group->contains(operation)) return group->at(operation)(request, run);
  }
  return kOperations.at(operation)(request, run);
}

}  // namespace goldpan
