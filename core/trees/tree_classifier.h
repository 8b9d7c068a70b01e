#pragma once

#include <memory>

#include "core/model/classifier.h"

namespace goldpan {

// The nodes that a row passes, from the root to its leaf.
extern const StepEvent<Indexes> kTreePathStep;

// Predicts with a saved Tree.
std::unique_ptr<Classifier> loadTreeClassifier(const Value& structure);

}  // namespace goldpan
