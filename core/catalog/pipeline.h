#pragma once

#include <memory>
#include <optional>

#include "core/catalog/catalog.h"
#include "core/evaluate/resample.h"
#include "core/network/network.h"
#include "core/regions/regions.h"

// Runs an algorithm of the catalog from the user's data to the result, preprocessing included.
namespace goldpan {

struct Recipe {
  std::string algorithm;
  Value params = Value::record();
  Scale scale = Scale::kNone;
  Imputation imputation = Imputation::kAuto;
  Resampling resampling = Resampling::kNone;
  // A factor for each class. An empty list makes their totals equal.
  std::optional<Numbers> classWeights;
};

// Drops the rows that lack a class, a target or weight.
void keepUsableRows(Dataset& data, Run& run);

// A classifier or, if the data has targets, a regressor, as data: {algorithm, params, targetCount,
// preprocessor, columnSources, typicalRow, resampled, structure}.
Value fitModel(const Recipe& recipe, Dataset data, Run& run);
// The same for some rows of a table, any of whose rows a parameter may name.
Value fitToPart(const Recipe& recipe, Dataset data, int tableRowCount, Run& run);

// The algorithm's record, with `params` and `columnSources` added.
Value findClusters(const Recipe& recipe, Dataset data, Run& run);
// Makes the table what that algorithm would see, so that its clusters can be judged in their own
// space.
Params prepareToCluster(const Recipe& recipe, Dataset& data, Run& run);

// The rows that `knn` or `radius-neighbors` would ask about each query or, with none, about each
// row but itself.
Value findNeighbors(const Recipe& recipe, Dataset data, std::optional<Table> queries, Run& run);

// A Bayesian network over the columns or, given a structure, only its tables. A row may lack its
// class as it may any other cell.
Value learnNetwork(const Recipe& recipe, Dataset data, const std::optional<Network>& structure,
                   Run& run);

// A model from fitModel, ready to answer in the user's units.
class FittedModel {
 public:
  explicit FittedModel(const Value& model);

  Matrix answers(Table table, Run& run) const;
  // {labels, probabilities} or {values}
  Value predict(Table table, const Decision& decision, Run& run) const;
  Picture regions(View view, Predictor::Part part) const;
  const Predictor& predictor() const { return *predictor_; }

 private:
  Preprocessor preprocessor_;
  int targetCount_;
  std::unique_ptr<Predictor> predictor_;
};

}  // namespace goldpan
