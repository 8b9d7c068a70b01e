// Every algorithm meets every real table. GOLDPAN_ROWS sets how many rows of each it gets.
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { corpusFile, corpusPath, hasCorpus, needsCorpus } from "../support/corpus.js";
import { assertSound, run } from "../support/entries.js";
import { gp } from "../support/library.js";

const size = Number(process.env.GOLDPAN_ROWS ?? 60);
const files = hasCorpus ? readdirSync(corpusPath("tables")) : ["the corpus"];

/** The last column that could be one, or else, for a class, the last that is no date or text. */
function targetIn({ columns }, task) {
  const suits = ({ kind, mark, values }) =>
    !mark && kind === (task === "regress" ? "numeric" : "nominal") && values.some((v) => v >= 0);
  return (
    columns.findLast(suits) ??
    (task === "regress" ? undefined : columns.findLast(({ mark }) => !mark))
  );
}

for (const file of files.filter((name) => name !== "expected.json")) {
  test(`every algorithm takes ${file}`, needsCorpus, async () => {
    const whole = await gp.readTable(corpusFile(`tables/${file}`), { name: file });
    // Each word of free text is a feature, so a row of it is far more work.
    const rows = whole.columns.some(({ mark }) => mark === "text") ? Math.ceil(size / 3) : size;
    const table = await gp.sample(whole, { size: Math.min(rows, whole.rowCount) });
    for (const { id, tasks } of gp.algorithms) {
      for (const task of tasks) {
        const target = targetIn(table, task)?.name;
        if (!target) continue;
        const features = table.columns.map(({ name }) => name).filter((name) => name !== target);
        await run(id, task, table, { target, features, scale: "standard" })
          .then((outcome) => assertSound(outcome, table))
          // A table of words has more features than a search for arcs takes, and is told so.
          .catch(
            (cause) =>
              cause.problem?.details.limit === "searchedColumns" ||
              Promise.reject(new Error(`${task} ${id}: ${cause.message}`, { cause })),
          );
      }
    }
  });
}
