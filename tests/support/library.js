import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { GoldpanError, load } from "goldpan";

export const gp = await load();

export function readJson(pathFromRoot) {
  return JSON.parse(readFileSync(new URL(`../../${pathFromRoot}`, import.meta.url)));
}

/** One of the page's built-in tables. */
export function builtInTable(name) {
  const [names, ...rows] = readJson(`web/src/datasets/tables/${name}.json`);
  return gp.table(Object.fromEntries(names.map((column, i) => [column, rows.map((r) => r[i])])));
}

/** A table's cells by column, with null where missing. */
export function cellsOf(table) {
  const cell = (column, value) =>
    column.kind === "nominal" ? (column.levels[value] ?? null) : Number.isNaN(value) ? null : value;
  return Object.fromEntries(
    table.columns.map((column) => [column.name, Array.from(column.values, (v) => cell(column, v))]),
  );
}

/** How many rows of a table a classifier gets right, of those that `counts` picks. */
export async function rightCount(model, table, target, counts = () => true) {
  const { labels } = await model.predict(table);
  const truth = table.columns.find(({ name }) => name === target).values;
  return labels.filter((label, row) => counts(row) && label === truth[row]).length;
}

/** The Euclidean distances between a table's rows, as a table, with any target kept. */
export async function distanceTable(table, target) {
  const { rowCount } = table;
  const all = await gp.distances(table, { target });
  const columns = Array.from({ length: rowCount }, (_, row) => ({
    name: `to ${row}`,
    kind: "numeric",
    values: all.slice(row * rowCount, (row + 1) * rowCount),
  }));
  return {
    rowCount,
    columns: [...columns, ...table.columns.filter(({ name }) => name === target)],
    notes: [],
  };
}

export const detailsOf = ({ steps }, code) =>
  steps.filter((step) => step.code === code).map(({ details }) => details);

export const codesOf = (events) => events.map(({ code }) => code);

export function assertClose(actual, expected, tolerance, name = "") {
  const [a, b] = [actual, expected].map((value) => (value.length >= 0 ? [...value] : [value]));
  assert.equal(a.length, b.length, `${name} has ${a.length} numbers for ${b.length}`);
  a.forEach((value, i) => {
    assert.ok(Math.abs(value - b[i]) <= tolerance, `${name} at ${i}: ${value} is not near ${b[i]}`);
  });
}

/** Asserts a GoldpanError with this code, whose message has each of these words. */
export async function assertRefused(promise, code, ...words) {
  await assert.rejects(promise, (error) => {
    assert.ok(error instanceof GoldpanError, error);
    assert.equal(error.code, code, error.message);
    for (const word of words) assert.ok(error.message.includes(word), error.message);
    return true;
  });
}
