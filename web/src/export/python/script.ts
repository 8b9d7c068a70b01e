// The set-up as a scikit-learn script, with its data inside.
import { range } from "d3-array";
import {
  asNominal,
  type Column,
  findColumn,
  type ParamValues,
  type Phrase,
  type Table,
} from "goldpan";

import type { Job } from "../../labs/table/job.js";
import type { ScoringState, Testing } from "../../state/scoring.js";
import { call, Code, codeOf, dictionary, pipeline } from "./code.js";
import { estimatorFor } from "./estimators.js";
import { featureColumns, preparationFor } from "./preparation.js";
import { scriptTexts as texts } from "./texts.js";
import { type Facts, Translation } from "./translation.js";

export interface Plan extends Pick<ScoringState, "testing" | "judging"> {
  /** Of one scene: one to cluster, and any number to predict. */
  jobs: readonly Job[];
  /** What the first job's run made of its "auto" parameters. */
  found?: ParamValues;
  testTable?: Table;
}

type Say = (phrase: Phrase) => string;

/** The share of the rows that a bootstrap leaves out. */
const OUT_OF_BAG = 0.368;

function factsOf(job: Job, found: ParamValues): Facts {
  const { lab, seed, scene, balance } = job;
  const kinds = job.features.map((name) => findColumn(scene.table, name)?.kind);
  const weights = balance?.classWeights;
  return {
    ...{ lab, seed, found, classes: scene.classes?.levels ?? [] },
    kinds: { hasNumbers: kinds.includes("numeric"), hasCategories: kinds.includes("nominal") },
    classWeight: typeof weights === "object" ? dictionary(Object.entries(weights)) : weights,
  };
}

function translate(
  job: Job,
  found: ParamValues = {},
): { job: Job; code: Code | undefined; remarks: Phrase[] } {
  const translation = new Translation(job, factsOf(job, found));
  return { job, code: estimatorFor(translation), remarks: translation.finish() };
}

export function hasScript(jobs: readonly Job[]): boolean {
  return jobs.some((job) => translate(job).code);
}

/** JSON in a raw string, which Python reads far faster than a list of its own. JSON never has three quotes in a row. */
function rowsOf(columns: readonly Column[]): string {
  const cellOf = (column: Column, row: number): string => {
    const cell =
      column.kind === "nominal" ? (column.levels[column.values[row]] ?? NaN) : column.values[row];
    return typeof cell === "string" ? JSON.stringify(cell) : String(cell);
  };
  const rows = range(columns[0].values.length).map(
    (row) => `[${columns.map((column) => cellOf(column, row)).join(", ")}]`,
  );
  return `r"""[\n${rows.join(",\n")}\n]"""`;
}

function splitterFor(
  { method, folds, repeats, testFraction, stratify }: Testing,
  { lab, seed }: Job,
): Code {
  const kind = `model_selection.${stratify && lab === "classify" ? "Stratified" : ""}`;
  const drawn = { random_state: seed % 2 ** 32 };
  if (method === "leave-one-out") return call("model_selection.LeaveOneOut");
  if (method === "k-fold" && Array.isArray(folds)) {
    const own = [...new Set(folds)];
    return call("model_selection.PredefinedSplit", [
      new Code(`pd.Series(${JSON.stringify(folds.map((fold) => own.indexOf(fold)))})[y.index]`),
    ]);
  }
  if (method === "k-fold")
    return call(
      `${kind}KFold`,
      [
        new Code(
          `min(${String(folds)}, ${kind.endsWith(".") ? "len(y)" : "y.value_counts().max()"})`,
        ),
      ],
      { shuffle: true, ...drawn },
    );
  const size = method === "bootstrap" ? OUT_OF_BAG : testFraction;
  return call(`${kind}ShuffleSplit`, [method === "holdout" ? 1 : repeats], {
    test_size: size,
    ...drawn,
  });
}

function predicting(
  models: Code,
  { jobs: [job], testing }: Plan,
  hasTestRows: boolean,
  t: Say,
): Code[] {
  const isRegression = job.lab === "regress";
  const scoring = codeOf(isRegression ? "neg_mean_squared_error" : "accuracy");
  const measure = t(isRegression ? texts.rootError : texts.accuracy);
  const report = (where: Phrase, score: string): string =>
    `    print(name, ${JSON.stringify(`${measure} ${t(where)}:`)}, ${isRegression ? `(-${score}) ** 0.5` : score})`;
  const scorer = call("metrics.get_scorer", [scoring]);
  const splitter = splitterFor(testing, job);
  const tested = hasTestRows
    ? [
        "    test = read(TEST_ROWS).dropna(subset=[TARGET])",
        report(texts.test, "score(model, test[FEATURES], test[TARGET])"),
      ]
    : [
        "    scores = cross_val_score(model, X, y, scoring=score, cv=splits)",
        report(texts.test, "scores.mean()"),
      ];
  return [
    new Code(`data = read(ROWS).dropna(${job.impute === "drop" ? "" : "subset=[TARGET]"})`),
    new Code("X, y = data[FEATURES], data[TARGET]"),
    new Code(`models = ${models.text}`, models.imports),
    new Code(`score = ${scorer.text}`, scorer.imports),
    ...(hasTestRows
      ? []
      : [
          new Code(`splits = ${splitter.text}`, [
            ...splitter.imports,
            ...call("model_selection.cross_val_score").imports,
          ]),
        ]),
    new Code(
      [
        "for name, model in models.items():",
        "    model.fit(X, y)",
        report(texts.training, "score(model, X, y)"),
        ...tested,
        "return models, X",
      ].join("\n"),
    ),
  ];
}

