#include "core/data/preprocessor.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/data/summary.h"

namespace goldpan {
namespace {

const NoteEvent<Strings, int> kCellsFilled{"cells-filled", {"columns", "count"}};
const NoteEvent<Strings, int> kCellsFilledByMedian{"cells-filled-by-median", {"columns", "count"}};
const NoteEvent<Strings> kColumnsEncoded{"columns-encoded", {"columns"}};
const NoteEvent<Strings> kColumnsConstant{"columns-constant", {"columns"}};

Scaling scalingFor(const Summary& summary, Scale scale) {
  if (scale == Scale::kNone) return {};
  // A constant is moved to 0 too, or its size would still tell on a kernel's width.
  if (summary.deviation == 0) return {.offset = summary.center};
  if (scale == Scale::kStandard) return {.offset = summary.center, .scale = summary.deviation};
  return {.offset = summary.least, .scale = summary.greatest - summary.least};
}

const NoteEvent<> kStandardised{"features-standardised", {}};

bool hasOddSizes(const Dataset& data) {
  return std::ranges::any_of(data.features.columns, [&](const Column& column) {
    if (column.isNominal()) return false;
    const Summary summary = summarize(column, data.weights);
    const double largest = std::max(-summary.least, summary.greatest);
    return largest > 30 || (summary.deviation > 0 && largest < 0.01);
  });
}

Column indicatorOf(const Column& column, int level) {
  Column indicator{.name = column.name, .values = column.values};
  for (double& value : indicator.values) value = value == level ? 1 : 0;
  return indicator;
}

}  // namespace

Preprocessor::Preprocessor(const Dataset& training, Intake intake, Scale scale, Run& run,
                           Imputation imputation)
    : encodes_(!intake.takesNominal),
      fills_(!intake.takesMissing || imputation == Imputation::kMean ||
             imputation == Imputation::kMedian),
      fillsByMedian_(imputation == Imputation::kMedian) {
  if (!intake.caresAboutScale) scale = Scale::kNone;
  if (intake.needsStandardScale) scale = Scale::kStandard;
  if (intake.mendsSize && scale == Scale::kNone && hasOddSizes(training)) {
    scale = Scale::kStandard;
    run.note(kStandardised());
  }
  Strings encoded;
  Strings constant;
  for (const Column& column : training.features.columns) {
    const Summary summary = summarize(column, training.weights);
    Feature feature{.levelCount = column.levelCount, .fill = summary.center};
    if (!column.isNominal()) feature.scaling = scalingFor(summary, scale);
    if (!column.isNominal() && fillsByMedian_) {
      const Numbers sorted = sortedValues(column, training.weights);
      if (!sorted.empty()) feature.fill = quantile(sorted, 1, 2);
    }
    if (isEncoded(feature)) encoded.push_back(column.name);
    if (summary.least == summary.greatest) constant.push_back(column.name);
    features_.push_back(feature);
  }
  noteFilledCells(training.features, run);
  if (!encoded.empty()) run.note(kColumnsEncoded(encoded));
  if (!constant.empty()) run.note(kColumnsConstant(constant));
}

Preprocessor::Preprocessor(const Value& saved)
    : encodes_(saved["encodes"].flag()),
      fills_(saved["fills"].flag()),
      fillsByMedian_(saved["fillsByMedian"].flag()) {
  const Indexes& levelCounts = saved["levelCounts"].indexes();
  for (int i = 0; i < sizeOf(levelCounts); ++i) {
    features_.push_back({.levelCount = levelCounts[i],
                         .fill = saved["centers"].numbers()[i],
                         .scaling = {.offset = saved["offsets"].numbers()[i],
                                     .scale = saved["scales"].numbers()[i]}});
  }
}

Value Preprocessor::save() const {
  Indexes levelCounts;
  Numbers fills;
  Numbers offsets;
  Numbers scales;
  for (const Feature& feature : features_) {
    levelCounts.push_back(feature.levelCount);
    fills.push_back(feature.fill);
    offsets.push_back(feature.scaling.offset);
    scales.push_back(feature.scaling.scale);
  }
  return Value::record()
      .with("encodes", encodes_)
      .with("levelCounts", levelCounts)
      .with("fills", fills_)
      .with("fillsByMedian", fillsByMedian_)
      .with("centers", fills)
      .with("offsets", offsets)
      .with("scales", scales);
}

Table Preprocessor::apply(Table table) const {
  kCellLimit.check(static_cast<double>(table.rowCount()) * firstColumn(featureCount()));
  Table prepared;
  for (int i = 0; i < featureCount(); ++i) {
    const Feature feature = features_[i];
    Column& column = table.columns[i];
    if (fills_) std::ranges::replace_if(column.values, isMissing, feature.fill);
    if (feature.scaling.offset != 0 || feature.scaling.scale != 1) {
      for (double& value : column.values) value = feature.scaling.apply(value);
    }
    if (isEncoded(feature)) {
      for (int level = 0; level < feature.levelCount; ++level) {
        prepared.columns.push_back(indicatorOf(column, level));
      }
    } else {
      column.levelCount = feature.levelCount;
      column.scaling = feature.scaling;
      prepared.columns.push_back(std::move(column));
    }
  }
  return prepared;
}

Numbers Preprocessor::applyToRow(std::span<const double> row) const {
  Table table;
  for (const double value : row) table.columns.push_back({.values = {value}});
  return apply(std::move(table)).toMatrix().release();
}

int Preprocessor::firstColumn(int feature) const {
  int column = 0;
  for (int i = 0; i < feature; ++i) column += widthOf(features_[i]);
  return column;
}

Indexes Preprocessor::columnSources() const {
  Indexes sources;
  for (int i = 0; i < featureCount(); ++i) sources.insert(sources.end(), widthOf(features_[i]), i);
  return sources;
}

void Preprocessor::noteFilledCells(const Table& table, Run& run) const {
  if (!fills_) return;
  Strings names;
  int total = 0;
  for (const Column& column : table.columns) {
    const auto count = static_cast<int>(std::ranges::count_if(column.values, isMissing));
    if (count > 0) names.push_back(column.name);
    total += count;
  }
  if (total > 0) run.note((fillsByMedian_ ? kCellsFilledByMedian : kCellsFilled)(names, total));
}

}  // namespace goldpan
