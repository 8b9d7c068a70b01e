// Each lab's run, with the same explainers as its Steps tab.
import { range } from "d3-array";
import {
  algorithmTexts,
  findColumn,
  parametersOf,
  parameterText,
  type Phrase,
  type Step,
} from "goldpan";

import { learningExplainers } from "../labs/bayes/learning/explain.js";
import { assignment, probability } from "../labs/bayes/notation.js";
import { stepContextOf } from "../labs/bayes/steps/context.js";
import { INFERENCE_EXPLAINERS } from "../labs/bayes/steps/steps-panel.js";
import { ENGINE_TEXTS } from "../labs/bayes/steps/texts.js";
import { CLUSTER_EXPLAINERS } from "../labs/cluster/methods.js";
import { EXPLAINERS } from "../labs/predict/explainers.js";
import { isLazy } from "../labs/predict/fit.js";
import type { Job } from "../labs/table/job.js";
import { rowName } from "../labs/table/scene.js";
import { caresAboutScale } from "../labs/table/setups.js";
import { tableTexts } from "../labs/table/texts.js";
import { writeParam } from "../state/link-values.js";
import { type Block, explain, type Explanation } from "../steps/explanation.js";
import { formatCell } from "../texts/format.js";
import type { App } from "./app.js";

/** A run, as its steps can be asked for. */
export interface Working {
  title: string;
  /** The data and the settings. */
  givens: Block[];
  steps: readonly Step[];
  explainAt: (position: number) => Explanation;
  /** Of the spot that the user asked about. */
  query?: Explanation[];
}

const MOST_ROWS_LISTED = 30;
const MOST_COLUMNS_LISTED = 12;
const MOST_FEATURES_NAMED = 100;

function listOf(entries: [name: string, value: string][]): Block {
  const joined = (colon: string, separator: string): string =>
    entries.map((entry) => entry.join(colon)).join(separator);
  return { text: { en: joined(": ", "; "), zh: joined("：", "；") } };
}

function givensOf(job: Job, { workbench, t }: App): Block[] {
  const { algorithm, lab, params, scene, features, scale, impute, seed } = job;
  const nameOf = workbench.nameOf.value;
  const parameters = parametersOf(algorithm, lab, params)
    .filter(({ applies, info, path }) => applies && (!info.advanced || path in params))
    .map(({ owner, info, value }): [Phrase, string] => {
      const { label, choices } = parameterText(owner, info.name);
      const named =
        typeof value === "string"
          ? choices?.[value]
          : value === null
            ? tableTexts.unlimited
            : undefined;
      return [label, named ? t(named) : writeParam(value)];
    });
  const settings: ([Phrase, string] | false)[] = [
    [
      tableTexts.features,
      features.slice(0, MOST_FEATURES_NAMED).map(nameOf).join(", ") +
        (features.length > MOST_FEATURES_NAMED ? ", …" : ""),
    ],
    ...parameters,
    caresAboutScale(lab, job) && [tableTexts.scale, t(tableTexts.scales[scale])],
    impute !== "auto" && [tableTexts.impute, t(tableTexts.imputations[impute])],
    scene.binning !== undefined && [
      tableTexts.binning,
      `${t(tableTexts.binnings[scene.binning.method])}, ${scene.binning.count}`,
    ],
    [tableTexts.seed, String(seed)],
  ];
  const columns = [...features, scene.target?.name].flatMap(
    (name) => findColumn(scene.table, name ?? "") ?? [],
  );
  const isSmall = scene.table.rowCount <= MOST_ROWS_LISTED && columns.length <= MOST_COLUMNS_LISTED;
  const lines = range(isSmall ? scene.table.rowCount : 0).map((row) => ({
    cells: [
      rowName(scene, row),
      ...columns.map((column) => formatCell(column, row, nameOf) || "?"),
    ],
  }));
  const head = [t(tableTexts.row), ...columns.map(({ name }) => nameOf(name))];
  return [
    { text: algorithmTexts[algorithm].summary },
    listOf(
      settings.flatMap((setting): [string, string][] =>
        setting ? [[t(setting[0]), setting[1]]] : [],
      ),
    ),
    ...(isSmall ? [{ grid: { head, lines, textColumns: head.length } }] : []),
  ];
}

function ofPrediction(app: App): Working | undefined {
  const { predict, workbench, t } = app;
  const [fit, answer, steps] = [
    predict.fit.value,
    predict.asking.pinned.value,
    predict.steps.value,
  ];
  if (!fit) return undefined;
  const context = { fit, answer, nameOf: workbench.nameOf.value, t };
  const query = answer && !answer.mistake && !isLazy(fit) ? answer.steps : [];
  return {
    title: t(algorithmTexts[fit.job.algorithm].name),
    givens: givensOf(fit.order, app),
    steps,
    explainAt: (position) => explain(EXPLAINERS, steps[position], { ...context, position }),
    query: query.map((step) =>
      explain(EXPLAINERS, step, { ...context, fit: answer?.fit ?? fit, position: null }),
    ),
  };
}

function ofClustering(app: App): Working | undefined {
  const { cluster, workbench, t } = app;
  const found = cluster.found.value;
  const steps = found?.clustering.steps ?? [];
  return (
    found && {
      title: t(algorithmTexts[found.job.algorithm].name),
      givens: givensOf(found.job, app),
      steps,
      explainAt: (position) =>
        explain(CLUSTER_EXPLAINERS, steps[position], {
          found,
          position,
          nameOf: workbench.nameOf.value,
          t,
        }),
    }
  );
}

function ofLearning({ bayes: { learner }, t }: App): Working | undefined {
  const learnt = learner.learnt.value;
  if (!learnt?.steps) return undefined;
  const { nodes, steps } = learnt;
  const { name, summary } = algorithmTexts["bayes-net"];
  return {
    title: t(name),
    givens: [{ text: summary }],
    steps,
    explainAt: (position) =>
      explain(learningExplainers, steps[position], {
        nodes,
        steps,
        nameOf: learner.nameOf.value,
        t,
      }),
  };
}

function ofInference(app: App): Working | undefined {
  const context = stepContextOf(app);
  if (!context) return undefined;
  const { engine, steps, evidence, asked, nameOf } = context;
  const findings = evidence.map(([node, observed]) =>
    typeof observed === "string"
      ? assignment(node, observed, nameOf)
      : `λ(${nameOf(node)}) = (${observed.join(", ")})`,
  );
  return {
    title: app.t(ENGINE_TEXTS[engine].name),
    givens: [
      { text: ENGINE_TEXTS[engine].summary },
      { working: [`${probability(asked.map(nameOf), findings)} = ?`] },
    ],
    steps,
    explainAt: (position) => explain(INFERENCE_EXPLAINERS, steps[position], context),
  };
}

/** Undefined where the lab has no steps. */
export function workingOf(app: App): Working | undefined {
  const { lab, view } = app.store.state;
  if (lab === "compare" || lab === "lessons") return undefined;
  const own =
    lab === "bayes"
      ? view === "learn"
        ? ofLearning
        : ofInference
      : lab === "cluster"
        ? ofClustering
        : ofPrediction;
  const working = own(app);
  return working && working.steps.length > 0 ? working : undefined;
}
