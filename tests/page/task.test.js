import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";

import { signal } from "@preact/signals";

import { Task } from "../../web/src/base/task.js";

/** A task whose runs end when the test says so. */
function setUp(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const input = signal(1);
  const runs = [];
  const task = new Task(
    () => input.value,
    (value, { signal: stop }) =>
      new Promise((resolve, reject) => {
        runs.push({ value, stop, finish: () => resolve(`result ${value}`) });
        stop.addEventListener("abort", () => reject(new Error("aborted")));
      }),
  );
  t.after(task.start());
  return { input, runs, task };
}

test("quick work finishes, and only the newest input waits for it", async (t) => {
  const { input, runs, task } = setUp(t);
  input.value = 2;
  input.value = 3;
  runs[0].finish();
  await turn();
  assert.deepEqual(
    runs.map(({ value }) => value),
    [1, 3],
  );
  assert.deepEqual(
    [task.latest.value, task.current.value, task.isBusy.value],
    ["result 1", undefined, true],
  );
  runs[1].finish();
  await turn();
  assert.deepEqual([task.current.value, task.isBusy.value], ["result 3", false]);
});

test("slow work is stopped only once it is superseded", async (t) => {
  const { input, runs, task } = setUp(t);
  t.mock.timers.tick(5000);
  assert.equal(runs[0].stop.aborted, false);
  input.value = 2;
  t.mock.timers.tick(300);
  await turn();
  assert.deepEqual([runs[0].stop.aborted, runs[1].value, task.problem.value], [true, 2, undefined]);
});

test("work after a stop gets longer, so that a drag over a slow model still shows results", async (t) => {
  const { input, runs } = setUp(t);
  for (const value of [2, 3]) {
    input.value = value;
    t.mock.timers.tick(300);
    await turn();
  }
  assert.deepEqual(
    runs.map(({ stop }) => stop.aborted),
    [true, false],
  );
});

test("cancelled work stays cancelled until it is run again", async (t) => {
  const { runs, task } = setUp(t);
  task.cancel();
  await turn();
  assert.deepEqual(
    [runs.length, task.problem.value.code, task.isBusy.value],
    [1, "cancelled", false],
  );
  task.retry();
  runs[1].finish();
  await turn();
  assert.equal(task.current.value, "result 1");
});
