#pragma once

#include <memory>

#include "core/catalog/catalog.h"
#include "core/regions/regions.h"

// Runs an algorithm of the catalog from the user's data to the result, preprocessing included.
namespace goldpan {

struct Recipe {
  std::string algorithm;
  Value params = Value::record();
  Scale scale = Scale::kNone;
};

// Returns the model as data: {algorithm, params, preprocessor, typicalRow, structure}.
// Rows with a negative label or no weight take no part.
Value fitClassifier(const Recipe& recipe, Dataset data, Run& run);

// The algorithm's record, with `params` and `columnSources` added.
Value findClusters(const Recipe& recipe, Dataset data, Run& run);

// A model from fitClassifier, ready to answer in the user's units.
class FittedClassifier {
 public:
  explicit FittedClassifier(const Value& model);

  // {labels, probabilities}
  Value predict(Table table, Run& run) const;
  Picture regions(const View& view) const {
    return paintRegions(*classifier_, preprocessor_, view);
  }

 private:
  Preprocessor preprocessor_;
  std::unique_ptr<Classifier> classifier_;
};

}  // namespace goldpan
