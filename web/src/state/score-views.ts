import type { Phrase } from "goldpan";

/** The views of the Scores tab. The last two share a button. */
export const SCORE_VIEWS = {
  measures: { en: "Measures", zh: "指标" },
  curves: { en: "Curves", zh: "曲线" },
  folds: { en: "Folds", zh: "划分" },
  imbalance: { en: "Imbalance", zh: "不平衡" },
  tuning: { en: "Tuning", zh: "调参" },
  "by-hand": { en: "By hand", zh: "手算" },
  "by-hand-curves": { en: "By hand", zh: "手算" },
} satisfies Record<string, Phrase>;
export type ScoreView = keyof typeof SCORE_VIEWS;

export function scoreViewsFor(isRegression: boolean): ScoreView[] {
  return isRegression ? ["measures", "folds", "tuning"] : (Object.keys(SCORE_VIEWS) as ScoreView[]);
}

export function isScoreView(view: string | null): boolean {
  return Object.hasOwn(SCORE_VIEWS, view ?? "");
}
