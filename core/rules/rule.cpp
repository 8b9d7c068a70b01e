#include "core/rules/rule.h"

#include <algorithm>
#include <array>

namespace goldpan {
namespace {

constexpr std::array<std::string_view, 6> kRelationSigns{"<=", ">", "<", ">=", "=", "!="};

}  // namespace

Rule Rule::from(const Value& saved) {
  Rule rule{.label = saved["label"].integer()};
  for (const Value& condition : saved["conditions"].list()) {
    const auto sign = std::ranges::find(kRelationSigns, condition["relation"].text());
    rule.conditions.push_back(
        {.feature = condition["feature"].integer(),
         .relation = static_cast<Condition::Relation>(sign - kRelationSigns.begin()),
         .value = condition["value"].number(),
         .takesMissing = condition["orMissing"] == true});
  }
  if (!saved["positives"].isNull()) {
    rule.coverage = {saved["positives"].number(), saved["negatives"].number()};
  }
  return rule;
}

Value Rule::save() const {
  Value::List saved;
  for (const Condition& condition : conditions) {
    saved.push_back(Value::record()
                        .with("feature", condition.feature)
                        .with("relation", kRelationSigns[static_cast<int>(condition.relation)])
                        .with("value", condition.value));
  }
  return Value::record()
      .with("id", id)
      .with("conditions", std::move(saved))
      .with("label", label)
      .with("positives", coverage.positives)
      .with("negatives", coverage.negatives);
}

bool Rule::covers(std::span<const double> row) const {
  return std::ranges::all_of(conditions, [row](const Condition& condition) {
    return condition.holdsFor(row[condition.feature]);
  });
}

Indexes Rule::select(const Table& table, Indexes rows) const {
  for (const Condition& condition : conditions) {
    const double* cells = table.columns[condition.feature].values.data();
    // Writing every row and advancing past the covered ones takes no branch.
    int count = 0;
    for (const int row : rows) {
      rows[count] = row;
      count += static_cast<int>(condition.holdsFor(cells[row]));
    }
    rows.resize(count);
  }
  rows.shrink_to_fit();
  return rows;
}

void Rule::countIn(const Dataset& data, const Indexes& covered) {
  coverage = {};
  for (const int row : covered) coverage.add(data.labels[row] == label, data.weights[row]);
}

void Rule::narrow(const Condition& condition) {
  const auto like = std::ranges::find_if(conditions, [&](const Condition& other) {
    return other.feature == condition.feature && other.relation == condition.relation;
  });
  if (like == conditions.end() || condition.relation >= Condition::Relation::kIs) {
    conditions.push_back(condition);
  } else if (like->holdsFor(condition.value)) {
    like->value = condition.value;
  }
}

void Rule::tidy() {
  for (const Condition& condition : std::exchange(conditions, {})) narrow(condition);
}

Rules Rules::from(const Value& saved) {
  Rules rules;
  for (const Value& rule : saved.list()) rules.push_back(Rule::from(rule));
  return rules;
}

Value Rules::save() const {
  Value::List saved;
  for (const Rule& rule : *this) saved.push_back(rule.save());
  return saved;
}

}  // namespace goldpan
