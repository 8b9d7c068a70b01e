#include "core/neural/mlp_predictor.h"

#include "core/neural/perceptron_layers.h"

namespace goldpan {

const StepEvent<Numbers, Numbers, Numbers, Numbers, Numbers> kPassStep{
    "mlp.pass", {"inputs", "nets", "outputs", "slopes", "answer"}};

namespace {

constexpr int kRowsInBatch = 256;

class MlpPredictor : public Predictor {
 public:
  explicit MlpPredictor(const Value& structure)
      : layers_(structure),
        offsets_(structure["targetOffsets"].numbers()),
        scales_(structure["targetScales"].numbers()) {}

  Matrix predict(const Matrix& rows, Run& run) const override {
    const auto& classes = layers_.classes();
    Matrix answers(rows.rowCount(), classes ? classes->classCount : sizeOf(scales_));
    const Indexes all = firstIndexes(rows.rowCount());
    for (int first = 0; first < rows.rowCount(); first += kRowsInBatch) {
      const auto batch =
          std::span(all).subspan(first, std::min(kRowsInBatch, rows.rowCount() - first));
      const Matrix outputs = std::move(layers_.forward(rows.pickRows(batch)).back());
      for (const int row : batch) {
        conclude(outputs[row - first], answers[row]);
        if (Recorder* recorder = run.recorder())
          recorder->record(passStep(rows.pickRows(Indexes{row}), answers[row]));
      }
    }
    return answers;
  }

  Matrix signals(const Grid& grid, const Indexes& which) const override {
    Numbers values;
    Numbers ofPixel;
    for (int y = 0; y < grid.whole().height(); ++y) {
      const PerceptronLayers::Outputs outputs = layers_.forward(grid.rowsAlong(y));
      for (int x = 0; x < grid.whole().width(); ++x) {
        ofPixel.clear();
        for (const Matrix& layer : std::span(outputs).subspan(1)) append(ofPixel, layer[x]);
        for (const int neuron : which) values.push_back(ofPixel[neuron]);
      }
    }
    return {std::move(values), sizeOf(which)};
  }

 private:
  void conclude(std::span<const double> outputs, std::span<double> answer) const {
    if (const auto& classes = layers_.classes()) {
      classes->spread(outputs, answer);
      normalize(answer);
    }
    for (int i = 0; i < sizeOf(scales_); ++i) answer[i] = offsets_[i] + scales_[i] * outputs[i];
  }

  // What the last layer should have given: a row for each class, or one in regression.
  Matrix aimsFor(const Matrix& outputs) const {
    const auto& classes = layers_.classes();
    Matrix aims = classes ? Matrix(classes->classCount, outputs.columnCount()) : outputs;
    if (!classes) aims[0][0] -= 1;
    for (int score = 0; classes && score < classes->count(); ++score)
      aims[classes->classOf(score)][score] = 1;
    return aims;
  }

  Value passStep(const Matrix& row, std::span<const double> answer) const {
    const Matrix aims = aimsFor(layers_.forward(row).back());
    const PerceptronLayers::Outputs outputs =
        layers_.forward(row.pickRows(Indexes(aims.rowCount(), 0)));
    Numbers losses;
    std::vector<Matrix> slopes{layers_.lastSlopes(outputs.back(), aims, losses)};
    for (int layer = layers_.layerCount() - 1; layer > 0; --layer)
      slopes.insert(slopes.begin(), layers_.slopesBefore(layer, slopes.front(), outputs));
    Numbers allNets;
    Numbers allOutputs;
    Numbers allSlopes;
    for (int layer = 0; layer < layers_.layerCount(); ++layer) {
      append(allNets, layers_.netsOf(layer, outputs[layer])[0]);
      append(allOutputs, outputs[layer + 1][0]);
    }
    for (int aim = 0; aim < aims.rowCount(); ++aim) {
      for (const Matrix& layer : slopes) append(allSlopes, layer[aim]);
    }
    return kPassStep(row.cells(), allNets, allOutputs, allSlopes, {answer.begin(), answer.end()});
  }

  PerceptronLayers layers_;
  // Empty for a classifier.
  Numbers offsets_;
  Numbers scales_;
};

}  // namespace

std::unique_ptr<Predictor> loadMlp(const Value& structure, const Params& /*params*/) {
  return std::make_unique<MlpPredictor>(structure);
}

}  // namespace goldpan
