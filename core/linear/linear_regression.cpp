// Ordinary least squares, and ridge regression (Hoerl and Kennard 1970).

#include "core/linear/least_squares.h"
#include "core/linear/linear_model.h"
#include "core/linear/polynomial.h"
#include "core/model/additive.h"
#include "core/model/algorithm.h"

namespace goldpan {
namespace {

const Parameter kDegree{.name = "degree", .byDefault = 1, .legal = {1, 20}, .slider = {1, 12}};
const Parameter kAlpha{.name = "alpha",
                       .kind = ParameterKind::kReal,
                       .byDefault = 1,
                       .slider = {0.0001, 1000},
                       .isLogarithmic = true,
                       .appliesWhen = {"alphas", {Value()}}};
const Parameter kAlphas{.name = "alphas", .kind = ParameterKind::kNumbers};

const StepEvent<Numbers, Numbers, int> kChooseStep{"ridge.choose", {"alphas", "errors", "chosen"}};
// The normal equations, XᵀX and Xᵀy with a last column of ones, where they are small enough to
// read.
const StepEvent<int, int, double, Numbers, Numbers> kSolveStep{
    "linear.solve", {"rowCount", "columnCount", "alpha", "left", "right"}};
const NoteEvent<int, int> kWideTable{"more-columns-than-rows", {"columnCount", "rowCount"}};

Value solveStep(const Matrix& rows, const Dataset& data, double alpha) {
  constexpr int kMostShown = 5;
  const int size = rows.columnCount() < kMostShown ? rows.columnCount() + 1 : 0;
  Matrix left(size, size);
  Numbers right(size);
  for (int row = 0; row < rows.rowCount() && size > 0; ++row) {
    const auto cell = [&](int column) {
      return column < rows.columnCount() ? rows[row][column] : 1;
    };
    for (int i = 0; i < size; ++i) {
      right[i] += data.weights[row] * cell(i) * data.targets[row][0];
      for (int j = 0; j < size; ++j) left[i][j] += data.weights[row] * cell(i) * cell(j);
    }
  }
  return kSolveStep(rows.rowCount(), rows.columnCount(), alpha, left.cells(), right);
}

double chooseAlpha(const LeastSquares& problem, const Params& params, Run& run) {
  const Numbers alphas = params.numbers(kAlphas);
  if (alphas.empty()) return params.ifSet(kAlpha).value_or(0);
  Numbers errors;
  for (const double alpha : alphas) {
    errors.push_back(problem.solve(alpha, /*leavesOneOut=*/true).leaveOneOutError);
    run.progress(sizeOf(errors) / (sizeOf(alphas) + 1.0));
  }
  const auto chosen =
      static_cast<int>(std::ranges::min_element(errors, {}, tieKey) - errors.begin());
  if (Recorder* recorder = run.recorder()) recorder->record(kChooseStep(alphas, errors, chosen));
  return alphas[chosen];
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  const Monomials monomials(data.features.columnCount(), params.integer(kDegree));
  const auto rows = [&] {
    Matrix plain = data.features.toMatrix();
    return params.integer(kDegree) == 1 ? std::move(plain) : monomials.of(plain);
  };
  const LeastSquares problem(rows(), data.targets, data.weights);
  const double alpha = chooseAlpha(problem, params, run);
  if (problem.isWide() && alpha == 0)
    run.note(kWideTable(sizeOf(monomials.factors()), data.rowCount()));
  if (Recorder* recorder = run.recorder()) recorder->record(solveStep(rows(), data, alpha));
  Value structure = saveLinearModel(problem.solve(alpha, /*leavesOneOut=*/false).weights, data)
                        .with("alpha", alpha);
  if (params.integer(kDegree) == 1) return structure;
  return std::move(structure).with(
      "monomials",
      Value::record().with("parents", monomials.parents()).with("factors", monomials.factors()));
}

std::unique_ptr<Predictor> load(const Value& structure, const Params& params) {
  std::unique_ptr<Predictor> linear = loadLinearModel(structure, params);
  if (params.integer(kDegree) == 1) return linear;
  return std::make_unique<PolynomialPredictor>(std::move(linear), params.integer(kDegree));
}

// High powers of numbers far from 0 are too alike to tell apart.
Intake intakeUnder(const Params& params) {
  return {.caresAboutScale = params.algorithm().intake.caresAboutScale,
          .needsStandardScale = params.integer(kDegree) > 1};
}

}  // namespace

extern Algorithm linearRegression() {
  return {.id = "linear-regression",
          .intake = {.caresAboutScale = false},
          .intakeUnder = intakeUnder,
          .parameters = {&kDegree},
          .steps = {&kSolveStep, &kTermsStep},
          .regress = {.fit = fit, .load = load}};
}

extern Algorithm ridge() {
  return {.id = "ridge",
          .intakeUnder = intakeUnder,
          .parameters = {&kAlphas, &kAlpha, &kDegree},
          .steps = {&kChooseStep, &kSolveStep, &kTermsStep},
          .regress = {.fit = fit, .load = load}};
}

}  // namespace goldpan
