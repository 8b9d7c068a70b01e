#include "core/trees/compact_tree.h"

#include <array>

#include "core/base/batches.h"
#include "core/base/ties.h"

namespace goldpan {

CompactTree::CompactTree(const Value& saved, bool isRegression)
    : width_(saved["groups"]["width"].integer()), weights_(saved["groups"]["weights"].numbers()) {
  const TestList tests(saved["tests"]);
  const Indexes& firstChildren = saved["firstChildren"].indexes();
  const Numbers& impurities = saved["groups"]["impurities"].numbers();
  const std::span<const double> values = saved["groups"]["values"].numbers();
  forks_.resize(tests.size());
  links_.resize(tests.size());
  // A branch that no training row took answers as its parent does.
  Indexes sources = firstIndexes(tests.size());
  // Pure leaves of one class share an answer, which keeps a forest small.
  Indexes pureAnswers(width_, -1);
  for (int node = 0; node < tests.size(); ++node) {
    const int first = firstChildren[node];
    for (int child = first; child < first + tests.branchCounts[node]; ++child) {
      if (weights_[child] == 0) sources[child] = sources[node];
    }
    if (first >= 0) {
      forks_[node] = {thresholdFor(tests, node), std::max(0, tests.features[node]), first};
      links_[node] = hasOwnTest(node) ? sizeOf(tests_) : tests.missingBranches[node];
      if (hasOwnTest(node)) tests_.push_back(tests.at(node));
    } else {
      forks_[node] = {kInfinity, 0, node};
      const auto own = values.subspan(static_cast<std::size_t>(sources[node]) * width_, width_);
      if (isRegression || impurities[sources[node]] > 0) {
        links_[node] = addAnswer(own, isRegression);
        continue;
      }
      int& shared = pureAnswers[std::ranges::max_element(own) - own.begin()];
      if (shared < 0) shared = addAnswer(own, isRegression);
      links_[node] = shared;
    }
  }
}

double CompactTree::thresholdFor(const TestList& tests, int node) {
  const auto kind = static_cast<Test::Kind>(tests.kinds[node]);
  if (kind == Test::Kind::kThreshold) return tests.thresholds[node];
  if (kind != Test::Kind::kSubset) return kMissing;
  auto bits = std::bit_cast<std::uint64_t>(kMissing);
  for (int item = tests.itemStarts[node]; item < tests.itemStarts[node + 1]; ++item) {
    if (tests.items[item] >= kLevelBitCount) return kMissing;
    bits |= std::uint64_t{1} << tests.items[item];
  }
  return std::bit_cast<double>(bits);
}

int CompactTree::addAnswer(std::span<const double> values, bool isRegression) {
  append(answers_, values);
  const std::span<double> answer = std::span(answers_).last(width_);
  if (!isRegression) normalize(answer);
  labels_.push_back(isRegression ? 0 : winner(answer));
  return sizeOf(labels_) - 1;
}

bool CompactTree::isSlanting(int node) const {
  return hasOwnTest(node) && tests_[links_[node]].kind == Test::Kind::kCombination;
}

int CompactTree::branchCount(int node) const {
  return hasOwnTest(node) ? tests_[links_[node]].branchCount : 2;
}

// Many rows go down together, a level at a time, as one row alone would wait on each comparison.
Indexes CompactTree::descend(const Matrix& rows) const {
  struct Walker {
    int row;
    int node;
  };
  constexpr int kTogether = 128;
  std::array<Walker, kTogether> walkers{};
  Indexes ends(rows.rowCount());
  const double* cells = rows.cells().data();
  const int columnCount = rows.columnCount();
  for (int start = 0; start < rows.rowCount(); start += kTogether) {
    int count = std::min(kTogether, rows.rowCount() - start);
    for (int i = 0; i < count; ++i) walkers[i] = {.row = start + i, .node = 0};
    while (count > 0) {
      const auto read = [&](int i) {
        const double* row = cells + walkers[i].row * columnCount;
        return std::pair(walkers[i],
                         next(walkers[i].node, [row](int column) { return row[column]; }));
      };
      inBatches(std::exchange(count, 0), read, [&](std::pair<Walker, int> move) {
        const auto [walker, node] = move;
        ends[walker.row] = node;
        walkers[count] = {.row = walker.row, .node = node};
        count += static_cast<int>(node != walker.node);
      });
    }
  }
  return ends;
}

}  // namespace goldpan
