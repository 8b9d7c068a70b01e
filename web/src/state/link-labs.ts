import { algorithms, findAlgorithm, limits, parametersOf, type ParamValue } from "goldpan";

import { linkTexts } from "../texts/link.js";
import { unpackContent } from "./content.js";
import { type Course, EXERCISE_KINDS, type ExerciseKind, OPENING_COURSE } from "./course.js";
import type { Reader } from "./link-reader.js";
import { findName, FLAGS, readEntry, readFindings, readNames, readParam } from "./link-values.js";
import {
  ENGINES,
  LEARNING_GOALS,
  LEARNING_SOURCES,
  MOST_GENERATED_ROWS,
  MOST_RIVALS,
  type Setup,
  setupOf,
  type State,
  type TableLab,
  TASKS,
} from "./state.js";

// The keys that only one kind of lab has.

function readParams(
  link: Reader,
  lab: TableLab,
  { algorithm, params: opening }: Setup,
  prefix = "",
): Setup {
  const params: Record<string, ParamValue> = { ...opening };
  // Naming a base learner brings more parameters after it, so the list is made anew at each one.
  for (let index = 0; index < parametersOf(algorithm, lab, params).length; index++) {
    const { path, info } = parametersOf(algorithm, lab, params)[index];
    const value = link.take(prefix + path, (text) => readParam(text, info));
    if (value !== undefined) params[path] = value;
  }
  return { algorithm, params };
}

export function readSetup(link: Reader, lab: TableLab | undefined, state: State): Partial<State> {
  const offered = algorithms.filter(({ tasks }) => lab === undefined || tasks.includes(lab));
  const algorithm = link.choice(
    "algorithm",
    offered.map(({ id }) => id),
  );
  const chosenLab = lab ?? findAlgorithm(algorithm)?.tasks[0] ?? "classify";
  const setup = readParams(
    link,
    chosenLab,
    algorithm ? { algorithm, params: {} } : state[chosenLab],
  );
  return { lab: chosenLab, [chosenLab]: setup };
}

/** A model's parameters have its number before them, as in `2.maxDepth`. */
export function readRivals(link: Reader, { rivals }: State): Partial<State> {
  const task = link.choice("task", TASKS) ?? "classify";
  const offered = algorithms.filter(({ tasks }) => tasks.includes(task)).map(({ id }) => id);
  const readModels = (text: string): Setup[] | undefined => {
    const ids = text
      .split(",")
      .filter(Boolean)
      .map((name) => findName(offered, name.trim()));
    const isSound = ids.every((id) => id !== undefined) && ids.length <= MOST_RIVALS;
    return isSound ? ids.map((algorithm) => ({ algorithm, params: {} })) : undefined;
  };
  const models = link.take("models", readModels, offered.join(", ")) ?? rivals[task];
  const setups = models.map((setup, place) => readParams(link, task, setup, `${place + 1}.`));
  const picked = (link.whole("model", 1, MOST_RIVALS + 1) ?? 1) - 1;
  return { lab: "compare", task, picked, rivals: { ...rivals, [task]: setups } };
}

export function readNetworkWork(link: Reader, { samples, learning }: State): Partial<State> {
  return {
    lab: "bayes",
    evidence: link.take("evidence", readFindings) ?? [],
    asked: link.take("asked", readNames) ?? [],
    apart: link.text("apart") ?? null,
    entry: link.take("entry", readEntry) ?? null,
    engine: link.choice("engine", ENGINES) ?? null,
    eliminate: link.take("eliminate", readNames) ?? [],
    samples: link.whole("draws", 1, limits.samples) ?? samples,
    approximate: link.take("approximate", (text) => FLAGS[text.toLowerCase()]) ?? false,
    learning: {
      goal: link.choice("learn", LEARNING_GOALS) ?? learning.goal,
      from: link.choice("from", LEARNING_SOURCES) ?? learning.from,
      size: link.whole("size", 1, MOST_GENERATED_ROWS) ?? learning.size,
      target: link.text("target") ?? null,
      params: readParams(link, "classify", setupOf(learning)).params,
    },
  };
}

/** An address that the user edits goes on meaning the lesson that is open. */
function readOwnLesson(link: Reader, present: State | undefined): Course["lesson"] {
  const packed = link.text("content");
  const own = packed === undefined ? present?.course.lesson : unpackContent(packed);
  if (own && typeof own === "object" && "text" in own) return own;
  link.complaints.push(packed === undefined ? linkTexts.noContent : linkTexts.damagedContent);
  return null;
}

export function readCourse(link: Reader, present: State | undefined): Course {
  const readKinds = (text: string): ExerciseKind[] | undefined => {
    const kinds =
      text.toLowerCase() === "all"
        ? [...EXERCISE_KINDS]
        : readNames(text).map((name) => findName(EXERCISE_KINDS, name.trim()));
    return kinds.every((kind) => kind !== undefined) ? [...new Set(kinds)] : undefined;
  };
  const lesson = link.text("lesson")?.toLowerCase() ?? null;
  return {
    ...OPENING_COURSE,
    lesson: lesson === "own" ? readOwnLesson(link, present) : lesson,
    exercises: link.take("exercises", readKinds, ["all", ...EXERCISE_KINDS].join(", ")) ?? [],
    place: (link.whole("passage", 1, 1000) ?? 1) - 1,
    student: link.text("student") ?? "",
  };
}

export function readParts(link: Reader, key: string, parts: readonly string[]): string[] {
  const known = [
    ...parts,
    ...algorithms.flatMap(({ parameters }) => parameters.map(({ name }) => name)),
  ];
  const read = (text: string): string[] | undefined => {
    const names = readNames(text)
      .map((name) => name.trim())
      .filter(Boolean);
    return names.every((name) => findName(known, name.split(".").at(-1) ?? "")) ? names : undefined;
  };
  return link.take(key, read, `${parts.join(", ")}, maxDepth, …`) ?? [];
}