function clustering(model: Code, preparation: Code, { impute }: Job, t: Say): Code[] {
  return [
    new Code(`X = read(ROWS)${impute === "drop" ? ".dropna()" : ""}`),
    new Code(`prepare = ${preparation.text}.fit(X)`, preparation.imports),
    new Code(`model = ${model.text}`, model.imports),
    new Code("labels = model.fit_predict(prepare.transform(X))"),
    new Code(
      `print(${JSON.stringify(t(texts.sizes))}, pd.Series(labels).value_counts().to_dict())`,
    ),
    new Code("return labels"),
  ];
}

function generalRemarks({ jobs: [job], testing, judging }: Plan, hasTestRows: boolean): Phrase[] {
  if (job.lab === "cluster") return [];
  const { resample = "none", classWeights } = job.balance ?? {};
  const isDrawn =
    !hasTestRows &&
    testing.method !== "leave-one-out" &&
    !(testing.method === "k-fold" && Array.isArray(testing.folds));
  const isTreated =
    job.lab === "classify" &&
    (resample !== "none" || classWeights !== undefined || judging.decide !== "likeliest");
  return [
    isDrawn && texts.splits,
    testing.method === "bootstrap" && texts.bootstrap,
    isTreated && texts.imbalance,
    job.impute === "drop" && !hasTestRows && texts.dropped,
  ].filter((remark) => remark !== false);
}

export function scriptFor(plan: Plan, t: Say): string {
  const [job] = plan.jobs;
  const features = featureColumns(job);
  const target = job.lab === "cluster" ? undefined : (job.scene.classes ?? job.scene.target);
  const columns = target ? [...features, target] : features;
  const other = columns.flatMap(({ name, kind }) => {
    const column = plan.testTable && findColumn(plan.testTable, name);
    return column ? (kind === "nominal" ? asNominal(column) : column) : [];
  });
  const hasTestRows = plan.testing.method === "test-table" && other.length === columns.length;

  const all = plan.jobs.map((each, place) => translate(each, place === 0 ? plan.found : {}));
  const models = all.flatMap(({ code, ...own }, place) =>
    code ? { ...own, code, place, preparation: preparationFor(own.job, other) } : [],
  );
  const lacking = all.flatMap(({ code, job: { algorithm } }) => (code ? [] : algorithm));
  const named = models.map(
    ({ job: { algorithm }, place, preparation, code }) =>
      [
        (all.length > 1 ? `${place + 1}. ` : "") + algorithm,
        pipeline([preparation.code, code]),
      ] as const,
  );
  const body = target
    ? predicting(dictionary(named), plan, hasTestRows, t)
    : clustering(models[0].code, models[0].preparation.code, job, t);
  const remarks = [
    ...models.flatMap(({ remarks: own, preparation }) => [...own, ...preparation.remarks]),
    ...generalRemarks(plan, hasTestRows),
    ...(lacking.length > 0 ? [texts.lacks(lacking)] : []),
  ];

  const namesOf = (own: readonly Column[]): string => codeOf(own.map(({ name }) => name)).text;
  const nominal = features.filter((column) => column.kind === "nominal");
  const numeric = features.filter((column) => column.kind === "numeric");
  const levelCounts = [
    ...numeric.map(() => job.scene.binning?.count ?? 0),
    ...nominal.map(({ levels }) => levels.length),
  ];
  const main = body.map(({ text }) => `    ${text.replaceAll("\n", "\n    ")}`).join("\n");
  return [
    `# ${t(texts.heading)}`,
    ...(remarks.length > 0 ? [`# ${t(texts.differences)}`] : []),
    ...new Set(remarks.map((remark) => `# - ${t(remark)}`)),
    "import json\n\nimport pandas as pd",
    ...[...new Set(body.flatMap(({ imports }) => imports))].sort(),
    `\nFEATURES = ${namesOf(features)}`,
    `NUMERIC = ${namesOf(numeric)}`,
    ...(nominal.length > 0
      ? [`NOMINAL = ${dictionary(nominal.map(({ name, levels }) => [name, levels])).text}`]
      : []),
    ...(main.includes("LEVEL_COUNTS") ? [`LEVEL_COUNTS = ${codeOf(levelCounts).text}`] : []),
    ...(target ? [`TARGET = ${JSON.stringify(target.name)}`] : []),
    `\n\ndef read(rows):\n    return pd.DataFrame(json.loads(rows), columns=FEATURES${target ? " + [TARGET]" : ""})`,
    `\n\ndef main():\n${main}`,
    `\n\nROWS = ${rowsOf(columns)}`,
    ...(hasTestRows ? [`\nTEST_ROWS = ${rowsOf(other)}`] : []),
    '\nif __name__ == "__main__":\n    main()\n',
  ].join("\n");
}
