#include "core/network/learning/scores.h"

#include "core/base/ties.h"

namespace goldpan {
namespace {

constexpr double kLargestTableWeighed = 1'000'000;
constexpr int kMostCountsShown = 400;

// Σ n log(n / N), over the entries of each row.
double logLikelihood(const Numbers& counts, int stateCount) {
  double result = 0;
  for (int start = 0; start < sizeOf(counts); start += stateCount) {
    const auto row = std::span(counts).subspan(start, stateCount);
    const double total = sum(row);
    for (const double count : row) {
      if (count > 0) result += count * std::log(count / total);
    }
  }
  return result;
}

// The chance of the counts, averaged over a Dirichlet prior of `alpha` in every entry (Heckerman,
// Geiger and Chickering 1995).
double logMarginalLikelihood(const Numbers& counts, int stateCount, double alpha) {
  const double ofEntry = std::lgamma(alpha);
  const double ofRow = std::lgamma(alpha * stateCount);
  double result = 0;
  for (int start = 0; start < sizeOf(counts); start += stateCount) {
    const auto row = std::span(counts).subspan(start, stateCount);
    const double total = sum(row);
    if (total == 0) continue;
    result += ofRow - std::lgamma(alpha * stateCount + total);
    for (const double count : row) {
      if (count > 0) result += std::lgamma(alpha + count) - ofEntry;
    }
  }
  return result;
}

}  // namespace

Scorer::Scorer(const Cases& cases, Score score, double sampleSize)
    : cases_(cases), score_(score), sampleSize_(sampleSize), totalWeight_(sum(cases.weights)) {}

double Scorer::of(const Network& graph) const {
  double total = 0;
  for (int node = 0; node < sizeOf(graph.nodes); ++node) total += of(graph.familyOf(node));
  return total;
}

double Scorer::of(const Indexes& family) const {
  return ofCounts(Tally(cases_, family).counts(), cases_.stateCount(family.back()));
}

Numbers Scorer::withEach(const Indexes& family, const Indexes& candidates) const {
  const Tally tally(cases_, family);
  Numbers scores;
  for (const int candidate : candidates) {
    scores.push_back(1.0 * tally.size() * cases_.stateCount(candidate) > kLargestTableWeighed
                         ? -kInfinity
                         : ofCounts(tally.countsWith(candidate), cases_.stateCount(family.back())));
  }
  return scores;
}

Value Scorer::describe(const Indexes& family) const {
  const Numbers counts = Tally(cases_, family).counts();
  return Value::record()
      .with("nodes", family)
      .with("score", ofCounts(counts, cases_.stateCount(family.back())))
      .with("counts", sizeOf(counts) <= kMostCountsShown ? counts : Numbers());
}

double Scorer::slack() const { return kTieTolerance * totalWeight_; }

double Scorer::ofCounts(const Numbers& counts, int stateCount) const {
  if (score_ == Score::kK2) return logMarginalLikelihood(counts, stateCount, 1);
  if (score_ == Score::kBdeu) {
    return logMarginalLikelihood(counts, stateCount, sampleSize_ / sizeOf(counts));
  }
  const int freeEntries = sizeOf(counts) / stateCount * (stateCount - 1);
  const double price = score_ == Score::kBic ? std::log(std::max(1.0, totalWeight_)) / 2 : 0;
  return logLikelihood(counts, stateCount) - price * freeEntries;
}

}  // namespace goldpan
