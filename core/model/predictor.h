#pragma once

#include <functional>
#include <memory>

#include "core/base/run.h"
#include "core/data/table.h"
#include "core/model/picture.h"

namespace goldpan {

// A fitted classifier or regressor, over prepared rows. Its answer about a row is the classes'
// probabilities, or the targets' values.
class Predictor {
 public:
  using TileVisitor = std::function<void(Tile, std::span<const double> answer)>;

  // Some of an ensemble: one member as it is, or the joint answer of the first so many.
  struct Part {
    int member = -1;
    int memberCount = 0;
  };

  virtual ~Predictor() = default;

  // One answer for each row. A traced run records how each was reached.
  virtual Matrix predict(const Matrix& rows, Run& run) const = 0;
  // Only each row's winning class. Override it if that is faster.
  virtual Indexes classify(const Matrix& rows) const;

  // Covers the grid with rectangles of one answer each: single pixels, unless overridden.
  virtual void forEachTile(const Grid& grid, const TileVisitor& visit) const;
  virtual bool hasLargeTiles() const { return false; }
  // Fills in the tiles. Override it with a faster way to the same picture.
  virtual void paint(const Grid& grid, Picture& picture) const;

  // Pixels by `which`: numbers from within the model, such as a decision value or a neuron's
  // output. A model that has them says how many in its structure's `signalCount`.
  virtual Matrix signals(const Grid& /*grid*/, const Indexes& /*which*/) const { return {}; }

  // Null unless it is an ensemble.
  virtual std::shared_ptr<const Predictor> part(Part /*part*/) const { return nullptr; }
};

}  // namespace goldpan
