// k nearest neighbours (Fix and Hodges 1951; distance weights from Dudani 1976), and all neighbours
// within a radius.

#include "core/base/algebra.h"
#include "core/model/algorithm.h"
#include "core/neighbors/knn_regions.h"
#include "core/neighbors/neighborhood.h"

namespace goldpan {
namespace {

const Parameter kWeights{.name = "weights",
                         .kind = ParameterKind::kChoice,
                         .byDefault = "uniform",
                         .choices = {"uniform", "distance"}};

// The shapes are CellTree's, and are left out where they could not be drawn.
const StepEvent<bool, int, int, int, Numbers, Numbers> kSearchStep{
    "knn.search",
    {"hasBalls", "measuredCount", "scannedCount", "skippedCount", "scanned", "skipped"}};
const StepEvent<Indexes, Numbers, bool> kNeighborsStep{"knn.neighbors",
                                                       {"rows", "distances", "tied"}};
// `totals` has each class's votes, or each target's weighted mean.
const StepEvent<Indexes, Numbers, Numbers, Numbers, int, bool> kVoteStep{
    "knn.vote", {"rows", "distances", "votes", "totals", "label", "tied"}};
const NoteEvent<int> kLonelyQueries{"no-neighbors", {"count"}};

class NeighborPredictor : public Predictor {
 public:
  NeighborPredictor(const Value& structure, const Params& params)
      : neighborhood_(structure),
        electorate_{.labels = structure["labels"].indexes(),
                    .weights = structure["weights"].numbers(),
                    .classCount = structure["classCount"].integer(),
                    .neighborCount = neighborhood_.neighborCount(),
                    .reach = neighborhood_.reachKey(),
                    .voteWeights = params.choice<VoteWeights>(kWeights)},
        rowIds_(structure["rowIds"].indexes()),
        showsSearch_(params[kSearch] == "kd_tree" || params[kSearch] == "ball_tree") {
    const Numbers& targets = structure["targets"].numbers();
    if (!targets.empty()) electorate_.targets = Matrix(targets, sizeOf(targets) / sizeOf(rowIds_));
    electorate_.overall = tally(firstIndexes(sizeOf(rowIds_)), electorate_.weights);
  }

  Matrix predict(const Matrix& rows, Run& run) const override {
    Matrix answers(rows.rowCount(), sizeOf(electorate_.overall));
    int lonelyCount = 0;
    Numbers votes;
    const auto answer = [&](int row, const Indexes& neighbors, const Numbers& distances) {
      const Numbers totals = poll(neighbors, distances, votes);
      std::ranges::copy(totals, answers[row].begin());
      if (!isRegression()) normalize(answers[row]);
      lonelyCount += static_cast<int>(neighbors.empty());
      run.progress(static_cast<double>(row) / rows.rowCount());
    };
    if (electorate_.voteWeights == VoteWeights::kUniform) {
      neighborhood_.gather(rows, [&](int row, const Indexes& found) { answer(row, found, {}); });
    } else {
      neighborhood_.search(rows, answer);
    }
    if (Recorder* recorder = run.recorder()) {
      neighborhood_.search(rows, [&](int row, const Indexes& neighbors, const Numbers& distances) {
        record(rows.pickRows(Indexes{row}), neighbors, distances, *recorder);
      });
    }
    if (lonelyCount > 0) run.note(kLonelyQueries(lonelyCount));
    return answers;
  }

  void paint(const Grid& grid, Picture& picture) const override {
    const Metric& metric = neighborhood_.metric();
    if (!metric.isEuclidean() || !metric.keepsRows()) return Predictor::paint(grid, picture);
    paintNeighborRegions(neighborhood_.points(), electorate_, grid, picture);
  }

 private:
  bool isRegression() const { return electorate_.isRegression(); }

