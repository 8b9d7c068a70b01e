import { IMPUTATIONS, LANGUAGES, MOST_BINS, type Phrase, SCALES, shapes } from "goldpan";

import { NETWORK_IDS, TABLE_IDS } from "../datasets/built-in.js";
import { linkTexts } from "../texts/link.js";
import { unpackContent } from "./content.js";
import { readCourse, readNetworkWork, readParts, readRivals, readSetup } from "./link-labs.js";
import { type LinkEntry, Reader } from "./link-reader.js";
import { readScoring, scoringFields } from "./link-scoring.js";
import {
  findName,
  FLAGS,
  readNames,
  readNormals,
  readNumber,
  readPairs,
  readRowPair,
  readSpot,
  unescape,
} from "./link-values.js";
import { LOCKABLE_PARTS, PARTS } from "./parts.js";
import { OPENING_SCORING } from "./scoring.js";
import {
  BINNING_CHOICES,
  FEATURE_SETS,
  type Lab,
  LABS,
  MOST_GENERATED_ROWS,
  openingState,
  SHAPE_DEFAULTS,
  type State,
  STATE_VERSION,
  tableLabOf,
  withRoles,
} from "./state.js";

export interface Opened {
  state: State;
  /** About what could not be used. */
  complaints: Phrase[];
  /** Of a file that is still to be fetched. */
  address?: string;
  /** A table's text, which came beside the link. */
  csv?: string;
}

/** No parameter may have one of these names. */
export const PAGE_KEYS = [
  ...["v", "lab", "lang", "seed", "data", "content", "size", "noise", "target", "x", "y"],
  ...["features", "scale", "algorithm", "view", "ask", "query", "pair", "without", "normals"],
  ...["rules", "step", "evidence", "asked", "apart", "entry", "engine", "eliminate", "draws"],
  ...["approximate", "learn", "from", "task", "models", "model", "also", "impute", "binning"],
  ...["bins", "hide", "lock", "quiz", "projector", "lesson", "passage", "exercises", "student"],
  ...Object.keys(scoringFields(OPENING_SCORING)),
];

