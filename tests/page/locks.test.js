import assert from "node:assert/strict";
import { test } from "node:test";

import { entriesOf, openLink } from "../../web/src/state/link.js";
import { breaksLock } from "../../web/src/state/parts.js";

globalThis.navigator ??= { language: "en" };

const under = (keys) => openLink(entriesOf(`data=moons&algorithm=knn&nNeighbors=25&${keys}`)).state;
const knn = (params) => ({ classify: { algorithm: "knn", params } });
const cart = { classify: { algorithm: "cart", params: {} } };
const wine = { data: { kind: "built-in", id: "wine" } };

test("what is locked or hidden cannot be changed from any control, and the rest can", () => {
  for (const [keys, patch, isRefused] of [
    ["lock=nNeighbors", knn({ nNeighbors: 3 }), true],
    ["lock=nNeighbors", knn({ nNeighbors: 25, weights: "distance" }), false],
    ["lock=nNeighbors", cart, true],
    ["hide=parameters", knn({ nNeighbors: 3 }), true],
    ["lock=algorithm", wine, false],
    ["lock=algorithm", { ...wine, ...cart }, true],
    ["lock=data", { data: { ...under("").data, noise: 1 } }, true],
  ])
    assert.equal(breaksLock(under(keys), patch), isRefused, `${keys} ${JSON.stringify(patch)}`);
});
