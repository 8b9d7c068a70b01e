// The baseline that any classifier should beat.

#include "core/model/algorithm.h"

namespace goldpan {
namespace {

const StepEvent<Numbers> kCountStep{"majority.count", {"counts"}};

class Majority : public Predictor {
 public:
  explicit Majority(const Value& structure)
      : counts_(structure["counts"].numbers()), shares_(counts_) {
    normalize(shares_);
  }

  Matrix predict(const Matrix& rows, Run& run) const override {
    Matrix answers(rows.rowCount(), sizeOf(shares_));
    for (int row = 0; row < rows.rowCount(); ++row) {
      std::ranges::copy(shares_, answers[row].begin());
      if (Recorder* recorder = run.recorder()) recorder->record(kCountStep(counts_));
    }
    return answers;
  }

  void forEachTile(const Grid& grid, const TileVisitor& visit) const override {
    visit(grid.whole(), shares_);
  }
  bool hasLargeTiles() const override { return true; }

 private:
  Numbers counts_;
  Numbers shares_;
};

Value fit(const Dataset& data, const Params& /*params*/, Run& run) {
  if (Recorder* recorder = run.recorder()) recorder->record(kCountStep(data.classWeights()));
  return Value::record().with("kind", "majority").with("counts", data.classWeights());
}

std::unique_ptr<Predictor> load(const Value& structure, const Params& /*params*/) {
  return std::make_unique<Majority>(structure);
}

}  // namespace

extern Algorithm majority() {
  return {.id = "majority",
          .intake = {.takesNominal = true, .caresAboutScale = false, .takesMissing = true},
          .steps = {&kCountStep},
          .classify = {.fit = fit, .load = load}};
}

}  // namespace goldpan
