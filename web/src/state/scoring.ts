import {
  DAMAGES,
  DEFAULT_BETA,
  type DecisionRule,
  EVALUATION_METHODS,
  type Resampling,
  TESTING_DEFAULTS,
} from "goldpan";

// The parts of the state that say how models are tested and judged. Lists by class follow the table's classes.

export const TESTING_METHODS = [...EVALUATION_METHODS, "test-table"] as const;

export interface Testing extends Omit<typeof TESTING_DEFAULTS, "folds"> {
  method: (typeof TESTING_METHODS)[number];
  /** Their number, or each row's fold. */
  folds: number | number[];
}

export const WEIGHINGS = ["none", "balanced"] as const;

/** What is done to the training rows. */
export interface Balance {
  resample: Resampling;
  weigh: (typeof WEIGHINGS)[number] | number[];
}

/** What is done with the probabilities. */
export interface Judging {
  decide: NonNullable<DecisionRule["decide"]>;
  /** Actual by predicted classes, row by row. */
  costs: number[] | null;
  /** Null is the rarest class. */
  positive: string | null;
  beta: number;
}

export const STUDIES = ["parameter", "grid", "learning", "bias-variance", "damage"] as const;

export interface Study {
  kind: (typeof STUDIES)[number];
  /** One parameter, or a grid's two. With none, the page chooses. */
  vary: string[];
  damage: (typeof DAMAGES)[number];
}

export interface ScoringState {
  testing: Testing;
  balance: Balance;
  judging: Judging;
  study: Study;
  /** The step of the ROC curve, from 0. Null shows it whole. */
  point: number | null;
  /** A confusion matrix that the user typed, row by row. */
  counts: number[];
  /** Scores and labels as the user typed them, one pair on each line. */
  scores: string;
}

export const OPENING_SCORING: ScoringState = {
  testing: { method: "k-fold", ...TESTING_DEFAULTS },
  balance: { resample: "none", weigh: "none" },
  judging: { decide: "likeliest", costs: null, positive: null, beta: DEFAULT_BETA },
  study: { kind: "parameter", vary: [], damage: DAMAGES[0] },
  point: null,
  counts: [40, 10, 20, 130],
  scores: "0.95 +\n0.8 +\n0.7 -\n0.6 +\n0.5 +\n0.5 -\n0.3 -\n0.2 +\n0.15 -\n0.1 -",
};

/** Without what was about one table's rows and classes. */
export function freshScoring({ testing, balance }: ScoringState): Partial<ScoringState> {
  const { folds, method } = OPENING_SCORING.testing;
  return {
    testing: {
      ...testing,
      folds: Array.isArray(testing.folds) ? folds : testing.folds,
      method: testing.method === "test-table" ? method : testing.method,
    },
    balance: Array.isArray(balance.weigh) ? { ...balance, weigh: "none" } : balance,
    judging: OPENING_SCORING.judging,
    point: null,
  };
}
