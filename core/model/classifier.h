#pragma once

#include "core/base/run.h"
#include "core/data/table.h"
#include "core/model/picture.h"

namespace goldpan {

// A fitted classifier, over prepared rows.
class Classifier {
 public:
  virtual ~Classifier() = default;

  // Rows by classes. A traced run records how each row was decided.
  virtual Matrix probabilities(const Matrix& rows, Run& run) const = 0;

  // Asks about every pixel in turn. Override it with a faster way to the same picture.
  virtual void paint(const Grid& grid, Picture& picture) const;
};

}  // namespace goldpan
