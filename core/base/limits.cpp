#include "core/base/limits.h"

namespace goldpan {
namespace {

const ErrorEvent<std::string, double, double> kTooLarge{"too-large", {"limit", "size", "most"}};

}  // namespace

void Limit::check(double size) const {
  if (size > most) throw Error(kTooLarge(name, size, most));
}

Value describeLimits() {
  Value limits = Value::record();
  for (const Limit& limit :
       {kByteLimit,     kColumnLimit,         kRowLimit,         kCellLimit,
        kClassLimit,    kPixelLimit,          kMatrixRowLimit,   kPairedRowLimit,
        kMemberLimit,   kEnsembleByteLimit,   kEquationLimit,    kWeightLimit,
        kNeighborLimit, kSearchedColumnLimit, kLearntEntryLimit, kSplitLimit,
        kNodeLimit,     kCliqueEntryLimit,    kTermLimit,        kSampleLimit}) {
    limits.set(limit.name, limit.most);
  }
  return limits;
}

}  // namespace goldpan
