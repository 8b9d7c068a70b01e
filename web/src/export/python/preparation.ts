import { type Column, findColumn, parametersOf, type Phrase, type Scale } from "goldpan";

import { hasGaps } from "../../labs/predict/conditions.js";
import type { Job } from "../../labs/table/job.js";
import { caresAboutScale, learnersIn } from "../../labs/table/setups.js";
import { call, Code, codeOf, joined, pipeline } from "./code.js";
import { scriptTexts } from "./texts.js";

const SCALERS = {
  standard: "preprocessing.StandardScaler",
  "min-max": "preprocessing.MinMaxScaler",
};
const STRATEGIES = { "equal-width": "uniform", "equal-frequency": "quantile" };
/** Their trees find the best side for a missing number there too. */
const TAKE_GAPS = ["cart", "random-forest", "extra-trees"];

/** Before any binning, which the script does for itself. */
export function featureColumns({ scene, features }: Job): Column[] {
  return features.flatMap((name) => findColumn((scene.binning ?? scene).table, name) ?? []);
}

/** What the models for counts do first to a column that is negative, or for Bernoulli's is never 0. */
function countsFor({ algorithm, lab, params }: Job, columns: readonly Column[]): Code | false {
  const cutsAtMean = parametersOf(algorithm, lab, params).some(
    ({ info, value }) => info.name === "binarize" && value === "auto",
  );
  const shifts = learnersIn(lab, { algorithm, params }).some(
    ({ id, readsCounts }) => readsCounts && id !== "bernoulli-nb",
  );
  const step = (change: string): Code =>
    call("preprocessing.FunctionTransformer", [new Code(`lambda part: ${change}`)]);
  if (cutsAtMean) return step("part - X[NUMERIC].mean() * (X[NUMERIC] != 0).all()");
  const isNegative = (column: Column): boolean =>
    column.kind === "numeric" && column.values.some((cell) => cell < 0);
  return shifts && columns.some(isNegative) && step("part - X[NUMERIC].min().clip(upper=0)");
}

function scaleOf(job: Job): Scale {
  const isPolynomial =
    ["linear-regression", "ridge"].includes(job.algorithm) && Number(job.params.degree) > 1;
  return isPolynomial ? "standard" : caresAboutScale(job.lab, job) ? job.scale : "none";
}

/** Fills, scales, bins and encodes. It is fitted with the model, and so on the training rows alone. */
export function preparationFor(
  job: Job,
  otherColumns: readonly Column[],
): { code: Code; remarks: Phrase[] } {
  const {
    algorithm,
    lab,
    impute,
    params,
    scene: { binning },
  } = job;
  const [columns, scale] = [featureColumns(job), scaleOf(job)];
  const has = (kind: Column["kind"]): boolean => columns.some((column) => column.kind === kind);
  const hasGapsIn = (kind: Column["kind"]): boolean =>
    [...columns, ...otherColumns].some((column) => column.kind === kind && hasGaps(column));
  const isOwnWay = impute === "auto" || impute === "drop";
  const keepsGaps =
    isOwnWay && TAKE_GAPS.includes(algorithm) && params.missing !== "fill" && !binning;
  const learners = learnersIn(lab, job);
  const isOrdinal = learners.some(({ id }) => id === "naive-bayes");
  const categories = new Code("list(NOMINAL.values())");

  // Scaling comes before filling, as Goldpan measures a spread on the cells that are present.
  const numbers = [
    !binning && countsFor(job, columns),
    scale !== "none" && !binning && call(SCALERS[scale]),
    hasGapsIn("numeric") &&
      !keepsGaps &&
      call("impute.SimpleImputer", [], { strategy: impute === "median" ? impute : "mean" }),
    binning &&
      call("preprocessing.KBinsDiscretizer", [binning.count], {
        strategy: STRATEGIES[binning.method],
        encode: isOrdinal ? "ordinal" : "onehot-dense",
      }),
  ].filter((step) => step instanceof Code);
  const levels = [
    hasGapsIn("nominal") && call("impute.SimpleImputer", [], { strategy: "most_frequent" }),
    isOrdinal
      ? call("preprocessing.OrdinalEncoder", [], { categories })
      : call("preprocessing.OneHotEncoder", [], { categories, handle_unknown: "ignore" }),
  ].filter((step) => step instanceof Code);

  const parts = [
    has("numeric") &&
      joined(
        "(",
        [numbers.length > 0 ? pipeline(numbers) : codeOf("passthrough"), new Code("NUMERIC")],
        ")",
      ),
    has("nominal") && joined("(", [pipeline(levels), new Code("list(NOMINAL)")], ")"),
  ].filter((part) => part instanceof Code);
  const passesOver = impute === "auto" && learners.some(({ takesNominal }) => takesNominal);
  const isFilled = hasGapsIn("nominal") || (hasGapsIn("numeric") && !keepsGaps);
  return {
    code: call("compose.make_column_transformer", parts, { sparse_threshold: 0 }),
    remarks: [
      ...(binning ? [scriptTexts.bins] : []),
      ...(passesOver && isFilled ? [scriptTexts.gaps] : []),
    ],
  };
}
