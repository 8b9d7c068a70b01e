import { DEFAULT_SEED } from "goldpan";
import type {
  AlgorithmId,
  Language,
  NetworkNode,
  Note,
  ParamValues,
  Scale,
  ShapeName,
  Table,
} from "goldpan";

import type { NetworkId, TableId } from "../datasets/built-in.js";

export const STATE_VERSION = 1;

export const LABS = ["classify", "cluster", "bayes"] as const;
export type Lab = (typeof LABS)[number];
export type TableLab = Exclude<Lab, "bayes">;

export const FEATURE_SETS = ["shown", "all"] as const;
export type FeatureSet = (typeof FEATURE_SETS)[number];

export type Range = [number, number];

export interface OwnTable {
  kind: "own";
  name: string;
  table: Table;
  /** The built-in data that it was edited from, whose translated names still apply. */
  origin?: TableId | ShapeName;
  /** The axes as they were at the first edit, so that they hold still while points move. */
  bounds?: [column: string, ...Range][];
}

export type TableSource =
  | { kind: "built-in"; id: TableId }
  | { kind: "shape"; id: ShapeName; size: number; noise: number }
  | OwnTable;

export interface OwnNetwork {
  kind: "own";
  name: string;
  nodes: readonly NetworkNode[];
  /** From reading its file. */
  notes?: Note[];
}

export type NetworkSource = { kind: "built-in"; id: NetworkId } | OwnNetwork;

export interface Setup {
  algorithm: AlgorithmId;
  params: ParamValues;
}

/** All that the page shows follows from this one value. Links, reloads and undo restore it. */
export interface State {
  lab: Lab;
  lang: Language;
  seed: number;

  data: TableSource;
  /** Null leaves the choice to the page. An empty target is none. */
  target: string | null;
  x: string | null;
  y: string | null;
  features: FeatureSet | null;
  scale: Scale | "auto";
  classify: Setup;
  cluster: Setup;
  /** The spot that the user asked the classifier about. */
  ask: Range | null;
  /** Rules of the user's own, as typed, one on each line. */
  rules: string;
  /** From 0. Null shows the result. */
  step: number | null;

  network: NetworkSource;
  evidence: [node: string, state: string][];

  /** The user's own data that other data has replaced, which the menus still offer. */
  shelf: (OwnTable | OwnNetwork)[];
}

export const SHAPE_DEFAULTS = { size: 300, noise: 0.25 };
export const MOST_GENERATED_ROWS = 100_000;

/** What belongs to one table, and so starts afresh with another. */
export const FRESH_VIEW = {
  target: null,
  x: null,
  y: null,
  features: null,
  ask: null,
  rules: "",
} satisfies Partial<State>;

export function openingState(): State {
  return {
    lab: "classify",
    lang: navigator.language.startsWith("zh") ? "zh" : "en",
    seed: DEFAULT_SEED,
    data: { kind: "built-in", id: "iris" },
    ...FRESH_VIEW,
    scale: "auto",
    classify: { algorithm: "cart", params: { maxDepth: 3 } },
    cluster: { algorithm: "agnes", params: { nClusters: 3 } },
    step: null,
    network: { kind: "built-in", id: "heart-disease" },
    evidence: [],
    shelf: [],
  };
}
