import { DEFAULT_SEED, parametersOf } from "goldpan";

import { packContent } from "./content.js";
import { scoringFields } from "./link-scoring.js";
import { writeFindings, writeNames, writePairs, writeParam } from "./link-values.js";
import { isScoreView } from "./score-views.js";
import { OPENING_SCORING } from "./scoring.js";
import {
  openingState,
  rolesIn,
  type Setup,
  setupOf,
  type State,
  STATE_VERSION,
  type TableLab,
  tableLabOf,
} from "./state.js";

type Fields = Record<string, string | number | null | undefined>;

/**
 * The address is short, and holds no file of the user's, as browsers keep and sync addresses. A
 * shared link has everything, so that later defaults cannot change what it shows.
 */
type Purpose = "address" | "share";

function isPrivate(source: State["data" | "network"], purpose: Purpose): boolean {
  return purpose === "address" && source.kind === "own" && !source.origin;
}

function dataFields(source: State["data" | "network"], purpose: Purpose): Fields {
  if (source.kind === "built-in") return { data: source.id };
  if (source.kind === "shape") return { data: source.id, size: source.size, noise: source.noise };
  return { data: "own", content: isPrivate(source, purpose) ? undefined : packContent(source) };
}

/** A fetched table that is not in the link is named by its address. */
function mainDataFields({ lab, network, data }: State, purpose: Purpose): Fields {
  if (lab === "bayes") return dataFields(network, purpose);
  const fields = dataFields(data, purpose);
  return data.kind === "own" && data.address && !fields.content ? { data: data.address } : fields;
}

/** The address leaves out what is as usual. */
function unless<Value>(value: Value, usual: Value, purpose: Purpose): Value | undefined {
  return purpose === "address" && value === usual ? undefined : value;
}

function paramFields({ algorithm, params }: Setup, lab: TableLab, purpose: Purpose): Fields {
  const fields = parametersOf(algorithm, lab, params).map(
    ({ path, value, default: byDefault }) =>
      [path, unless(writeParam(value), writeParam(byDefault), purpose)] as const,
  );
  return Object.fromEntries(fields);
}

function prefixed(prefix: string, fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [prefix + key, value]));
}

function modelFields(state: State, lab: TableLab, purpose: Purpose): Fields {
  if (state.lab !== "compare")
    return { algorithm: state[lab].algorithm, ...paramFields(state[lab], lab, purpose) };
  const rivals = state.rivals[state.task];
  return rivals.reduce<Fields>(
    (fields, setup, place) => ({
      ...fields,
      ...prefixed(`${place + 1}.`, paramFields(setup, lab, purpose)),
    }),
    {
      task: state.task,
      model: state.picked > 0 ? state.picked + 1 : null,
      models: rivals.map(({ algorithm }) => algorithm).join(),
    },
  );
}

/** A shared link pins these where they are on show. What was typed, or names a class, is kept out of the address. */
function scoreFields(state: State, purpose: Purpose): Fields {
  const usual = scoringFields(OPENING_SCORING);
  const isOnShow = purpose === "share" && (state.lab === "compare" || isScoreView(state.view));
  const isTyped = (key: string): boolean => key === "counts" || key === "scores";
  const isWritten = ([key, value]: [string, unknown]): boolean => {
    if (
      purpose === "address" &&
      (key === "scores" || (key === "positive" && isPrivate(state.data, purpose)))
    )
      return false;
    return (
      value !== usual[key] ||
      (isOnShow && (!isTyped(key) || state.view?.startsWith("by-hand") === true))
    );
  };
  return Object.fromEntries(Object.entries(scoringFields(state)).filter(isWritten));
}

function networkFields(state: State, purpose: Purpose): Fields {
  const { entry, learning } = state;
  const usual = openingState();
  return {
    // They name the nodes and states of a network that may be private.
    ...(!isPrivate(state.network, purpose) && {
      evidence: writeFindings(state.evidence) || null,
      asked: writeNames(state.asked) || null,
      apart: state.apart,
      entry: entry && writePairs([[entry[0], String(entry[1] + 1)]]),
      eliminate: writeNames(state.eliminate) || null,
    }),
    engine: state.engine,
    draws: unless(state.samples, usual.samples, purpose),
    approximate: state.approximate ? "true" : null,
    ...(state.view === "learn" && {
      learn: learning.goal,
      from: learning.from,
      size: learning.size,
      target: learning.target,
      ...paramFields(setupOf(learning), "classify", "share"),
    }),
  };
}

