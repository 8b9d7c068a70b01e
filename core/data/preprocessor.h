#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/run.h"
#include "core/data/table.h"

namespace goldpan {

// What an algorithm can take as it is. The preprocessor supplies the rest.
struct Intake {
  // If not, a nominal column becomes one 0/1 column for each level.
  bool takesNominal = false;
  // If not, scaling would change nothing and is skipped, so the model reads in the user's units.
  bool caresAboutScale = true;
  // If not, a missing cell takes the mean or mode.
  bool takesMissing = false;
  // Numbers are standardised, whatever scaling was asked for.
  bool needsStandardScale = false;
  // It needs numbers of about the size of 1, and not only of like ranges.
  bool caresAboutSize = false;
  // It would learn nothing from numbers far from that size, so those are standardised, with a note.
  bool mendsSize = false;
  // It is made for counts, such as those of words.
  bool readsCounts = false;
  // It reads weights as numbers of rows, so weights that are all below 1 are scaled up.
  bool countsWeights = false;
  // It reads each column's Ranking and passes over rows of no weight, so that an ensemble's members
  // can share one sorting of one table.
  bool sortsRows = false;
};

enum class Scale : std::uint8_t { kNone, kStandard, kMinMax };
// kAuto leaves missing cells to an algorithm that takes them, and otherwise is kMean. So does
// kDrop, for the rows that are asked about; in training, a row that has one takes no part.
enum class Imputation : std::uint8_t { kAuto, kMean, kMedian, kDrop };

// Fills missing cells, encodes categories and scales numbers, by what it saw in the training rows.
class Preprocessor {
 public:
  Preprocessor(const Dataset& training, Intake intake, Scale scale, Run& run,
               Imputation imputation = Imputation::kAuto);
  explicit Preprocessor(const Value& saved);
  Value save() const;

  Table apply(Table table) const;
  // Notes each column that has cells for `apply` to fill.
  void noteFilledCells(const Table& table, Run& run) const;
  // One value for each feature.
  Numbers applyToRow(std::span<const double> row) const;

  int featureCount() const { return sizeOf(features_); }
  int levelCount(int feature) const { return features_[feature].levelCount; }
  const Scaling& scaling(int feature) const { return features_[feature].scaling; }
  // Where a feature's columns start in the prepared table.
  int firstColumn(int feature) const;
  // The feature that each prepared column comes from.
  Indexes columnSources() const;

 private:
  struct Feature {
    int levelCount = 0;
    double fill = 0;
    Scaling scaling;
  };

  bool isEncoded(const Feature& feature) const { return encodes_ && feature.levelCount > 0; }
  int widthOf(const Feature& feature) const { return isEncoded(feature) ? feature.levelCount : 1; }

  std::vector<Feature> features_;
  bool encodes_;
  bool fills_;
  bool fillsByMedian_;
};

}  // namespace goldpan
