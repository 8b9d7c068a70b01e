// The numbers of a run that a lesson can name, as in {{accuracy %}} or {{model.structure.leafCount}}.
import type { App } from "../app/app.js";
import { workingOf } from "../app/workings.js";
import { scoresOf } from "../labs/predict/predictions.js";
import { formatCount, formatNumber, formatPercent } from "../texts/format.js";

export const FACT = /\{\{\s*(.+?)\s*(%?)\s*\}\}/g;

export type Facts = Record<string, unknown>;

export function factsOf(app: App): Facts {
  const { store, workbench, predict, cluster, bayes, scorer, contest, completion } = app;
  const scored = predict.scoring.current.value;
  const answer = predict.asking.pinned.value;
  const steps = workingOf(app)?.steps.map(({ details }) => details);
  const working = answer?.steps.at(-1)?.details;
  const structure = scored?.fit.model.structure;
  return {
    rowCount: workbench.scene.value?.table.rowCount,
    ...(scored && scoresOf(scored, () => true)),
    model: predict.settledOnShow.value?.model,
    steps,
    step: store.state.step === null ? undefined : steps?.at(store.state.step),
    answer: answer && {
      predicted: answer.predicted,
      ...working,
      products: working && "scores" in working ? working.scores.map(Math.exp) : undefined,
    },
    margin:
      structure?.kind === "svm"
        ? 2 / Math.sqrt(structure.machines.at(0)?.squaredNorm ?? NaN)
        : undefined,
    bayesError: predict.bayesError.current.value,
    mapped: predict.mapping.current.value,
    report: scorer.verdict.value?.report,
    study: scorer.study.current.value,
    byHand: scorer.byHand.current.value,
    reports: contest.standings.value.map((standing) =>
      standing && "verdict" in standing ? standing.verdict.report : undefined,
    ),
    completions: completion.completing.map(({ current }) => current.value),
    clustering: cluster.clustering.current.value?.clustering,
    scores: cluster.judging.current.value,
    posterior: bayes.posterior.value?.marginals,
    evidenceProbability: bayes.posterior.value?.evidenceProbability,
  };
}

/** Undefined unless the path leads to a number. */
export function factAt(facts: Facts, path: string, isPercent: boolean): string | undefined {
  const value = path.split(".").reduce<unknown>((owner, key) => {
    if (typeof owner !== "object" || owner === null) return undefined;
    const isList = Array.isArray(owner) || ArrayBuffer.isView(owner);
    if (isList && /^-?\d+$/.test(key)) return (owner as unknown[]).at(Number(key));
    return Object.hasOwn(owner, key) || (isList && key === "length")
      ? (owner as Facts)[key]
      : undefined;
  }, facts);
  if (typeof value !== "number" || Number.isNaN(value)) return undefined;
  if (isPercent) return formatPercent(value);
  return Number.isInteger(Number(value.toPrecision(12))) && value >= 0
    ? formatCount(Math.round(value))
    : formatNumber(Math.abs(value) < 1e-13 ? 0 : value);
}
