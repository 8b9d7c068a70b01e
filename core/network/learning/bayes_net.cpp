// A learnt network as a classifier: the class is the one node of a row that is always unknown.

#include "core/bayes/posterior.h"
#include "core/model/algorithm.h"
#include "core/network/learning/cases.h"
#include "core/network/learning/gaps.h"
#include "core/network/learning/learn.h"
#include "core/network/learning/steps.h"

namespace goldpan {
namespace {

// `entries` is nodes by classes, for the tables in which only the class is unknown. The other
// tables that matter are summed over the missing features in `summed`.
const StepEvent<Indexes, Indexes, Indexes, Numbers, Numbers> kProductStep{
    "bayes-net.product", {"nodes", "entries", "summed", "logProducts", "answer"}};

Network networkOf(const Value& structure) {
  Network network;
  for (const Value& node : structure["nodes"].list()) {
    network.nodes.push_back({.states = Strings(Bins::from(node["bins"]).stateCount()),
                             .parents = node["parents"].indexes(),
                             .table = node["table"].numbers()});
  }
  return network;
}

class BayesNetPredictor : public Predictor {
 public:
  explicit BayesNetPredictor(const Value& structure)
      : network_(networkOf(structure)),
        logTables_(logTablesOf(network_)),
        finder_(network_),
        classWeights_(structure["classWeights"].numbers()) {
    for (const Value& node : structure["nodes"].list()) bins_.push_back(Bins::from(node["bins"]));
  }

  Matrix predict(const Matrix& rows, Run& run) const override {
    Matrix answers(rows.rowCount(), classCount());
    for (int row = 0; row < rows.rowCount(); ++row) answer(statesOf(rows[row]), answers[row], run);
    return answers;
  }

  void forEachTile(const Grid& grid, const TileVisitor& visit) const override {
    const Indexes lefts = stretchesOf(grid.x);
    const Indexes tops = stretchesOf(grid.y);
    Indexes states = statesOf(grid.base);
    const auto moveTo = [&](const GridAxis& axis, int pixel) {
      if (axis.column != GridAxis::kNoColumn) states[axis.column] = stateAt(axis, pixel);
    };
    Numbers shares(classCount());
    Run quiet;
    for (int down = 1; down < sizeOf(tops); ++down) {
      moveTo(grid.y, tops[down - 1]);
      for (int across = 1; across < sizeOf(lefts); ++across) {
        moveTo(grid.x, lefts[across - 1]);
        answer(states, shares, quiet);
        visit({lefts[across - 1], tops[down - 1], lefts[across], tops[down]}, shares);
      }
    }
  }
  bool hasLargeTiles() const override { return true; }

 private:
  int classNode() const { return sizeOf(bins_) - 1; }
  int classCount() const { return sizeOf(classWeights_); }

  Indexes statesOf(std::span<const double> row) const {
    Indexes states(bins_.size(), kUnobserved);
    for (int node = 0; node < classNode(); ++node) states[node] = bins_[node].stateOf(row[node]);
    return states;
  }

  int stateAt(const GridAxis& axis, int pixel) const {
    return bins_[axis.column].stateOf(axis.values[pixel]);
  }

  // The pixel at which each bin starts, and the last one ends.
  Indexes stretchesOf(const GridAxis& axis) const {
    const int end = sizeOf(axis.values);
    return indexesWhere(end + 1, [&](int pixel) {
      if (pixel == 0 || pixel == end) return true;
      return axis.column != GridAxis::kNoColumn && stateAt(axis, pixel) != stateAt(axis, pixel - 1);
    });
  }

  void answer(const Indexes& states, std::span<double> shares, Run& run) const {
    const Gap gap = finder_.bearingOn(classNode(), states);
    const GapPosterior posterior = inferGap(network_, logTables_, gap);
    std::ranges::fill(shares, 0);
    posterior.addChances(classNode(), shares);
    // Smoothing must not bring in a class that no row has.
    for (int label = 0; label < classCount(); ++label) {
      if (classWeights_[label] == 0) shares[label] = 0;
    }
    Recorder* recorder = run.recorder();
    Numbers logProducts;
    for (int label = 0; recorder != nullptr && label < classCount(); ++label) {
      logProducts.push_back(std::max(kLogOfZero, logOf(shares[label]) + posterior.logProbability));
    }
    // Where every class has a factor of 0, the priors decide.
    if (sum(shares) == 0) std::ranges::copy(classWeights_, shares.begin());
    normalize(shares);
    if (recorder != nullptr) recorder->record(productStep(gap, logProducts, shares));
  }

  Value productStep(const Gap& gap, const Numbers& logProducts,
                    std::span<const double> shares) const {
    const Indexes summed = without(gap.nodes, {classNode()});
    const auto isSummed = [&](int node) { return std::ranges::binary_search(summed, node); };
    Indexes nodes;
    Indexes entries;
    for (int place = 0; place < sizeOf(gap.families); ++place) {
      const int node = gap.families[place];
      if (isSummed(node) || std::ranges::any_of(network_.nodes[node].parents, isSummed)) continue;
      nodes.push_back(node);
      const int stride = strideOf(classNode(), node, network_);
      for (int label = 0; label < classCount(); ++label)
        entries.push_back(gap.firstEntries[place] + label * stride);
    }
    return kProductStep(nodes, entries, summed, logProducts, Numbers(shares.begin(), shares.end()));
  }

  Network network_;
  std::vector<Numbers> logTables_;
  GapFinder finder_;
  Numbers classWeights_;
  std::vector<Bins> bins_;
};

Value fit(const Dataset& data, const Params& params, Run& run) {
  return learnArcsAndTables(data, params, run)
      .with("kind", "bayes-net")
      .with("classWeights", data.classWeights());
}

std::unique_ptr<Predictor> load(const Value& structure, const Params& /*params*/) {
  return std::make_unique<BayesNetPredictor>(structure);
}

}  // namespace

extern Algorithm bayesNet() {
  return {.id = "bayes-net",
          .intake = {.takesNominal = true,
                     .caresAboutScale = false,
                     .takesMissing = true,
                     .countsWeights = true},
          .parameters = learningParameters(),
          .steps = {&kStartStep, &kK2Step, &kClimbStep, &kTanStep, &kEmStep, &kTableStep,
                    &kProductStep},
          .classify = {.fit = fit, .load = load}};
}

}  // namespace goldpan
