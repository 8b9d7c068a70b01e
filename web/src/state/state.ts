import {
  type AlgorithmId,
  BINNINGS,
  DEFAULT_SAMPLES,
  DEFAULT_SEED,
  type Imputation,
  JOINT_METHODS,
  QUERY_METHODS,
  type Language,
  type NetworkNode,
  type Note,
  type ParamValues,
  type Scale,
  type ShapeName,
  type Table,
} from "goldpan";

import type { NetworkId, TableId } from "../datasets/built-in.js";
import { type Course, OPENING_COURSE } from "./course.js";
import { OPENING_SCORING, type ScoringState } from "./scoring.js";

export const STATE_VERSION = 1;

export const LABS = ["classify", "regress", "cluster", "bayes", "compare", "lessons"] as const;
export type Lab = (typeof LABS)[number];
export type TableLab = Exclude<Lab, "bayes" | "compare" | "lessons">;

export const TASKS = ["classify", "regress"] as const;
export const MOST_RIVALS = 50;

/** "x" is for a regression on one feature, where the y axis is the target's. "components"
 * is all the features, which Cluster then shows on principal components. */
export const FEATURE_SETS = ["x", "shown", "all", "components"] as const;
export type FeatureSet = (typeof FEATURE_SETS)[number];

export const BINNING_CHOICES = ["none", ...BINNINGS] as const;

export type Range = [number, number];

export interface OwnTable {
  kind: "own";
  name: string;
  table: Table;
  /** The built-in data that it was edited from, whose translated names still apply. */
  origin?: TableId | ShapeName;
  /** The axes as they were at the first edit, so that they hold still while points move. */
  bounds?: [column: string, ...Range][];
  /** Where it was fetched from, for as long as fetching it again would give the same. */
  address?: string;
  /** No file has these cells, so opening one of its name must not replace it. */
  isEdited?: boolean;
  /** How it was set up when it went on the shelf. */
  setUp?: Partial<State>;
}

export type TableSource =
  | { kind: "built-in"; id: TableId }
  | { kind: "shape"; id: ShapeName; size: number; noise: number }
  | OwnTable;

export interface OwnNetwork {
  kind: "own";
  name: string;
  nodes: readonly NetworkNode[];
  /** The built-in network that it was edited from, whose translated names still apply. */
  origin?: NetworkId;
  /** From reading its file. */
  notes?: Note[];
  isEdited?: boolean;
}

export type NetworkSource = { kind: "built-in"; id: NetworkId } | OwnNetwork;

/** A state, or a likelihood for each state. */
export type Finding = [node: string, observed: string | number[]];

export const ENGINES = [...JOINT_METHODS, ...QUERY_METHODS] as const;
export type Engine = (typeof ENGINES)[number];

export const LEARNING_GOALS = ["arcs", "tables"] as const;
export const LEARNING_SOURCES = ["sample", "table"] as const;

/** What the Learn tab finds, and whether from a sample of the network or from the open table. */
export interface Learning {
  goal: (typeof LEARNING_GOALS)[number];
  from: (typeof LEARNING_SOURCES)[number];
  /** Of the sample. */
  size: number;
  /** Empty for none. Null is the table's own class. */
  target: string | null;
  params: ParamValues;
}

export interface Setup {
  algorithm: AlgorithmId;
  params: ParamValues;
}

/** What the columns are for. Null leaves the choice to the page. An empty target is none. */
export interface Roles {
  target: string | null;
  x: string | null;
  y: string | null;
  features: FeatureSet | null;
}

/** All that the page shows follows from this one value. Links, reloads and undo restore it. */
export interface State extends Roles, ScoringState {
  lab: Lab;
  lang: Language;
  seed: number;

  data: TableSource;
  /** Its target is a number, so Regress keeps roles of its own. */
  regressRoles: Roles;
  /** Columns that "all" leaves out. */
  without: string[];
  /** Columns that it takes, though they look like identifiers or repeat the class. */
  also: string[];
  scale: Scale | "auto";
  impute: Imputation;
  binning: (typeof BINNING_CHOICES)[number];
  bins: number;
  classify: Setup;
  regress: Setup;
  cluster: Setup;
  /** Of the Model tab. Null is the model's first. */
  view: string | null;
  /** The spot that the user asked the model about, and the cells that they typed for it. */
  ask: Range | null;
  query: [column: string, cell: string][];
  /** Up to two rows, from 0, that the user picked in Cluster. */
  pair: number[];
  /** In the Bayes-error view: two means, two deviations, the first prior, and perhaps a threshold. */
  normals: number[] | null;
  /** Rules of the user's own, as typed, one on each line. */
  rules: string;
  /** From 0. Null shows the result. */
  step: number | null;

