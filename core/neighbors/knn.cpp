// k nearest neighbours (Fix and Hodges 1951; distance weights from Dudani 1976).

#include "core/model/algorithm.h"
#include "core/neighbors/distance.h"
#include "core/neighbors/knn_regions.h"
#include "core/neighbors/nearest.h"

namespace goldpan {
namespace {

const Parameter kNeighborCount{
    .name = "nNeighbors", .byDefault = 5, .legal = {.least = 1}, .slider = {1, 50}};
const Parameter kWeights{.name = "weights",
                         .kind = ParameterKind::kChoice,
                         .byDefault = "uniform",
                         .choices = {"uniform", "distance"}};

const StepEvent<Indexes, Numbers, bool> kNeighborsStep{"knn.neighbors",
                                                       {"rows", "distances", "tied"}};
const StepEvent<Indexes, Numbers, Numbers, Numbers, int, bool> kVoteStep{
    "knn.vote", {"rows", "distances", "votes", "totals", "label", "tied"}};

const NoteEvent<int, int> kFewerNeighbors{"fewer-neighbors", {"asked", "used"}};

class KnnClassifier : public Predictor {
 public:
  explicit KnnClassifier(const Value& structure)
      : electorate_{.points =
                        Matrix(structure["points"].numbers(), structure["columnCount"].integer()),
                    .labels = structure["labels"].indexes(),
                    .weights = structure["weights"].numbers(),
                    .classCount = structure["classCount"].integer(),
                    .neighborCount = structure["neighborCount"].integer(),
                    .voteWeights = static_cast<VoteWeights>(structure["voteWeights"].integer())},
        rowIds_(structure["rowIds"].indexes()),
        tree_(electorate_.points) {}

  Matrix predict(const Matrix& rows, Run& run) const override {
    Matrix shares(rows.rowCount(), electorate_.classCount);
    NearestSearch search(electorate_.neighborCount);
    Ballot ballot(electorate_);
    for (int row = 0; row < rows.rowCount(); ++row) {
      const Indexes& neighbors = search.find(tree_, rows[row]);
      ballot.clear();
      for (const int neighbor : neighbors) ballot.cast(neighbor, measure(neighbor, rows[row]));
      const double total = sum(ballot.totals());
      std::ranges::transform(ballot.totals(), shares[row].begin(),
                             [total](double votes) { return votes / total; });
      if (Recorder* recorder = run.recorder()) record(rows[row], neighbors, ballot, *recorder);
      run.progress(static_cast<double>(row) / rows.rowCount());
    }
    return shares;
  }

  void paint(const Grid& grid, Picture& picture) const override {
    paintNeighborRegions(electorate_, grid, picture);
  }

 private:
  double measure(int row, std::span<const double> query) const {
    return squaredDistance(electorate_.points[row], query);
  }

  // Whether a row that was left out is as near as the last one taken.
  bool isLastPlaceTied(std::span<const double> query, int lastNeighbor) const {
    if (electorate_.neighborCount == electorate_.points.rowCount()) return false;
    const int runnerUp = NearestSearch(electorate_.neighborCount + 1).find(tree_, query).back();
    return tieKey(measure(runnerUp, query)) == tieKey(measure(lastNeighbor, query));
  }

  void record(std::span<const double> query, const Indexes& neighbors, const Ballot& ballot,
              Recorder& recorder) const {
    Numbers distances;
    Numbers votes;
    for (const int neighbor : neighbors) {
      distances.push_back(std::sqrt(measure(neighbor, query)));
      votes.push_back(ballot.voteOf(neighbor, measure(neighbor, query)));
    }
    const Indexes rows = pick(rowIds_, neighbors);
    const Numbers& totals = ballot.totals();
    recorder.record(kNeighborsStep(rows, distances, isLastPlaceTied(query, neighbors.back())));
    recorder.record(
        kVoteStep(rows, distances, votes, totals, winner(totals), hasTiedWinner(totals)));
  }

  Electorate electorate_;
  Indexes rowIds_;
  KdTree tree_;
};

Value fit(const Dataset& data, const Params& params, Run& run) {
  const int asked = params.integer(kNeighborCount);
  const int used = std::min(asked, data.rowCount());
  if (used < asked) run.note(kFewerNeighbors(asked, used));
  return Value::record()
      .with("kind", "neighbors")
      .with("points", data.features.toMatrix().release())
      .with("columnCount", data.features.columnCount())
      .with("labels", data.labels)
      .with("weights", data.weights)
      .with("rowIds", data.rowIds)
      .with("classCount", data.classCount)
      .with("neighborCount", used)
      .with("voteWeights", params.choice<int>(kWeights));
}

std::unique_ptr<Predictor> load(const Value& structure, const Params& /*params*/) {
  return std::make_unique<KnnClassifier>(structure);
}

}  // namespace

extern Algorithm knn() {
  return {.id = "knn",
          .parameters = {&kNeighborCount, &kWeights},
          .steps = {&kNeighborsStep, &kVoteStep},
          .classify = {.fit = fit, .load = load}};
}

}  // namespace goldpan
