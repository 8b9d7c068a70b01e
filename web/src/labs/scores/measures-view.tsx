import { maxIndex, sum } from "d3-array";
import type { ClassEvaluation, ConfusionMeasures, Evaluation, Phrase } from "goldpan";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { NumberField, Select } from "../../components/fields.js";
import { GridTable, Working } from "../../components/grid.js";
import { formatNumber, formatPercent, formatShare } from "../../texts/format.js";
import { costMatrix } from "../table/scoring-settings.js";
import {
  costWorking,
  errorGrid,
  formatMeasure,
  overallGrid,
  rateGrid,
  type Scope,
} from "./formulas.js";
import { ConfusionMatrix } from "./matrix.js";
import { MEASURE_NAMES, scoreTexts } from "./texts.js";
import { heldOut, positiveIndex, type Verdict } from "./verdicts.js";

const MOST_CLASSES_LISTED = 100;

/** The one number that stands for an evaluation, under a name that says which rows it is from. */
export function headlineOf(report: Evaluation): [name: Phrase, value: string] {
  const names = report.outOfBag ? scoreTexts.blended : scoreTexts.tested;
  return "classes" in report
    ? [names.accuracy, formatPercent(report.accuracy)]
    : [names.rmse, formatNumber(report.rmse)];
}

export function intervalOf(report: Evaluation): string {
  return Array.from(report.interval, "classes" in report ? formatPercent : formatNumber).join(
    " – ",
  );
}

function blendWorking(report: Evaluation): string[] {
  const isClasses = "classes" in report;
  const [whole, ...parts] = [report, report.outOfBag, report.training].map(
    (measures) =>
      measures &&
      ("accuracy" in measures ? formatShare(measures.accuracy) : formatNumber(measures.mse)),
  );
  return [`${isClasses ? "" : "RMSE² = "}0.632 × ${parts[0]} + 0.368 × ${parts[1]} = ${whole}`];
}

export function Headline({ verdict: { report, exam } }: { verdict: Verdict }): JSX.Element {
  const { t } = useApp();
  const [name, value] = headlineOf(report);
  const { validation, outOfBag } = report;
  const { features, scene } = exam.job;
  return (
    <>
      <p class="headline">
        {t(name)} <strong>{value}</strong>{" "}
        <span class="muted">{t(scoreTexts.interval(intervalOf(report)))}</span>
      </p>
      {validation && (
        <p>
          {t(
            scoreTexts.onValidation(
              "accuracy" in validation
                ? formatPercent(validation.accuracy)
                : formatNumber(validation.rmse),
            ),
          )}
        </p>
      )}
      {outOfBag && <Working lines={blendWorking(report)} />}
      {outOfBag && <p class="help">{t(scoreTexts.blendHelp)}</p>}
      {features.length < scene.available.length && (
        <p class="help">{t(scoreTexts.someFeatures(features.length, scene.available.length))}</p>
      )}
    </>
  );
}

export function TestMatrix({ report }: { report: ClassEvaluation }): JSX.Element {
  const { workbench } = useApp();
  const { rows, actual, labels, method } = report;
  return (
    <ConfusionMatrix
      names={report.classes.map(workbench.nameOf.value)}
      confusion={heldOut(report).confusion}
      rowsIn={(truth, guess) =>
        method === "test-table"
          ? undefined
          : rows.filter((_, at) => actual[at] === truth && labels[at] === guess)
      }
    />
  );
}

interface RatesProps {
  measures: ConfusionMeasures;
  names: readonly string[];
  beta: number;
  /** The class to start on. */
  first: number;
}

export function MeasureTables({ measures, names, beta, first }: RatesProps): JSX.Element {
  const { store, t } = useApp();
  const [wanted, setWanted] = useState<string>();
  const scopes: Scope[] = [...measures.perClass.keys(), "macro", "micro"];
  const scope = scopes.find((each) => String(each) === wanted) ?? first;
  const labelOf = (each: Scope): string =>
    t(typeof each === "number" ? scoreTexts.againstRest(names[each]) : scoreTexts[each]);
  return (
    <>
      <GridTable grid={overallGrid(measures, t)} />
      <Select
        label={t(scoreTexts.scope)}
        labelPlace="beside"
        value={String(scope)}
        options={scopes.map((each) => ({ value: String(each), label: labelOf(each) }))}
        onChange={setWanted}
      />
      <GridTable grid={rateGrid(measures, scope, beta, t)} />
      <NumberField
        label={t(scoreTexts.beta)}
        value={store.state.judging.beta}
        step={0.1}
        onInput={(next) =>
          store.edit({
            judging: { ...store.state.judging, beta: Math.min(100, Math.max(0.01, next ?? 1)) },
          })
        }
        onSettle={() => store.endGesture()}
      />
    </>
  );
}

function ClassMeasuresView({
  report,
  verdict: { judging },
}: {
  report: ClassEvaluation;
  verdict: Verdict;
}): JSX.Element {
  const { workbench, t } = useApp();
  const measures = heldOut(report);
  const names = report.classes.map(workbench.nameOf.value);
  const sizes = measures.confusion.map((row) => sum(row));
  const commonest = maxIndex(sizes);
  const keys = ["precision", "recall", "f1", "auc"] as const;
  const lines = measures.perClass.slice(0, MOST_CLASSES_LISTED).map((own, swatch) => ({
    cells: [{ text: names[swatch], swatch }, ...keys.map((key) => formatMeasure(own[key], t))],
  }));
  return (
    <>
      <p class="help">
        {t(scoreTexts.baseline(names[commonest], formatPercent(sizes[commonest] / sum(sizes))))}
      </p>
      <TestMatrix report={report} />
      {judging.costs && (
        <Working lines={costWorking(measures.confusion, costMatrix(judging, names.length), t)} />
      )}
      <GridTable
        grid={{
          head: [
            scoreTexts.class,
            ...keys.map((key) => (key === "recall" ? scoreTexts.recall : MEASURE_NAMES[key])),
          ].map(t),
          lines,
        }}
      />
      <MeasureTables
        measures={measures}
        names={names}
        beta={judging.beta}
        first={positiveIndex(report)}
      />
    </>
  );
}

export function MeasuresView({ verdict }: { verdict: Verdict }): JSX.Element {
  const { t } = useApp();
  const { report } = verdict;
  return (
    <>
      <Headline verdict={verdict} />
      {"classes" in report ? (
        <ClassMeasuresView report={report} verdict={verdict} />
      ) : (
        <GridTable grid={errorGrid(heldOut(report), report.rows.length, t)} />
      )}
      <p class="help">{t(scoreTexts.formulaHint)}</p>
    </>
  );
}
