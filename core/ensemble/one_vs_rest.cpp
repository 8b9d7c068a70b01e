// A member for each class, against all the others.

#include "core/ensemble/class_code.h"

namespace goldpan {
namespace {

const Parameter kVoting = votingParameter("soft");

ClassCode codeFor(int classCount) {
  ClassCode code(classCount, Indexes(classCount));
  for (int label = 0; label < classCount; ++label) code[label][label] = 1;
  return code;
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  return fitClassCode(data, params, codeFor, /*creditsSideZero=*/false, run);
}

}  // namespace

extern Algorithm oneVsRest() { return declareClassCode("one-vs-rest", {&kVoting}, fit); }

}  // namespace goldpan
