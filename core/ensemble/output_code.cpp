// Error-correcting output codes (Dietterich and Bakiri 1995).

#include <bit>

#include "core/ensemble/class_code.h"

namespace goldpan {
namespace {

const Parameter kCodeSize{.name = "codeSize",
                          .kind = ParameterKind::kReal,
                          .byDefault = "auto",
                          .legal = {0, 20},
                          .slider = {1, 10},
                          .choices = {"auto"}};
const Parameter kVoting = votingParameter("hard");

constexpr int kMostClassesForEveryDivision = 6;

// Every way to divide the classes in two. The first class's word is all ones.
ClassCode exhaustiveCode(int classCount) {
  ClassCode code((1 << (classCount - 1)) - 1, Indexes(classCount, 1));
  for (int bit = 0; bit < sizeOf(code); ++bit) {
    for (int label = 1; label < classCount; ++label)
      code[bit][label] = bit >> (classCount - 1 - label) & 1;
  }
  return code;
}

// Each bit halves the classes at random, but the first few count through them, so that no two words
// are the same.
ClassCode randomCode(int classCount, int bitCount, Random& random) {
  const int countingBits = std::bit_width(static_cast<unsigned>(classCount - 1));
  ClassCode code(std::max(bitCount, countingBits));
  for (int bit = 0; bit < sizeOf(code); ++bit) {
    code[bit] =
        bit < countingBits ? firstIndexes(classCount) : random.distinct(classCount, classCount);
    for (int& side : code[bit]) side = side >> (bit < countingBits ? bit : 0) & 1;
  }
  return code;
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  const auto codeFor = [&](int classCount) {
    const std::optional<double> size = params.ifSet(kCodeSize);
    if (!size && classCount <= kMostClassesForEveryDivision) return exhaustiveCode(classCount);
    const double bitCount = size ? *size * classCount : std::ceil(10 * std::log2(classCount));
    return randomCode(classCount, static_cast<int>(bitCount), run.random());
  };
  return fitClassCode(data, params, codeFor, /*creditsSideZero=*/true, run);
}

}  // namespace

extern Algorithm outputCode() {
  return declareClassCode("output-code", {&kCodeSize, &kVoting}, fit);
}

}  // namespace goldpan
