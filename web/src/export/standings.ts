import { algorithmTexts, type Evaluation } from "goldpan";

import type { App } from "../app/app.js";
import { library } from "../base/library.js";
import { compareTexts } from "../labs/compare/texts.js";
import { MEASURE_NAMES } from "../labs/scores/texts.js";
import type { Export } from "./export.js";
import { exportTexts as texts } from "./texts.js";

type Measures = [name: keyof typeof MEASURE_NAMES, value: number | null][];

function measuresOf(report: Evaluation): Measures {
  if (!("classes" in report))
    return (["rmse", "mae", "r2"] as const).map((key) => [key, report[key]]);
  const rates = report.classes.length > 2 ? report.macro : report;
  return [
    ...(["accuracy", "kappa", "totalCost"] as const).map((key): Measures[0] => [key, report[key]]),
    ...(["precision", "recall", "f1", "auc"] as const).map((key): Measures[0] => [key, rates[key]]),
  ];
}

/** Compare's table. */
export function standingsExports({ contest, t }: App, name: string): Export[] {
  const rows = contest.standings.value.flatMap((standing, place, { length }) => {
    if (!standing || !("verdict" in standing)) return [];
    const { exam, report } = standing.verdict;
    const model =
      place === length - 1
        ? t(texts.baseline)
        : `${place + 1}. ${t(algorithmTexts[exam.job.algorithm].name)}`;
    return { model, measures: measuresOf(report) };
  });
  if (!contest.outcome.value || rows.length === 0) return [];
  const columns = rows[0].measures.map(
    ([key], at) => [t(MEASURE_NAMES[key]), rows.map(({ measures }) => measures[at][1])] as const,
  );
  const make: Export["make"] = async (options) => {
    const gp = await library();
    const models = { [t(compareTexts.model)]: rows.map(({ model }) => model) };
    return gp.writeTable(
      await gp.table({ ...models, ...Object.fromEntries(columns) }),
      "csv",
      options,
    );
  };
  return [
    {
      id: "scores",
      group: texts.groups.model,
      label: texts.scores,
      help: texts.scoresHelp,
      fileName: `${name}-scores.csv`,
      type: "text/csv",
      make,
    },
  ];
}