function tableFields(state: State, lab: TableLab, purpose: Purpose): Fields {
  const { features, ...columns } = rolesIn(state, lab);
  // What was typed names the columns and values of the table, which may be private.
  const typed = !isPrivate(state.data, purpose) && {
    query: writePairs(state.query) || null,
    ...(lab === "classify" && { rules: state.rules || null, normals: state.normals?.join(",") }),
  };
  return {
    ...columns,
    ...modelFields(state, lab, purpose),
    features,
    scale: unless(state.scale, "auto", purpose),
    without: writeNames(state.without) || null,
    also: writeNames(state.also) || null,
    impute: unless(state.impute, "auto", purpose),
    ...(state.binning !== "none" && { binning: state.binning, bins: state.bins }),
    ...(lab === "cluster"
      ? { pair: state.pair.map((row) => row + 1).join(",") || null }
      : { ask: state.ask?.join(","), ...typed, ...scoreFields(state, purpose) }),
  };
}

/** Leaves the marks that lists use readable. */
function escape(text: string): string {
  return encodeURIComponent(text).replace(/%(2C|2F|3A|3B|2B)/g, decodeURIComponent);
}

function labFields(state: State, purpose: Purpose): Fields {
  const { lab } = state;
  const { content, ...data } = mainDataFields(state, purpose);
  const learnsFromTable =
    lab === "bayes" && state.view === "learn" && state.learning.from === "table";
  const isTested =
    lab !== "bayes" &&
    lab !== "cluster" &&
    (state.testing.method === "test-table" || state.view === "new-rows");
  const second = learnsFromTable ? state.data : isTested && state.testTable;
  return {
    ...data,
    ...(lab === "bayes"
      ? networkFields(state, purpose)
      : tableFields(state, tableLabOf(state), purpose)),
    seed: unless(state.seed, DEFAULT_SEED, purpose),
    view: state.view,
    step: state.step === null ? null : state.step + 1,
    quiz: state.quiz ? "true" : null,
    ...prefixed(learnsFromTable ? "table." : "test.", second ? dataFields(second, purpose) : {}),
    content,
  };
}

/** A student's number is kept out of the address, as a file is. */
function courseFields(
  { lesson, exercises, place, student }: State["course"],
  purpose: Purpose,
): Fields {
  const isOwn = lesson !== null && typeof lesson !== "string";
  return {
    lesson: isOwn ? "own" : lesson,
    exercises: exercises.join() || null,
    student: (purpose === "share" && exercises.length > 0 && student) || null,
    passage: place > 0 ? place + 1 : null,
    content: isOwn && purpose === "share" ? packContent(lesson) : null,
  };
}

/** `lacksData` says that the user's own data is not in it. */
export function writeLink(state: State, purpose: Purpose): { hash: string; lacksData: boolean } {
  const { lab } = state;
  const { content, ...own } =
    lab === "lessons" ? courseFields(state.course, purpose) : labFields(state, purpose);
  const fields: Fields = {
    v:
      purpose === "share" || content || own["table.content"] || own["test.content"]
        ? STATE_VERSION
        : null,
    lab,
    ...own,
    hide: writeNames(state.hide) || null,
    lock: writeNames(state.lock) || null,
    // It suits the teacher's screen, and not those that a shared link opens on.
    projector: state.projector && purpose === "address" ? "true" : null,
    lang: state.lang,
    content,
  };
  const pairs = Object.entries(fields).flatMap(([key, value]) =>
    value === null || value === undefined ? [] : `${key}=${escape(String(value))}`,
  );
  const lacks = (key: string): boolean =>
    fields[key] === "own" && !fields[key.replace(/\w+$/, "content")];
  return {
    hash: `#${pairs.join("&")}`,
    lacksData: ["data", "table.data", "test.data", "lesson"].some(lacks),
  };
}
