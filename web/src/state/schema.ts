import {
  algorithms,
  DAMAGES,
  DECISIONS,
  IMPUTATIONS,
  LANGUAGES,
  limits,
  MOST_BINS,
  RESAMPLINGS,
  SCALES,
  shapes,
  type Task,
} from "goldpan";
import * as v from "valibot";

import { NETWORK_IDS, TABLE_IDS } from "../datasets/built-in.js";
import { EXERCISE_KINDS } from "./course.js";
import { finite, lessonContent, names, networkContent, tableContent } from "./own-data.js";
import { STUDIES, TESTING_METHODS, WEIGHINGS } from "./scoring.js";
import {
  BINNING_CHOICES,
  ENGINES,
  FEATURE_SETS,
  LABS,
  LEARNING_GOALS,
  LEARNING_SOURCES,
  MOST_GENERATED_ROWS,
  MOST_RIVALS,
  type Setup,
  type State,
  TASKS,
} from "./state.js";

function whole(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const numbers = v.array(finite);
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const name = v.nullable(v.string());
const square = v.pipe(
  numbers,
  v.maxLength(limits.classes ** 2),
  v.check((cells) => Number.isInteger(Math.sqrt(cells.length))),
);

/** The library judges their values, as it does a link's. */
const params = v.record(
  v.string(),
  v.union([finite, v.string(), v.boolean(), v.null(), numbers, v.array(numbers)]),
);

function setupFor(task: Task): v.GenericSchema<unknown, Setup> {
  const ids = algorithms.filter(({ tasks }) => tasks.includes(task)).map(({ id }) => id);
  return v.object({ algorithm: v.picklist(ids), params });
}

function rivalsFor(task: Task): v.GenericSchema<unknown, Setup[]> {
  return v.pipe(v.array(setupFor(task)), v.maxLength(MOST_RIVALS));
}

const roles = { target: name, x: name, y: name, features: v.nullable(v.picklist(FEATURE_SETS)) };

export const progressSchema = v.object({
  seen: v.array(whole(0)),
  answers: v.record(v.picklist(EXERCISE_KINDS), names),
});

/** The shelf holds other files of the user's, so it never leaves the tab. */
export type Work = Omit<State, "shelf">;

const fields = {
  lab: v.picklist(LABS),
  lang: v.picklist(LANGUAGES),
  seed: whole(0),
  data: v.union([
    v.object({ kind: v.literal("built-in"), id: v.picklist(TABLE_IDS) }),
    v.object({
      kind: v.literal("shape"),
      id: v.picklist(shapes),
      size: whole(1, MOST_GENERATED_ROWS),
      noise: share,
    }),
    tableContent,
  ]),
  ...roles,
  regressRoles: v.object(roles),
  without: names,
  also: names,
  scale: v.picklist(["auto", ...SCALES]),
  impute: v.picklist(IMPUTATIONS),
  binning: v.picklist(BINNING_CHOICES),
  bins: whole(2, MOST_BINS),
  classify: setupFor("classify"),
  regress: setupFor("regress"),
  cluster: setupFor("cluster"),
  view: name,
  ask: v.nullable(v.tuple([finite, finite])),
  query: v.array(v.tuple([v.string(), v.string()])),
  pair: v.pipe(v.array(whole(0)), v.maxLength(2)),
  normals: v.nullable(v.pipe(numbers, v.minLength(5), v.maxLength(6))),
  rules: v.string(),
  step: v.nullable(whole(0)),

  testing: v.object({
    method: v.picklist(TESTING_METHODS),
    folds: v.union([whole(2), numbers]),
    repeats: whole(1),
    testFraction: share,
    validationFraction: share,
    stratify: v.boolean(),
  }),
  balance: v.object({
    resample: v.picklist(RESAMPLINGS),
    weigh: v.union([v.picklist(WEIGHINGS), numbers]),
  }),
  judging: v.object({
    decide: v.union([v.picklist(DECISIONS), share]),
    costs: v.nullable(square),
    positive: name,
    beta: finite,
  }),
  study: v.object({ kind: v.picklist(STUDIES), vary: names, damage: v.picklist(DAMAGES) }),
  point: v.nullable(whole(0)),
  counts: v.pipe(square, v.minLength(4)),
  scores: v.string(),
  testTable: v.nullable(tableContent),
  task: v.picklist(TASKS),
  rivals: v.object({ classify: rivalsFor("classify"), regress: rivalsFor("regress") }),
  picked: whole(0, MOST_RIVALS),

  network: v.union([
    v.object({ kind: v.literal("built-in"), id: v.picklist(NETWORK_IDS) }),
    networkContent,
  ]),
  evidence: v.array(v.tuple([v.string(), v.union([v.string(), numbers])])),
  asked: names,
  apart: name,
  entry: v.nullable(v.tuple([v.string(), whole(0)])),
  engine: v.nullable(v.picklist(ENGINES)),
  eliminate: names,
  samples: whole(1, limits.samples),
  approximate: v.boolean(),
  learning: v.object({
    goal: v.picklist(LEARNING_GOALS),
    from: v.picklist(LEARNING_SOURCES),
    size: whole(1, MOST_GENERATED_ROWS),
    target: name,
    params,
  }),

  course: v.object({
    lesson: v.nullable(v.union([v.string(), lessonContent])),
    exercises: v.pipe(v.array(v.picklist(EXERCISE_KINDS)), v.maxLength(EXERCISE_KINDS.length)),
    place: whole(0),
    student: v.string(),
    ...progressSchema.entries,
    drafts: progressSchema.entries.answers,
  }),
  quiz: v.boolean(),
  projector: v.boolean(),
  hide: names,
  lock: names,
} satisfies { [Key in keyof Work]: v.GenericSchema<unknown, Work[Key]> };

/** A field may be absent, as those are that came after a file was saved. */
export const workSchema = v.partial(v.object(fields));
