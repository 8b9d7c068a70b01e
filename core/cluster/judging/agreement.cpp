#include "core/cluster/judging/agreement.h"

#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/cluster/clustering.h"

namespace goldpan {
namespace {

double pairsAmong(const Numbers& counts) {
  double pairs = 0;
  for (const double count : counts) pairs += count * (count - 1) / 2;
  return pairs;
}

// In bits.
double entropyOf(const Numbers& counts) {
  const double total = sum(counts);
  double entropy = 0;
  for (const double count : counts)
    entropy -= count > 0 ? count / total * std::log2(count / total) : 0;
  return entropy;
}

}  // namespace

Value agreementOf(const Indexes& labels, const Indexes& classes, int classCount) {
  const int noiseLine = 1 + std::ranges::max(labels);
  kCellLimit.check((noiseLine + 1.0) * classCount);
  Matrix table(noiseLine + 1, classCount);
  Numbers clusterSizes(table.rowCount());
  Numbers classSizes(classCount);
  for (int row = 0; row < sizeOf(labels); ++row) {
    if (classes[row] < 0) continue;
    const int line = labels[row] == kNoise ? noiseLine : labels[row];
    ++table[line][classes[row]];
    ++clusterSizes[line];
    ++classSizes[classes[row]];
  }
  const double total = sum(classSizes);
  if (total == 0) return {};

  double pure = 0;
  double precision = 0;
  double recall = 0;
  for (int line = 0; line < table.rowCount(); ++line) {
    pure += std::ranges::max(table[line]);
    for (int each = 0; each < classCount; ++each) {
      const double count = table[line][each];
      precision += count > 0 ? count * count / clusterSizes[line] : 0;
      recall += count > 0 ? count * count / classSizes[each] : 0;
    }
  }
  const double together = pairsAmong(table.cells());
  const double expected =
      total > 1 ? pairsAmong(clusterSizes) * pairsAmong(classSizes) / pairsAmong({total}) : 0;
  const double most = (pairsAmong(clusterSizes) + pairsAmong(classSizes)) / 2;
  const double entropies = entropyOf(clusterSizes) + entropyOf(classSizes);
  const double shared = std::max(0.0, entropies - entropyOf(table.cells()));
  return Value::record()
      .with("contingency", table.cells())
      .with("purity", pure / total)
      .with(
          "pairs",
          Value::record().with("together", together).with("expected", expected).with("most", most))
      .with("adjustedRand", most > expected ? (together - expected) / (most - expected) : 1)
      .with("mutualInformation", shared)
      .with("entropies", Numbers{entropyOf(clusterSizes), entropyOf(classSizes)})
      .with("normalizedMutualInformation", entropies > 0 ? 2 * shared / entropies : 1)
      .with("bCubedPrecision", precision / total)
      .with("bCubedRecall", recall / total);
}

}  // namespace goldpan
