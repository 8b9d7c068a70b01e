#include "wasm/bindings/table_operations.h"

#include <algorithm>

#include "core/data/bins.h"
#include "core/data/profile.h"
#include "core/data/shapes.h"

namespace goldpan {
namespace {

Value generate(const Value& request, Run& run) {
  Sample sample = generateShape(request["shape"].text(), request["size"].integer(),
                                request["noise"].number(), run.random());
  return Value::record()
      .with("x", std::move(sample.x))
      .with("y", std::move(sample.y))
      .with("labels", std::move(sample.labels))
      .with("classCount", sample.classCount);
}

Value sample(const Value& request, Run& run) {
  Indexes rows = run.random().distinct(request["size"].integer(), request["rowCount"].integer());
  std::ranges::sort(rows);
  return rows;
}

Value profile(const Value& request, Run& /*run*/) {
  const Dataset data = datasetFrom(request);
  Value::List profiles;
  for (const Column& column : data.features.columns)
    profiles.push_back(profileOf(column, data, request["binCount"].integer()));
  return profiles;
}

Value binEdges(const Value& request, Run& /*run*/) {
  const Dataset data = datasetFrom(request);
  const auto edgesOf = request["byFrequency"].flag() ? equalFrequencyEdges : equalWidthEdges;
  Value::List edges;
  for (const Column& column : data.features.columns)
    edges.emplace_back(edgesOf(column, data.weights, request["binCount"].integer()));
  return edges;
}

}  // namespace

const Operations& tableOperations() {
  static const Operations kOperations{
      {"generate", generate}, {"sample", sample}, {"profile", profile}, {"binEdges", binEdges}};
  return kOperations;
}

}  // namespace goldpan
