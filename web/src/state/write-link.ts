import { DEFAULT_SEED, parametersOf } from "goldpan";

import { packContent } from "./content.js";
import { writeNames, writePairs, writeParam } from "./link-values.js";
import { rolesIn, type State, STATE_VERSION, type TableLab } from "./state.js";

type Fields = Record<string, string | number | null | undefined>;

/**
 * The address is short, and holds no file of the user's, as browsers keep and sync addresses. A
 * shared link has everything, so that later defaults cannot change what it shows.
 */
type Purpose = "address" | "share";

function isPrivate(source: State["data" | "network"], purpose: Purpose): boolean {
  return purpose === "address" && source.kind === "own" && !("origin" in source && source.origin);
}

function dataFields(source: State["data" | "network"], purpose: Purpose): Fields {
  if (source.kind === "built-in") return { data: source.id };
  if (source.kind === "shape") return { data: source.id, size: source.size, noise: source.noise };
  return { data: "own", content: isPrivate(source, purpose) ? undefined : packContent(source) };
}

function tableFields(state: State, lab: TableLab, purpose: Purpose): Fields {
  const { algorithm, params } = state[lab];
  const unless = <Value>(value: Value, usual: Value): Value | undefined =>
    purpose === "address" && value === usual ? undefined : value;
  const written = parametersOf(algorithm, lab, params)
    .filter(
      ({ value, default: byDefault }) =>
        unless(writeParam(value), writeParam(byDefault)) !== undefined,
    )
    .map(({ path, value }) => [path, writeParam(value)] as const);
  const { features, ...columns } = rolesIn(state, lab);
  // What was typed names the columns and values of the table, which may be private.
  const typed = !isPrivate(state.data, purpose) && {
    query: writePairs(state.query) || null,
    ...(lab === "classify" && { rules: state.rules || null, normals: state.normals?.join(",") }),
  };
  return {
    ...columns,
    algorithm,
    ...Object.fromEntries(written),
    features,
    scale: unless(state.scale, "auto"),
    seed: unless(state.seed, DEFAULT_SEED),
    without: writeNames(state.without) || null,
    view: state.view,
    ...(lab === "cluster"
      ? { pair: state.pair.map((row) => row + 1).join(",") || null }
      : { ask: state.ask?.join(","), ...typed }),
    step: state.step === null ? null : state.step + 1,
  };
}

/** Leaves the marks that lists use readable. */
function escape(text: string): string {
  return encodeURIComponent(text).replace(/%(2C|3A|3B|2B)/g, decodeURIComponent);
}

/** `lacksData` says that the user's own data is not in it. */
export function writeLink(state: State, purpose: Purpose): { hash: string; lacksData: boolean } {
  const { lab } = state;
  const { content, ...data } = dataFields(lab === "bayes" ? state.network : state.data, purpose);
  const fields: Fields = {
    v: purpose === "share" || content ? STATE_VERSION : null,
    lab,
    ...data,
    ...(lab === "bayes"
      ? { evidence: writePairs(state.evidence) || null }
      : tableFields(state, lab, purpose)),
    lang: state.lang,
    content,
  };
  const pairs = Object.entries(fields).flatMap(([key, value]) =>
    value === null || value === undefined ? [] : `${key}=${escape(String(value))}`,
  );
  return { hash: `#${pairs.join("&")}`, lacksData: data.data === "own" && !content };
}