  // Fills in `votes`, and returns their totals. Uniform votes need no distances.
  Numbers poll(const Indexes& neighbors, const Numbers& distances, Numbers& votes) const {
    votes.clear();
    const bool hasExactMatch = !distances.empty() && distances.front() == 0;
    for (int i = 0; i < sizeOf(neighbors); ++i)
      votes.push_back(
          electorate_.voteOf(neighbors[i], distances.empty() ? 0 : distances[i], hasExactMatch));
    return neighbors.empty() ? electorate_.overall : tally(neighbors, votes);
  }

  Numbers tally(const Indexes& rows, const Numbers& votes) const {
    Numbers totals(isRegression() ? electorate_.targets.columnCount() : electorate_.classCount);
    const double all = sum(votes);
    for (int i = 0; i < sizeOf(rows); ++i) {
      if (isRegression()) {
        addMultiple(totals, votes[i] / all, electorate_.targets[rows[i]]);
      } else {
        totals[electorate_.labels[rows[i]]] += votes[i];
      }
    }
    return totals;
  }

  // Whether a row that was left out is as near as the last one taken.
  bool isLastPlaceTied(const Matrix& query) const {
    bool isTied = false;
    const int count = electorate_.neighborCount;
    neighborhood_.search(
        query,
        [&](int /*query*/, const Indexes& rows, const Numbers& distances) {
          isTied = count > 0 && sizeOf(rows) > count &&
                   tieKey(distances[count]) == tieKey(distances[count - 1]);
        },
        1);
    return isTied;
  }

  void record(const Matrix& query, const Indexes& neighbors, const Numbers& distances,
              Recorder& recorder) const {
    if (const CellTree* cells = showsSearch_ ? neighborhood_.cells() : nullptr) {
      constexpr int kMostNumbers = 20'000;
      const CellTree::Trail trail = neighborhood_.trailOf(query);
      const bool isDrawn =
          neighborhood_.metric().keepsRows() &&
          (sizeOf(trail.scanned) + sizeOf(trail.skipped)) * query.columnCount() < kMostNumbers;
      recorder.record(kSearchStep(cells->hasBalls(), trail.rowCount, sizeOf(trail.scanned),
                                  sizeOf(trail.skipped),
                                  isDrawn ? cells->shapesOf(trail.scanned) : Numbers(),
                                  isDrawn ? cells->shapesOf(trail.skipped) : Numbers()));
    }
    Numbers votes;
    const Numbers totals = poll(neighbors, distances, votes);
    const Indexes rows = pick(rowIds_, neighbors);
    recorder.record(kNeighborsStep(rows, distances, isLastPlaceTied(query)));
    recorder.record(kVoteStep(rows, distances, votes, totals, isRegression() ? 0 : winner(totals),
                              !isRegression() && hasTiedWinner(totals)));
  }

  Neighborhood neighborhood_;
  Electorate electorate_;
  Indexes rowIds_;
  bool showsSearch_;
};

Value fit(const Dataset& data, const Params& params, Run& run) {
  return Neighborhood::plan(data.features, params, run)
      .with("kind", "neighbors")
      .with("labels", data.labels)
      .with("targets", data.targets.cells())
      .with("weights", data.weights)
      .with("rowIds", data.rowIds)
      .with("classCount", data.classCount);
}

std::unique_ptr<Predictor> load(const Value& structure, const Params& params) {
  return std::make_unique<NeighborPredictor>(structure, params);
}

Algorithm declare(std::string id, const Parameter& reach) {
  return {.id = std::move(id),
          .intakeUnder = Metric::intakeUnder,
          .parameters = {&reach, &kWeights, &kMetric, &kMinkowskiPower, &kSearch, &kLeafSize},
          .steps = {&kSearchStep, &kNeighborsStep, &kVoteStep},
          .classify = {.fit = fit, .load = load},
          .regress = {.fit = fit, .load = load}};
}

}  // namespace

extern Algorithm knn() { return declare("knn", kNeighborCount); }
extern Algorithm radiusNeighbors() { return declare("radius-neighbors", kRadius); }

}  // namespace goldpan
