// A member for each pair of classes (Friedman 1996).

#include "core/base/limits.h"
#include "core/ensemble/class_code.h"

namespace goldpan {
namespace {

const Parameter kVoting = votingParameter("hard");

ClassCode codeFor(int classCount) {
  kMemberLimit.check(classCount * (classCount - 1.0) / 2);
  ClassCode code;
  for (int first = 0; first < classCount; ++first) {
    for (int second = first + 1; second < classCount; ++second) {
      Indexes& sides = code.emplace_back(classCount, Member::kNeitherSide);
      sides[first] = 0;
      sides[second] = 1;
    }
  }
  return code;
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  return fitClassCode(data, params, codeFor, /*creditsSideZero=*/true, run);
}

}  // namespace

extern Algorithm oneVsOne() { return declareClassCode("one-vs-one", {&kVoting}, fit); }

}  // namespace goldpan
