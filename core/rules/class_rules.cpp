#include "core/rules/class_rules.h"

#include "core/data/ranking.h"
#include "core/rules/steps.h"

namespace goldpan {
namespace {

// To name so many of a total, where each is expected with this chance.
double subsetBits(double total, double count, double chance) {
  const auto bitsFor = [](double times, double probability) {
    return times > 0 && probability > 0 ? -times * std::log2(std::min(1.0, probability)) : 0;
  };
  return bitsFor(count, chance) + bitsFor(total - count, 1 - chance);
}

}  // namespace

ClassRules::ClassRules(const Dataset& data, Indexes rows, int label)
    : data_(&data), rows_(std::move(rows)), label_(label), coverCounts_(data.rowCount()) {
  for (const int row : rows_) total_.add(data.labels[row] == label, data.weights[row]);
  for (const Column& column : data.features.columns) {
    conditionCount_ += column.isNominal() ? column.levelCount : 2 * column.ranking->missingRank;
  }
}

Indexes ClassRules::rowsLeftBy(int begin, int end) const {
  std::vector<bool> isCovered(coverCounts_.size());
  for (int place = begin; place < end; ++place) {
    for (const int row : entries_[place].covered) isCovered[row] = true;
  }
  Indexes left = rows_;
  std::erase_if(left, [&](int row) { return isCovered[row]; });
  return left;
}

ClassRules::Entry ClassRules::entryFor(Rule rule) const {
  rule.tidy();
  Indexes covered = rule.select(data_->features, rows_);
  rule.countIn(*data_, covered);
  return {std::move(rule), std::move(covered)};
}

void ClassRules::insert(int place, Entry entry) {
  count(entry, 1);
  entries_.insert(entries_.begin() + place, std::move(entry));
}

ClassRules::Entry ClassRules::remove(int place) {
  Entry entry = std::move(entries_[place]);
  entries_.erase(entries_.begin() + place);
  count(entry, -1);
  return entry;
}

void ClassRules::count(const Entry& entry, int change) {
  ruleBits_ += change * bitsOf(entry.rule);
  for (const int row : entry.covered) {
    const bool wasCovered = coverCounts_[row] > 0;
    coverCounts_[row] += change;
    if (wasCovered == (coverCounts_[row] > 0)) continue;
    covered_.add(data_->labels[row] == label_, change * data_->weights[row]);
  }
}

double ClassRules::bits() const { return ruleBits_ + exceptionBits(); }

// How many conditions, then which. Halved, as many conditions say nearly the same.
double ClassRules::bitsOf(const Rule& rule) const {
  const double count = sizeOf(rule.conditions);
  const double countBits = count > 1 ? std::log2(count) + 2 * std::log2(std::log2(count)) : 0;
  return (countBits + subsetBits(conditionCount_, count, count / conditionCount_)) / 2;
}

// The larger of the covered and the uncovered rows is sent as if errors fell as the classes do,
// which makes lopsided errors cost more.
double ClassRules::exceptionBits() const {
  const double inside = covered_.total();
  const double outside = total_.total() - inside;
  const double falsePositives = covered_.negatives;
  const double falseNegatives = total_.positives - covered_.positives;
  const double errors = falsePositives + falseNegatives;
  const double expectedInside = inside > outside ? total_.accuracy() * errors : falsePositives;
  const double expectedOutside =
      inside > outside ? falseNegatives : (1 - total_.accuracy()) * errors;
  const auto sideBits = [](double side, double wrong, double expected) {
    return side > 0 ? subsetBits(side, wrong, expected / side) : 0;
  };
  return std::log2(total_.total() + 1) + sideBits(inside, falsePositives, expectedInside) +
         sideBits(outside, falseNegatives, expectedOutside);
}

void ClassRules::dropCostlyRules(int first, Recorder* recorder) {
  for (int place = size() - 1; place >= first; --place) {
    const double with = bits();
    Entry entry = remove(place);
    if (bits() > with) {
      insert(place, std::move(entry));
    } else if (recorder != nullptr) {
      recorder->record(kRulesDropStep(entry.rule, {with, bits()}));
    }
  }
}

}  // namespace goldpan
