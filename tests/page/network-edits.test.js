import assert from "node:assert/strict";
import { test } from "node:test";

import { NETWORKS } from "../../web/src/datasets/built-in.ts";
import * as edits from "../../web/src/labs/bayes/edit/edits.ts";
import { withTyped } from "../../web/src/labs/bayes/edit/typed-shares.ts";
import { withRoomForCards } from "../../web/src/labs/bayes/figure/diagram.ts";
import { nodesNamed, sizeOver } from "../../web/src/labs/bayes/nodes.ts";
import { seeded } from "../support/random.js";

const heart = NETWORKS["heart-disease"];
const tableOf = (nodes, name) => [...nodesNamed(nodes, [name])[0].table];

test("a new parent repeats the rows, and a lost one averages them", () => {
  const joined = edits.withArc(heart, "diet", "blood pressure");
  assert.deepEqual(tableOf(joined, "blood pressure"), [0.85, 0.15, 0.85, 0.15, 0.2, 0.8, 0.2, 0.8]);
  assert.deepEqual(edits.withoutArc(joined, "diet", "blood pressure"), heart);
  assert.deepEqual(
    tableOf(edits.withoutNode(heart, "exercise"), "heart disease"),
    [0.4, 0.6, 0.6, 0.4],
  );
  assert.deepEqual(
    tableOf(edits.withoutNode(heart, "diet"), "heart disease"),
    [0.35, 0.65, 0.65, 0.35],
  );
});

test("a new state starts at 0 with its children's mean rows, and a lost one is shared out", () => {
  const more = edits.withStates(heart, "diet", ["healthy", "unhealthy", "vegan"], [0, 1]);
  assert.deepEqual(tableOf(more, "diet"), [0.25, 0.75, 0]);
  const yes = (nodes) => tableOf(nodes, "heart disease").filter((_, place) => place % 2 === 0);
  assert.deepEqual(yes(more), [0.25, 0.45, 0.35, 0.55, 0.75, 0.65]);
  const fewer = edits.withStates(more, "diet", ["unhealthy", "vegan"], [1, 2]);
  assert.deepEqual(
    [tableOf(fewer, "diet"), yes(fewer)],
    [
      [1, 0],
      [0.45, 0.35, 0.75, 0.65],
    ],
  );
});

test("any run of edits leaves tables of the right size, whose rows add up to 1", () => {
  const random = seeded(6);
  for (let round = 0; round < 30; round++) {
    let nodes = NETWORKS.asia;
    for (let edit = 0; edit < 25; edit++) {
      const [a, b] = [random.pick(nodes), random.pick(nodes)];
      const all = [...a.states.keys()];
      const typed = withTyped(a, random.below(a.table.length), String(random.uniform()));
      nodes = random.pick([
        () =>
          a === b || b.parents.includes(a.name) || b.parents.length > 3
            ? nodes
            : edits.withArc(nodes, a.name, b.name),
        () =>
          a.parents.length > 0 ? edits.withoutArc(nodes, random.pick(a.parents), a.name) : nodes,
        () => edits.withStates(nodes, a.name, [...a.states, `s${edit}`], all),
        () =>
          all.length > 2 ? edits.withStates(nodes, a.name, a.states.slice(1), all.slice(1)) : nodes,
        () => (nodes.length > 4 ? edits.withoutNode(nodes, a.name) : nodes),
        () => edits.renamedNode(nodes, a.name, `n${edit}`),
        () => edits.withNode(nodes, a.name, { table: typed }),
      ])();
      for (const { table, states, parents } of nodes) {
        assert.equal(nodesNamed(nodes, parents).length, parents.length);
        assert.equal(table.length, states.length * sizeOver(nodesNamed(nodes, parents)));
        for (let start = 0; start < table.length; start += states.length) {
          const row = table.subarray(start, start + states.length);
          assert.ok(
            Math.abs(row.reduce((x, y) => x + y) - 1) < 1e-9 && row.every((p) => p >= 0),
            `${row}`,
          );
        }
      }
    }
  }
});

const node = { states: ["a", "b", "c"], table: Float64Array.of(0.2, 0.2, 0.6, 0.5, 0.5, 0) };

test("a typed cell takes from those to its right, and only then from the left", () => {
  const firstRow = (place, text) => [...withTyped(node, place, text).subarray(0, 3)];
  for (const text of ["0.6", "0,6", "3/5", "60%", " 60 % ", "０．６", ".6", "0。6"])
    assert.deepEqual(firstRow(0, text), [0.6, 0.1, 0.3], text);
  assert.deepEqual(firstRow(1, "0.5"), [0.2, 0.5, 0.3]);
  assert.deepEqual(firstRow(1, "0.9"), [0.025, 0.9, 0.075]);
  assert.deepEqual(firstRow(2, "0.5"), [0.25, 0.25, 0.5]);
});

test("pasted cells give the same table however they were copied", () => {
  for (const text of [
    "0.1\t0.3\t0.6\n0.25\t0.25\t0.5\n",
    "0,1\t0,3\t0,6\r\n0,25\t0,25\t0,5\r\n",
    "0.1,0.3,0.6\n\n0.25, 0.25, 0.5",
    "0,1;0,3;0,6\n0,25;0,25;0,5",
    "parent\tP(a)\tP(b)\tP(c)\nvery low\t10%\t30%\t60%\n高\t1/4\t1/4\t1/2",
    "0.1 0.3\n0.25 0.25",
  ]) {
    assert.deepEqual([...withTyped(node, 0, text)], [0.1, 0.3, 0.6, 0.25, 0.25, 0.5], text);
  }
});

test("what no table could hold is refused with the cause", () => {
  for (const [text, cause] of [
    ["1.2", "row 1 needs numbers from 0 to 1"],
    ["-0.1", "row 1 needs numbers"],
    ["", "row 1 needs numbers"],
    ["0.1 0.3 0.6\n0.5 0.4 oops", "row 2 needs numbers"],
    ["0.1 0.3 0.6\n0.5 oops 0.4", "row 2 needs numbers"],
    ["0.5 0.3 0.1", "row 1 would add up to 0.9"],
    ["0.1\n0.1\n0.1", "3 rows were pasted where there is room for 2"],
    ["0.1 0.1 0.1 0.7", "4 numbers where there is room for 3"],
  ]) {
    assert.match(withTyped(node, 0, text).en ?? "taken", new RegExp(cause), text);
  }
});

test("a file's positions are spread until the cards fit, unless they are all in one spot", () => {
  const at = (...xs) =>
    heart.slice(0, 2).map((each, i) => ({ ...each, position: { x: xs[i], y: 0 } }));
  assert.deepEqual(withRoomForCards(at(0, 300)), at(0, 300));
  assert.ok(withRoomForCards(at(0, 60))[1].position.x > 112);
  assert.deepEqual(withRoomForCards(at(0, 0)), heart.slice(0, 2));
});
