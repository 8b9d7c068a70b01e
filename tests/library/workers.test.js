import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { assertRefused, builtInTable, gp } from "../support/library.js";
import { cloudColumns } from "../support/random.js";

const iris = await builtInTable("iris");

test("long work reports rising progress", async () => {
  const table = await gp.table(cloudColumns({ rows: 5000, columns: 4 }));
  const fractions = [];
  await gp.cluster("agnes", table, { onProgress: (fraction) => fractions.push(fraction) });
  assert.ok(fractions.length > 10);
  assert.ok(fractions.every((fraction, i) => fraction <= 1 && fraction > (fractions[i - 1] ?? 0)));
});

test("cancelling running work stops it, and waiting calls go on", async () => {
  const table = await gp.table(cloudColumns({ rows: 50_000, columns: 8 }));
  const controller = new AbortController();
  const endless = gp.cluster("k-means", table, {
    params: { nClusters: 30, nInit: 100 },
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  const waiting = gp.cluster("agnes", iris, { target: "species" });
  await assertRefused(endless, "cancelled");
  assert.equal((await waiting).labels.length, 150);
});

test("a call that is waiting, or not yet made, can be cancelled too", async () => {
  const controller = new AbortController();
  const first = gp.cluster("agnes", iris);
  const second = gp.cluster("agnes", iris, { signal: controller.signal });
  controller.abort();
  await assertRefused(second, "cancelled");
  await assertRefused(gp.cluster("agnes", iris, { signal: controller.signal }), "cancelled");
  assert.equal((await first).clusterCount, 2);
});

test("more models than the worker caches each keep their own answers", async () => {
  const query = await gp.table({ x: [0] });
  const models = [];
  for (let own = 0; own < 12; own++) {
    const table = await gp.table({ x: [0, 9], y: own % 2 === 0 ? [1, 2] : [2, 1] });
    models.push(await gp.fitClassifier("cart", table, { target: "y" }));
  }
  const answers = await Promise.all(models.map((model) => model.predict(query)));
  answers.forEach(({ labels }, own) => assert.equal(labels[0], own % 2));
});

test("a Node program ends by itself, but not before its work does", () => {
  const program = `import { load } from "goldpan";
    const gp = await load();
    const found = await gp.cluster("agnes", await gp.readTable("x,y\\n1,1\\n2,2\\n9,9"));
    console.log(found.labels.join());`;
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", program], {
    cwd: new URL("../..", import.meta.url),
    timeout: 60_000,
  });
  assert.equal(String(output), "0,0,1\n");
});