  testTable: OwnTable | null;
  /** What Compare compares, and its models for each. */
  task: (typeof TASKS)[number];
  rivals: Record<State["task"], Setup[]>;
  /** The one whose tabs are on show, from 0. */
  picked: number;

  network: NetworkSource;
  evidence: Finding[];
  /** The nodes that questions are about. The first is the one on show; none leaves it to the page. */
  asked: string[];
  /** The node that the first may or may not be independent of. */
  apart: string | null;
  /** The table entry that sensitivity varies, from 0. */
  entry: [node: string, place: number] | null;
  /** Whose steps are shown. Null leaves the choice to the page. */
  engine: Engine | null;
  /** The nodes that variable elimination takes first. */
  eliminate: string[];
  samples: number;
  /** The user agreed to sampling where exact inference does not fit. */
  approximate: boolean;
  learning: Learning;

  course: Course;
  /** The player asks for each choice before it shows it. */
  quiz: boolean;
  /** Text and marks are enlarged, to be read across a room. */
  projector: boolean;
  /** Parts of the page, or parameters. */
  hide: string[];
  lock: string[];

  /** The user's own data that other data has replaced, which the menus still offer. */
  shelf: (OwnTable | OwnNetwork)[];
}

export const SHAPE_DEFAULTS = { size: 300, noise: 0.25 };
export const MOST_GENERATED_ROWS = 100_000;

const NO_ROLES: Roles = { target: null, x: null, y: null, features: null };

/** What belongs to one table, and so starts afresh with another. */
export const FRESH_VIEW = {
  ...NO_ROLES,
  regressRoles: NO_ROLES,
  ask: null,
  query: [],
  pair: [],
  without: [],
  also: [],
  impute: "auto",
  binning: "none",
  bins: 3,
  normals: null,
  rules: "",
  testTable: null,
} satisfies Partial<State>;

/** The same for a source and for its edited copies. */
export function identityOf(source: TableSource | NetworkSource): string {
  return source.kind === "own" ? (source.origin ?? source.name) : source.id;
}

export function setupOf({ params }: Learning): Setup {
  return { algorithm: "bayes-net", params };
}

/** What belongs to one network. */
export const FRESH_QUESTIONS = {
  evidence: [],
  asked: [],
  apart: null,
  entry: null,
  engine: null,
  eliminate: [],
  approximate: false,
} satisfies Partial<State>;

/** The lab whose table and roles are in use. */
export function tableLabOf({ lab, task }: State): TableLab {
  return lab === "compare" ? task : lab === "bayes" || lab === "lessons" ? "classify" : lab;
}

function setupsOf(...ids: AlgorithmId[]): Setup[] {
  return ids.map((algorithm) => ({ algorithm, params: {} }));
}

export function rolesIn(state: State, lab: Lab = tableLabOf(state)): Roles {
  const { target, x, y, features } = lab === "regress" ? state.regressRoles : state;
  return { target, x, y, features };
}

export function withRoles(lab: Lab, roles: Roles): Partial<State> {
  return lab === "regress" ? { regressRoles: roles } : roles;
}

/** They suit the opening picture. Being this very object, they are known not to be the user's choice. */
export const OPENING_PARAMS = { maxDepth: 3 };

export function openingState(): State {
  return {
    lab: "classify",
    lang: navigator.language.startsWith("zh") ? "zh" : "en",
    seed: DEFAULT_SEED,
    data: { kind: "built-in", id: "iris" },
    ...FRESH_VIEW,
    scale: "auto",
    classify: { algorithm: "cart", params: OPENING_PARAMS },
    regress: { algorithm: "svm", params: {} },
    view: null,
    cluster: { algorithm: "agnes", params: { nClusters: 3 } },
    step: null,
    ...OPENING_SCORING,
    task: "classify",
    picked: 0,
    rivals: {
      classify: setupsOf("cart", "knn", "naive-bayes", "svm", "random-forest"),
      regress: setupsOf("linear-regression", "knn", "cart", "svm", "random-forest"),
    },
    network: { kind: "built-in", id: "heart-disease" },
    ...FRESH_QUESTIONS,
    samples: DEFAULT_SAMPLES,
    learning: {
      goal: "arcs",
      from: "sample",
      size: 1000,
      target: null,
      params: { search: "hill-climbing" },
    },
    course: OPENING_COURSE,
    quiz: false,
    projector: false,
    hide: [],
    lock: [],
    shelf: [],
  };
}
