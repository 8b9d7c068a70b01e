// The benchmark's results as Markdown tables.
import { INPUTS } from "./catalog-cases.js";

const round = (number) =>
  number.toLocaleString("en", { maximumFractionDigits: number < 10 ? 1 : 0 });
const ratioOf = ({ ours, theirs }) => theirs.time / ours.time;

/** Each is a name, the goals for its geometric mean and for every row, and which cases it takes. */
const TARGETS = [
  ["regions of 2,000 points", 30, 5, ({ kind }, rows) => kind === "regions" && rows === 2000],
  [
    "tables of 10,000 rows or more",
    4,
    2,
    ({ kind, trainingRows }) => kind === "prediction" && trainingRows >= 10_000,
  ],
  [
    "clustering 5,000 rows or more",
    8,
    2,
    ({ kind }, rows) => kind === "clustering" && rows >= 5000,
  ],
  ["network inference", 4, 1, ({ kind }) => kind === "inference"],
];

const BY_PRODUCT = [
  "mlp",
  "linear-svm",
  "linear-regression",
  "ridge",
  "logistic-regression",
  "perceptron",
];

/** The peer is one wide-vector matrix product or a full distance matrix, so the goal is to match it. */
function isLevelEnough({ spec: { kind, algorithm, params }, width }) {
  if (kind === "regions") return false;
  const isWideSearch = ["knn", "k-means"].includes(algorithm) && width >= 20;
  return isWideSearch || BY_PRODUCT.includes(algorithm) || params?.linkage === "average";
}

const targetOf = (result) =>
  result.theirs &&
  !result.isAside &&
  TARGETS.find(([, , , takes]) => takes(result.spec, result.rows));

function missesGoal(result) {
  const [, , least] = targetOf(result) || [];
  return least !== undefined && ratioOf(result) < (isLevelEnough(result) ? 1 : least);
}

/** Sorting and caches add a little to any method's power. Less memory than the floor is noise. */
const GROWTH = { slack: 0.35, leastMegabytes: 10 };

function growthOf({ ours, tenth, power }) {
  const time = ours.time / tenth.time;
  const memory = ours.megabytes / Math.max(GROWTH.leastMegabytes, tenth.megabytes);
  const [isSlow, isHeavy] = [time, memory].map((factor) => factor > 10 ** (power + GROWTH.slack));
  const flags = [isSlow && ", TOO FAST", isHeavy && `; MEMORY ${round(memory)}x`];
  return [`${round(time)}x`, ...flags].filter(Boolean).join("");
}

const ratioText = (result) =>
  missesGoal(result) ? `**${round(ratioOf(result))}x**` : `${round(ratioOf(result))}x`;

function cellOf(result) {
  if (!result) return "";
  const { ours, theirs, agreement } = result;
  const cost = `${round(ours.time)} ms, ${ours.megabytes.toFixed(0)} MB`;
  return theirs ? `${ratioText(result)}${agreement.agrees ? "" : " DISAGREE"} (${cost})` : cost;
}

const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

const DETAILS = [
  "work",
  "peer",
  "peer, ms",
  "Goldpan, ms",
  "ratio",
  "peer, MB",
  "Goldpan, MB",
  "answers",
];

export function detailsOf(result) {
  const { name, peer, ours, theirs, agreement } = result;
  const both = (show) => [theirs, ours].map((side) => (side ? show(side) : ""));
  return [
    name,
    peer ?? "none",
    ...both(({ time }) => round(time)),
    theirs ? ratioText(result) : "",
    ...both(({ megabytes }) => megabytes.toFixed(0)),
    theirs ? `${agreement.agrees ? "" : "DISAGREE: "}${agreement.summary}` : "",
  ];
}

function catalogTable(results) {
  const rows = [...new Set(results.map(({ line }) => line))].map((line) => {
    const cases = INPUTS.map((input) => results.find((r) => r.line === line && r.input === input));
    const largest = cases.at(-1);
    const growth = largest ? [round(largest.rows), growthOf(largest)] : ["", ""];
    return [line, ...cases.map(cellOf), ...growth];
  });
  return table(["entry", ...INPUTS, "its rows", "time over a tenth's"], rows);
}

function meansTable(results) {
  const line = (name, goal, taken) => {
    const ratios = taken.map(ratioOf);
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    const short = `${taken.filter(missesGoal).length} of ${taken.length}`;
    const aim = `${goal}x${mean < goal ? ", missed" : ""}`;
    return taken.length > 0 ? [[name, `${round(mean)}x`, aim, short]] : [];
  };
  const takenBy = (target) => results.filter((result) => targetOf(result) === target);
  return table(
    ["work", "geometric mean", "goal", "rows short of their goal"],
    [
      ...TARGETS.flatMap((target) => line(target[0], target[1], takenBy(target))),
      ...line("all of these", 10, results.filter(targetOf)),
    ],
  );
}

export function reportOn(results) {
  return [
    meansTable(results),
    catalogTable(results.filter(({ line }) => line)),
    table(DETAILS, results.filter(({ line }) => !line).map(detailsOf)),
  ].join("\n\n");
}
