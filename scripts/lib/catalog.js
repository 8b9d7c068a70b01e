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

/** @type {Record<string, string>} */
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

/** @param {ParameterInfo} parameter */
function typeOf(parameter) {
  if (parameter.kind === "learner") return "AlgorithmId";
  if (parameter.kind !== "choice") return parameter.default === null ? "number | null" : "number";
  const points = parameter.takesPoints ? " | readonly (readonly number[])[]" : "";
  return unionOf(parameter.choices) + points;
}

/** @param {AlgorithmInfo} algorithm */
function paramsOf({ parameters }) {
  const nested = parameters
    .filter(({ kind }) => kind === "learner")
    .map(({ name }) => ` & Record<\`${name}.\${string}\`, number | string | null>`);
  return objectOf(parameters.map((p) => [p.name, typeOf(p)])) + nested.join("");
}

/** @param {AlgorithmInfo} algorithm */
function choicesOf({ parameters }) {
  return objectOf(parameters.map((p) => [p.name, unionOf(p.kind === "choice" ? p.choices : [])]));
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
    objectOf(Object.entries(details).map(([name, type]) => [name, DETAIL_TYPES[type]]));
  /** @param {string} kind */
  const eventsOf = (kind) =>
    objectOf(events.filter((e) => e.kind === kind).map((e) => [e.code, detailsOf(e)]));
  return `// Written by the build from the declarations in core/. Do not edit.
export type AlgorithmId = ${unionOf(algorithms.map(({ id }) => id))};
export type ClassifierId = ${idsFor("classify")};
export type ClustererId = ${idsFor("cluster")};
export type ClassifyStepCode = ${stepsFor("classify")};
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
