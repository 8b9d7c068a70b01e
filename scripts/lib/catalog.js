import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { wasmFolder } from "./cmake.js";
import { inRoot } from "./paths.js";

/**
 * @typedef {import("../../wasm/src/catalog.js").AlgorithmInfo} AlgorithmInfo
 * @typedef {import("../../wasm/src/catalog.js").ParameterInfo} ParameterInfo
 * @typedef {{ kind: string, code: string, details: Record<string, string> }} EventInfo
 * @typedef {{ algorithms: AlgorithmInfo[], events: EventInfo[], shapes: string[], limits: object }} Catalog
 */

/** @type {Partial<Record<string, string>>} */
const DETAIL_TYPES = {
  flag: "boolean",
  number: "number",
  text: "string",
  texts: "string[]",
  numbers: "Float64Array",
  indexes: "Int32Array",
  any: "unknown",
};

/** @returns {Promise<Catalog>} */
async function askModule() {
  const module = await WebAssembly.compile(readFileSync(join(wasmFolder, "goldpan.wasm")));
  /** @type {typeof import("goldpan-core").default} */
  const createCore = createRequire(import.meta.url)(join(wasmFolder, "goldpan.cjs"));
  const core = await createCore({
    instantiateWasm(imports, receive) {
      receive(new WebAssembly.Instance(module, imports));
    },
  });
  return /** @type {{ result: Catalog }} */ (core.call("catalog", {}, () => undefined)).result;
}

/** @param {readonly string[]} values */
function unionOf(values) {
  return values.map((value) => JSON.stringify(value)).join(" | ") || "never";
}

/** @param {[string, string][]} fields */
function objectOf(fields) {
  const members = fields.map(([name, type]) => `${JSON.stringify(name)}: ${type};`);
  return fields.length > 0 ? `{ ${members.join(" ")} }` : "Record<string, never>";
}

const LISTS = "readonly (readonly number[])[]";
const KIND_TYPES = {
  integer: "number",
  real: "number",
  choice: "never",
  flag: "boolean",
  numbers: "number | readonly number[]",
  rows: LISTS,
  learner: "AlgorithmId",
};

/** @param {ParameterInfo} parameter */
function typesOf(parameter) {
  return [
    KIND_TYPES[parameter.kind],
    unionOf(parameter.choices),
    ...(parameter.kind === "choice" && parameter.takesPoints ? [LISTS] : []),
    ...(parameter.nullable ? ["null"] : []),
  ];
}

/**
 * A name that is declared for each task gets the union of their types.
 * @param {AlgorithmInfo} algorithm
 * @param {(parameter: ParameterInfo) => string[]} typesFor
 */
function byName({ parameters }, typesFor) {
  const names = [...new Set(parameters.map(({ name }) => name))];
  /** @param {string} name */
  const unionFor = (name) =>
    parameters
      .filter((p) => p.name === name)
      .flatMap(typesFor)
      .join(" | ");
  return objectOf(names.map((name) => [name, unionFor(name)]));
}

/** @param {AlgorithmInfo} algorithm */
function paramsOf(algorithm) {
  const nested = algorithm.parameters
    .filter(({ kind }) => kind === "learner")
    .map(
      ({ name }) =>
        ` & Record<\`${name}.\${string}\`, number | string | boolean | null | readonly number[] | ${LISTS}>`,
    );
  return byName(algorithm, typesOf) + [...new Set(nested)].join("");
}

/** @param {AlgorithmInfo} algorithm */
function choicesOf(algorithm) {
  return byName(algorithm, ({ choices }) => [unionOf(choices)]);
}

/** @param {Catalog} catalog */
function sourceOf({ algorithms, events, shapes, limits }) {
  /** @param {AlgorithmInfo["tasks"][number]} task */
  const doing = (task) => algorithms.filter(({ tasks }) => tasks.includes(task));
  /** @param {AlgorithmInfo["tasks"][number]} task */
  const idsFor = (task) => unionOf(doing(task).map(({ id }) => id));
  /** @param {AlgorithmInfo["tasks"][number]} task */
  const stepsFor = (task) => unionOf(doing(task).flatMap(({ steps }) => steps));
  /** @param {EventInfo} event */
  const detailsOf = ({ details }) =>
    objectOf(
      Object.entries(details).map(([name, type]) => [
        name,
        DETAIL_TYPES[type] ?? `structures.${type}`,
      ]),
    );
  /** @param {string} kind */
  const eventsOf = (kind) =>
    objectOf(events.filter((e) => e.kind === kind).map((e) => [e.code, detailsOf(e)]));
  return `// Written by the build from the declarations in core/. Do not edit.
import type * as structures from "../src/models/structures.js";
export type AlgorithmId = ${unionOf(algorithms.map(({ id }) => id))};
export type ClassifierId = ${idsFor("classify")};
export type RegressorId = ${idsFor("regress")};
export type ClustererId = ${idsFor("cluster")};
export type ClassifyStepCode = ${stepsFor("classify")};
export type RegressStepCode = ${stepsFor("regress")};
export type ClusterStepCode = ${stepsFor("cluster")};
export type ShapeName = ${unionOf(shapes)};
export interface ParamsById ${objectOf(algorithms.map((a) => [a.id, paramsOf(a)]))}
export interface ChoicesById ${objectOf(algorithms.map((a) => [a.id, choicesOf(a)]))}
export interface CoreSteps ${eventsOf("step")}
export interface CoreNotes ${eventsOf("note")}
export interface CoreErrors ${eventsOf("error")}
export const declarations = ${JSON.stringify(algorithms)} as const;
export const shapes: readonly ShapeName[] = ${JSON.stringify(shapes)};
export const limits = ${JSON.stringify(limits)};
`;
}

/** Asks the built module what it declares, and writes that as TypeScript. */
export async function generateCatalog() {
  mkdirSync(inRoot("wasm", "generated"), { recursive: true });
  writeFileSync(inRoot("wasm", "generated", "catalog.ts"), sourceOf(await askModule()));
}
