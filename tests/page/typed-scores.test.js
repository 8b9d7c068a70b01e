import assert from "node:assert/strict";
import { test } from "node:test";

import { readScores } from "../../web/src/labs/scores/by-hand.ts";

test("scores and labels read the same however they are typed or pasted", () => {
  for (const text of [
    "0.9 +\n0.25 -",
    "0.9,1\r\n\r\n0.25,0\r\n",
    "score\tclass\n0,9\tP\n0,25\tN",
    "0,9;yes\n0,25;No",
    "＋　０．９\n−　０．２５",
    "1 90% 是\n2 25% 否",
    "1 0.9\n0 0.25",
    "0.9，正例\n0.25，反例",
  ]) {
    assert.deepEqual(readScores(text), { scores: [0.9, 0.25], isPositive: [1, 0] }, text);
  }
});

test("a line that is not a score and a label is named", () => {
  assert.match(readScores("0.9 +\n\n0.8 maybe\n0.1 -").en, /^Line 3 /);
  assert.match(readScores("0.9 +\n0.8").en, /^Line 2 /);
  assert.match(readScores(" \n").en, /^Type a score/);
});
