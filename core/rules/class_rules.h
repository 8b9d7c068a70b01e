#pragma once

#include "core/base/run.h"
#include "core/rules/rule.h"

namespace goldpan {

// The rules for one class, and their description length: the bits that it takes to send the rules,
// and then which of some rows they get wrong (Quinlan 1995; Cohen 1995).
class ClassRules {
 public:
  // A rule with the rows that it covers.
  struct Entry {
    Rule rule;
    Indexes covered;
  };

  // `rows` rise.
  ClassRules(const Dataset& data, Indexes rows, int label);

  int label() const { return label_; }
  int size() const { return sizeOf(entries_); }
  const Entry& operator[](int place) const { return entries_[place]; }
  // Of all the rows, and of those that some rule covers.
  Coverage total() const { return total_; }
  Coverage covered() const { return covered_; }
  // The rows that none of the rules from `begin` up to `end` covers.
  Indexes rowsLeftBy(int begin, int end) const;

  Entry entryFor(Rule rule) const;
  void insert(int place, Entry entry);
  Entry remove(int place);

  double bits() const;
  // From the last rule back to the one at `first`, drops each that costs more bits than it saves.
  void dropCostlyRules(int first, Recorder* recorder);

 private:
  double bitsOf(const Rule& rule) const;
  double exceptionBits() const;
  void count(const Entry& entry, int change);

  const Dataset* data_;
  Indexes rows_;
  int label_;
  // That a rule could have.
  double conditionCount_ = 0;
  std::vector<Entry> entries_;
  // How many rules cover each row of the table.
  Indexes coverCounts_;
  Coverage total_;
  Coverage covered_;
  double ruleBits_ = 0;
};

}  // namespace goldpan
