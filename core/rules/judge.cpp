#include "core/rules/judge.h"

#include "core/rules/rule_logic.h"

namespace goldpan {

Value judgeRules(const Rules& rules, const Dataset& data) {
  Indexes rows = data.rowsWithWeight();
  std::erase_if(rows, [&](int row) { return data.labels[row] < 0; });
  Numbers positives;
  Numbers negatives;
  Indexes coverCounts(data.rowCount());
  for (Rule rule : rules) {
    const Indexes covered = rule.select(data.features, rows);
    rule.countIn(data, covered);
    positives.push_back(rule.coverage.positives);
    negatives.push_back(rule.coverage.negatives);
    for (const int row : covered) ++coverCounts[row];
  }
  // By no rule, one, and more.
  Numbers weights(3);
  for (const int row : rows) weights[std::min(2, coverCounts[row])] += data.weights[row];
  const auto valueOf = [](std::optional<bool> answer) { return answer ? Value(*answer) : Value(); };
  return Value::record()
      .with("positives", positives)
      .with("negatives", negatives)
      .with("total", sum(weights))
      .with("uncovered", weights[0])
      .with("overlapped", weights[2])
      .with("exclusive", valueOf(areMutuallyExclusive(rules, data.features)))
      .with("exhaustive", valueOf(areExhaustive(rules, data.features)));
}

}  // namespace goldpan
