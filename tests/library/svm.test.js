import assert from "node:assert/strict";
import { test } from "node:test";

import {
  assertClose,
  builtInTable,
  codesOf,
  detailsOf,
  gp,
  rightCount,
} from "../support/library.js";
import { cloudColumns } from "../support/random.js";

const fit = async (columns, params, algorithm = "svm") =>
  gp.fitClassifier(algorithm, await gp.table(columns), { target: "label", params, trace: true });

test("two points with an RBF kernel", async () => {
  const model = await fit({ x: [0, 1], y: [0, 1], label: [0, 1] }, { gamma: 0.5 });
  assert.deepEqual([...(await model.predict(await gp.table({ x: [2], y: [2] }))).labels], [1]);
});

test("the textbook's hard margin on three points", async () => {
  const params = { kernel: "linear", margin: "hard" };
  const table = await builtInTable("three-points");
  const { structure } = await gp.fitClassifier("svm", table, { target: "class", params });
  const [{ weights, bias, betas, squaredNorm }] = structure.machines;
  assertClose([...weights, bias, ...betas, squaredNorm], [0.5, 0.5, -2, 0.25, 0, -0.25, 0.5], 1e-9);
});

test("the kernel (a·b + 1)² is a line in the space of its map", async () => {
  const { f0, f1, label } = cloudColumns({ rows: 40, columns: 2, classes: 2 });
  const kernel = await fit(
    { f0, f1, label },
    { kernel: "poly", degree: 2, gamma: 1, coef0: 1, tol: 1e-9 },
  );
  const term = (of) => f0.map((a, row) => of(a, f1[row]));
  const mapped = {
    aa: term((a) => a * a),
    bb: term((_, b) => b * b),
    a: term((a) => Math.SQRT2 * a),
    b: term((_, b) => Math.SQRT2 * b),
    ab: term((a, b) => Math.SQRT2 * a * b),
  };
  const linear = await fit({ ...mapped, label }, { kernel: "linear", tol: 1e-9 });
  assertClose(kernel.structure.machines[0].decisions, linear.structure.machines[0].decisions, 1e-6);
});

test("a hard margin parts the circle with a kernel, and says that no line does", async () => {
  const table = await builtInTable("circle");
  const hard = (params) =>
    gp.fitClassifier("svm", table, { target: "class", params: { margin: "hard", ...params } });
  const curved = await hard({ kernel: "poly", degree: 2, coef0: 1 });
  assert.equal(await rightCount(curved, table, "class"), table.rowCount);
  assert.ok(codesOf((await hard({ kernel: "linear" })).notes).includes("not-separable"));
});

for (const algorithm of ["svm", "linear-svm"]) {
  test(`${algorithm} on −2 and 2 has w = 0.5 and b = 0`, async () => {
    const params = algorithm === "svm" ? { kernel: "linear" } : {};
    const model = await fit({ x: [-2, 2], label: [0, 1] }, params, algorithm);
    const [{ weights, bias }] = model.structure.machines;
    assertClose([...weights, bias], [0.5, 0], 1e-3);
    const { labels, probabilities } = await model.predict(await gp.table({ x: [-0.01, 0.01] }));
    assert.deepEqual([...labels], [0, 1]);
    assert.ok(probabilities[0] > 0.5 && probabilities[3] > 0.5);
  });
}

test("every solution meets the KKT conditions, with shrinking or without", async () => {
  for (let seed = 1; seed <= 8; seed++) {
    const columns = cloudColumns({ rows: 600, columns: 3, classes: 2, seed });
    const params = { kernel: ["rbf", "linear"][seed % 2], C: seed, shrinking: seed > 2 };
    const [{ betas, decisions }] = (await fit(columns, params)).structure.machines;
    assertClose(
      betas.reduce((a, b) => a + b),
      0,
      1e-9,
    );
    betas.forEach((beta, row) => {
      const sign = 2 * columns.label[row] - 1;
      const [alpha, margin] = [sign * beta, sign * decisions[row]];
      assert.ok(alpha >= 0 && alpha <= seed);
      assert.ok((alpha === seed || margin > 1 - 1e-3) && (alpha === 0 || margin < 1 + 1e-3));
    });
  }
});

test("each pair update raises the dual objective, and the last state is the model", async () => {
  const columns = cloudColumns({ rows: 30, columns: 2, classes: 2 });
  const model = await fit(columns, {});
  let before = 0;
  for (const { objective, slopeGap, curvature, amount } of detailsOf(model, "svm.update")) {
    assertClose(objective - before, amount * slopeGap - (curvature * amount ** 2) / 2, 1e-9);
    assert.ok(objective > before);
    before = objective;
  }
  const view = { x: [-3, 3], y: [-3, 3], width: 90, height: 9, indexes: [0] };
  const signalsAt = async (step) => (await (await model.asOf(step)).signals(view)).values;
  assert.deepEqual(await signalsAt(model.steps.length - 1), (await model.signals(view)).values);
  assert.notDeepEqual(await signalsAt(0), (await model.signals(view)).values);
});

test("large unscaled values end, and the note suggests scaling", async () => {
  const model = await fit(
    { x: [1000, 2000, 3000, 4000], label: [0, 1, 0, 1] },
    { kernel: "linear" },
  );
  assert.ok(model.notes.some(({ message }) => message.includes("Scaling")));
});

test("targets within ε of a constant need no support vector", async () => {
  const table = await gp.table({ x: [1, 2, 3], y: [0.5, 0.55, 0.6] });
  const model = await gp.fitRegressor("svm", table, { target: "y", params: { epsilon: 0.1 } });
  assertClose((await model.predict(table)).values, [0.55, 0.55, 0.55], 1e-12);
  assert.deepEqual(codesOf(model.notes), ["no-support-vectors"]);
});

test("a constant column, once scaled, has no say whatever its value", async () => {
  const columns = { x: [1, 2, 3, 5, 6, 8, 9], label: [..."aabbbaa"] };
  for (const scale of ["standard", "min-max"]) {
    const [small, large] = await Promise.all(
      [0, 900].map(async (constant) => {
        const table = await gp.table({ ...columns, still: columns.x.map(() => constant) });
        const options = { target: "label", features: ["x", "still"], scale };
        return (await (await gp.fitClassifier("svm", table, options)).predict(table)).probabilities;
      }),
    );
    assertClose(large, small, 1e-9, scale);
  }
});

test("the default gamma is not flattened by one column's offset", async () => {
  const { f0, f1, label } = cloudColumns({ rows: 90, columns: 2, spread: 4 });
  const rightWith = async (offset) => {
    const columns = { f0: f0.map((value) => value + offset), f1, label };
    const model = await fit(columns, {});
    return [await rightCount(model, await gp.table(columns), "label"), codesOf(model.notes)];
  };
  const [[plain], [moved, notes]] = [await rightWith(0), await rightWith(2000)];
  assert.ok(Math.abs(plain - moved) <= 2 && notes.includes("offsets-ignored"));
});