/** Not URLSearchParams, which would read the pluses of "k-means++" as spaces. */
export function entriesOf(hash: string): LinkEntry[] {
  const pairs = hash.replace(/^#/, "").split("&").filter(Boolean);
  return pairs.map((pair) => {
    const [key, ...value] = pair.split("=");
    return [unescape(key), unescape(value.join("="))];
  });
}

/** No built-in id has a dot or a slash. */
const ADDRESS = /[./]/;

/** Beside a network, the keys of the table that it learns from have a prefix. */
function readData(
  link: Reader,
  lab: Lab | undefined,
  present: State | undefined,
  prefix = "",
): Partial<State> {
  const id = link.choice(`${prefix}data`, [...TABLE_IDS, ...shapes, ...NETWORK_IDS, "own"]);
  if (id === undefined) return {};
  if (id === "own") {
    const packed = link.text(`${prefix}content`);
    const own = packed === undefined ? undefined : unpackContent(packed);
    if (own && !("text" in own))
      return "table" in own ? { data: own } : { lab: "bayes", network: own };
    // An address that the user edits goes on meaning the file that is open.
    const open = lab === "bayes" ? { network: present?.network } : { data: present?.data };
    if (packed === undefined && (open.network ?? open.data)?.kind === "own") return open;
    link.complaints.push(packed === undefined ? linkTexts.noContent : linkTexts.damagedContent);
    return {};
  }
  const shape = findName(shapes, id);
  if (shape) {
    const size = link.whole(`${prefix}size`, 1, MOST_GENERATED_ROWS) ?? SHAPE_DEFAULTS.size;
    const fraction = (text: string): number | undefined =>
      [readNumber(text) ?? -1].find((number) => number >= 0 && number <= 1);
    const noise = link.take(`${prefix}noise`, fraction, "0–1") ?? SHAPE_DEFAULTS.noise;
    return { data: { kind: "shape", id: shape, size, noise } };
  }
  const network = findName(NETWORK_IDS, id);
  if (network) return { lab: "bayes", network: { kind: "built-in", id: network } };
  return { data: { kind: "built-in", id: findName(TABLE_IDS, id) ?? "iris" } };
}

function readTestTable(link: Reader, present: State | undefined): State["testTable"] {
  const { data } = readData(
    link,
    "classify",
    present?.testTable ? { ...present, data: present.testTable } : undefined,
    "test.",
  );
  return data?.kind === "own" ? data : null;
}

/** The state that a link or the element's attributes describe. What they leave out is as it opens. */
export function openLink(entries: readonly LinkEntry[], present?: State): Opened {
  const link = new Reader(entries);
  const opening = openingState();
  const lang = link.take("lang", (text) => findName(LANGUAGES, text.slice(0, 2)), "en, zh");
  const state: State = { ...opening, lang: lang ?? opening.lang };
  if ((link.take("v", readNumber) ?? STATE_VERSION) > STATE_VERSION) {
    return { state, complaints: [linkTexts.newerVersion] };
  }

  const course = readCourse(link, present);
  const namedLab =
    link.choice("lab", LABS) ??
    (course.lesson || course.exercises.length > 0 ? "lessons" : undefined);
  const address = link.takeIf("data", (text) => ADDRESS.test(text));
  const isAtHand = present?.data.kind === "own" && address && present.data.address === address;
  const data = isAtHand ? { data: present.data } : readData(link, namedLab, present);
  // A network can be shown in only one lab.
  const lab = data.lab ?? namedLab;
  const flag = (key: string): boolean =>
    link.take(key, (text) => FLAGS[text.toLowerCase()]) ?? false;
  const quiz = flag("quiz");
  const step = link.whole("step", 1, 1_000_000) ?? (quiz ? 1 : undefined);
  const setup =
    lab === "bayes"
      ? readNetworkWork(link, state)
      : lab === "lessons"
        ? { lab }
        : lab === "compare"
          ? readRivals(link, state)
          : readSetup(link, lab, state);
  const tableLab = tableLabOf({ ...state, ...setup });
  return {
    state: {
      ...state,
      ...(tableLab === "regress" && { data: { kind: "built-in", id: "sine" } }),
      ...(lab === "bayes" && readData(link, "classify", present, "table.")),
      ...data,
      ...setup,
      seed: link.whole("seed", 0, Number.MAX_SAFE_INTEGER) ?? state.seed,
      ...withRoles(tableLab, {
        target: link.text("target") ?? null,
        x: link.text("x") ?? null,
        y: link.text("y") ?? null,
        features: link.choice("features", FEATURE_SETS) ?? null,
      }),
      scale: link.choice("scale", ["auto", ...SCALES]) ?? state.scale,
      ask: link.take("ask", readSpot) ?? null,
      query: link.take("query", readPairs) ?? [],
      pair: link.take("pair", readRowPair) ?? [],
      without: link.take("without", readNames) ?? [],
      also: link.take("also", readNames) ?? [],
      impute: link.choice("impute", IMPUTATIONS) ?? state.impute,
      binning: link.choice("binning", BINNING_CHOICES) ?? state.binning,
      bins: link.whole("bins", 2, MOST_BINS) ?? state.bins,
      normals: link.take("normals", readNormals) ?? null,
      ...readScoring(link),
      testTable: readTestTable(link, present),
      course,
      quiz,
      projector: flag("projector"),
      hide: readParts(link, "hide", PARTS),
      lock: readParts(link, "lock", LOCKABLE_PARTS),
      view: link.text("view") ?? null,
      rules: link.text("rules") ?? "",
      step: step === undefined ? null : step - 1,
    },
    complaints: link.finish(),
    ...(address && { address }),
  };
}
