import { DAMAGES, DECISIONS, limits, RESAMPLINGS } from "goldpan";

import type { Reader } from "./link-reader.js";
import { findName, FLAGS, readNames, readNumber, readNumbers, writeNames } from "./link-values.js";
import {
  OPENING_SCORING,
  type ScoringState,
  STUDIES,
  TESTING_METHODS,
  WEIGHINGS,
} from "./scoring.js";

function within(least: number, most: number): (text: string) => number | undefined {
  return (text) => [readNumber(text) ?? NaN].find((number) => number >= least && number <= most);
}

function readSquare(text: string): number[] | undefined {
  const cells = readNumbers(text.replaceAll(";", ","));
  return cells && Number.isInteger(Math.sqrt(cells.length)) ? cells : undefined;
}

export function readFolds(text: string): number | number[] | undefined {
  const folds = readNumbers(
    text
      .normalize("NFKC")
      .trim()
      .split(/[\s,、]+/)
      .join(),
  );
  if (!folds?.every(Number.isInteger)) return undefined;
  return folds.length > 1 ? folds : folds.find((count) => count >= 2);
}

export function readScoring(link: Reader): ScoringState {
  const { testing, balance, judging, study, counts, scores } = OPENING_SCORING;
  const point = link.whole("point", 1, limits.cells);
  return {
    testing: {
      method: link.choice("method", TESTING_METHODS) ?? testing.method,
      folds: link.take("folds", readFolds) ?? testing.folds,
      repeats: link.whole("repeats", 1, limits.splits) ?? testing.repeats,
      testFraction: link.take("holdout", within(0.01, 0.99), "0.01–0.99") ?? testing.testFraction,
      validationFraction:
        link.take("validation", within(0, 0.98), "0–0.98") ?? testing.validationFraction,
      stratify: link.take("stratify", (text) => FLAGS[text.toLowerCase()]) ?? testing.stratify,
    },
    balance: {
      resample: link.choice("resample", RESAMPLINGS) ?? balance.resample,
      weigh:
        link.take("weigh", (text) => findName(WEIGHINGS, text) ?? readNumbers(text)) ??
        balance.weigh,
    },
    judging: {
      decide:
        link.take("decide", (text) => findName(DECISIONS, text) ?? within(0, 1)(text)) ??
        judging.decide,
      costs: link.take("costs", readSquare) ?? null,
      positive: link.text("positive") ?? null,
      beta: link.take("beta", within(0.01, 100), "0.01–100") ?? judging.beta,
    },
    study: {
      kind: link.choice("study", STUDIES) ?? study.kind,
      vary: link.take("vary", readNames) ?? [],
      damage: link.choice("damage", DAMAGES) ?? study.damage,
    },
    point: point === undefined ? null : point - 1,
    counts: link.take("counts", readSquare) ?? counts,
    scores: link.text("scores") ?? scores,
  };
}

/** By the link's keys. */
export function scoringFields(state: ScoringState): Record<string, string | number | null> {
  const { testing, balance, judging, study, point } = state;
  return {
    method: testing.method,
    folds: String(testing.folds),
    repeats: testing.repeats,
    holdout: testing.testFraction,
    validation: testing.validationFraction,
    stratify: String(testing.stratify),
    resample: balance.resample,
    weigh: String(balance.weigh),
    decide: judging.decide,
    costs: judging.costs?.join() ?? null,
    positive: judging.positive,
    beta: judging.beta,
    study: study.kind,
    vary: writeNames(study.vary) || null,
    damage: study.damage,
    point: point === null ? null : point + 1,
    counts: state.counts.join(),
    scores: state.scores,
  };
}
