// Each problem is solved again here, from its printed statement alone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { exerciseFor } from "../../web/src/course/exercises/exercises.js";
import { answerTo, markOf } from "../../web/src/course/exercises/marking.js";
import { studentsIn } from "../../web/src/course/exercises/roster.js";
import { sheetsFor } from "../../web/src/course/exercises/sheets.js";
import { EXERCISE_KINDS } from "../../web/src/state/course.js";
import { openingState } from "../../web/src/state/state.js";
import { Store } from "../../web/src/state/store.js";

// The built library, as here "goldpan" means its source, which has no module beside it.
const gp = await (await import("../../dist/lib/node/index.js")).load();

globalThis.navigator ??= { language: "en" };

const inEnglish = ({ en }) => en;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const mean = (numbers) => sum(numbers) / numbers.length;
const shareOf = (rows, holds) => mean(rows.map((row) => Number(holds(row))));
const isPositive = ({ y }) => y === "+";
const listed = (rows) => rows.map(({ id }) => id).join(", ");
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const leastBy = (things, cost) => things.toSorted((a, b) => cost(a) - cost(b))[0];

function entropy(rows) {
  const positive = shareOf(rows, isPositive);
  return sum([positive, 1 - positive].map((share) => share && -share * Math.log2(share)));
}

function rowsIn({ grid }) {
  return grid.head.slice(1).map((id, row) => ({
    id,
    ...Object.fromEntries(grid.lines.map(({ cells }) => [cells[0], cells[row + 1]])),
  }));
}

const SOLVERS = {
  split(text, rows) {
    const gains = ["A", "B", "C"].map(
      (name) =>
        entropy(rows) -
        mean(rows.map((row) => entropy(rows.filter((other) => other[name] === row[name])))),
    );
    return [entropy(rows), ...gains, gains.lastIndexOf(Math.max(...gains))];
  },
  "naive-bayes"(text, rows) {
    const [plus, minus] = ["+", "−"].map((sign) => {
      const own = rows.filter(({ y }) => y === sign);
      const factors = text
        .match(/[abc]\d/g)
        .map((level) => shareOf(own, (row) => row[level[0].toUpperCase()] === level));
      return factors.reduce((a, b) => a * b, own.length / rows.length);
    });
    return [shareOf(rows, isPositive), plus, minus, plus / (plus + minus)];
  },
  knn(text, rows) {
    const [, x, y] = /\((\d), (\d)\)/.exec(text);
    const away = ({ x1, x2 }) => apart({ x: x1, y: x2 }, { x, y });
    // Reversed, to take the other side of any tie than Goldpan does.
    const nearest = rows
      .toReversed()
      .sort((a, b) => away(a) - away(b))
      .slice(0, 3);
    return [listed(nearest), away(nearest[2]), shareOf(nearest, isPositive) > 0.5 ? 0 : 1];
  },
  network(text, lines) {
    const C = /You see C = (\d)/.exec(text)[1];
    const joint = (world) =>
      lines.reduce((product, line) => {
        const [[, node], ...given] = line.matchAll(/([ABC]) = (\d)/g);
        const chance = Number(line.split(" = ").at(-1));
        if (given.some(([, parent, state]) => world[parent] !== state)) return product;
        return product * (world[node] === "1" ? chance : 1 - chance);
      }, 1);
    const [one, zero] = ["1", "0"].map((A) => sum(["0", "1"].map((B) => joint({ A, B, C }))));
    return [one, zero, one / (one + zero)];
  },
  adaboost(text, rows) {
    const [, left, cut, right] = /says (.) where x ≤ ([\d.]+), and (.)/.exec(text);
    const error = shareOf(rows, ({ x, y }) => y !== (Number(x) <= cut ? left : right));
    const weights = [error, 1 - error].map((share) => 1 / (2 * share * rows.length));
    return [error, Math.log((1 - error) / error) / 2, ...weights];
  },
  roc(text, rows) {
    const cut = Number(/≥ (0\.\d+)/.exec(text)[1]);
    const sides = [rows.filter(isPositive), rows.filter((row) => !isPositive(row))];
    const auc = mean(sides[0].map(({ s }) => shareOf(sides[1], (other) => Number(s) > other.s)));
    return [...sides.map((own) => shareOf(own, ({ s }) => s >= cut)), auc];
  },
  "k-means"(text, rows) {
    const starts = [...text.matchAll(/row (\d)/g)].map(([, id]) => rows[id - 1]);
    const clusters = starts.map((start) =>
      rows.filter((row) => leastBy(starts, (each) => apart(each, row)) === start),
    );
    return [
      listed(clusters[0]),
      ...clusters.flatMap((own) =>
        ["x", "y"].map((side) => mean(own.map((row) => Number(row[side])))),
      ),
    ];
  },
  merge(text, rows) {
    const link = {
      single: (all) => Math.min(...all),
      complete: (all) => Math.max(...all),
      average: mean,
    }[/(\w+) linkage/.exec(text)[1]];
    const height = ([a, b]) =>
      link(a.flatMap((p) => b.map((q) => Math.abs(p.x - q.x) + Math.abs(p.y - q.y))));
    let clusters = rows.map((row) => [row]);
    return [1, 2, 3].flatMap(() => {
      const pair = leastBy(
        clusters.flatMap((a, i) => clusters.slice(0, i).map((b) => [a, b])).reverse(),
        height,
      );
      clusters = [...clusters.filter((each) => !pair.includes(each)), pair.flat()];
      return [listed(pair.flat()), height(pair)];
    });
  },
  dbscan(text, rows) {
    const near = (row) => rows.filter((other) => apart(row, other) <= 1.5);
    const isCore = (row) => near(row).length >= 3;
    const kindOf = (row) => (isCore(row) ? 0 : near(row).some(isCore) ? 1 : 2);
    return [0, 1, 2].map((kind) => listed(rows.filter((row) => kindOf(row) === kind)));
  },
};

for (const kind of EXERCISE_KINDS) {
  test(`${kind}: a solution on paper is right, and one that is off is wrong`, async () => {
    const statements = new Set();
    for (let student = 1; student <= 40; student++) {
      const { statement, questions } = await exerciseFor(gp, kind, String(student));
      statements.add(JSON.stringify(statement));
      const [{ text }, given] = statement;
      const answers = SOLVERS[kind](text.en, given.working ?? rowsIn(given));
      assert.equal(answers.length, questions.length);
      questions.forEach(({ label, expected }, place) => {
        const answer = answers[place];
        const typed = "number" in expected ? answer.toPrecision(3) : String(answer);
        assert.equal(markOf(expected, typed), "right", `${student}: ${label.en} is ${typed}`);
        if ("number" in expected)
          assert.equal(markOf(expected, (answer * 1.05 + 0.01).toFixed(4)), "wrong");
        if ("rows" in expected) assert.equal(markOf(expected, `${typed}, 9`), "wrong");
      });
    }
    assert.ok(statements.size >= 36, `only ${statements.size} different problems`);
  });
}

test("an answer may be written as students write it", () => {
  for (const typed of ["2/3", "0.67", ".667", "66.7%", "０．６７", "0,67", "≈ 0.6667", "4 / 6"])
    assert.equal(markOf({ number: 2 / 3 }, typed), "right", typed);
  for (const typed of ["0.7", "1", "0.65", "3/4"])
    assert.equal(markOf({ number: 2 / 3 }, typed), "wrong", typed);
  assert.equal(markOf({ number: Math.sqrt(5) }, "√5"), "right");
  assert.equal(markOf({ number: 1 }, "one"), "unread");
  const tied = {
    rows: [
      [0, 1, 2],
      [0, 1, 4],
    ],
  };
  for (const typed of ["1-3", "{5, 2, 1}", "1、2、5"])
    assert.equal(markOf(tied, typed), "right", typed);
  assert.equal(markOf(tied, "1 2"), "wrong");
  assert.equal(markOf({ rows: [[1, 3]] }, "2-4"), "right");
  assert.equal(answerTo(tied, inEnglish), "{1, 2, 3} or {1, 2, 5}");
});

test("a student number gives the same problem however it is typed", async () => {
  const [a, b] = await Promise.all(
    ["s2024", " Ｓ２０２４ "].map((id) => exerciseFor(gp, "roc", id)),
  );
  assert.deepEqual(a.statement, b.statement);
});

test("sheets are made for a count or a pasted list, and the key is a file of its own", async () => {
  assert.deepEqual(studentsIn("3"), ["1", "2", "3"]);
  assert.deepEqual(studentsIn("2401\t甲\n\n2402\t乙\n2401"), ["2401", "2402"]);
  for (const roster of ["序号 姓名 学号\n1 甲 2401\n2 甲 2402\n3 乙 2403", "2401, 2402\n2403"])
    assert.deepEqual(studentsIn(roster), ["2401", "2402", "2403"]);
  for (const [roster, students] of [
    ["008-010", ["008", "009", "010"]],
    ["Class 3\nRow A\nRow B\nRow C", ["Row A", "Row B", "Row C"]],
    ["2024001 甲 13800138000\n2024002 乙 13900139000", ["2024001", "2024002"]],
    ["2024级1班\n甲子 乙丑\n丙寅", ["甲子", "乙丑", "丙寅"]],
    ["1", ["1"]],
  ])
    assert.deepEqual(studentsIn(roster), students);
  assert.deepEqual(studentsIn("Row A\nRow B"), ["Row A", "Row B"]);
  const [sheets, key] = await Promise.all(
    [false, true].map((isKey) =>
      sheetsFor(gp, { kinds: ["roc"], students: ["a", "b"], isKey }, inEnglish),
    ),
  );
  const starts = sheets.sections.filter(({ startsPage }) => startsPage);
  for (const sections of [starts, key.sections])
    assert.deepEqual(
      sections.map(({ heading }) => heading),
      ["Exercises · a", "Exercises · b"],
    );
  assert.ok(!JSON.stringify(sheets).includes("Answer key"));
});

test("undo leaves a student's answers alone", () => {
  const store = new Store(openingState());
  store.edit({ seed: 2 });
  store.look({ course: { ...store.state.course, answers: { roc: ["0.5"] } } });
  store.undo();
  assert.deepEqual([store.state.seed, store.state.course.answers], [1, { roc: ["0.5"] }]);
});

test("a sheet that was printed with an earlier release still matches the page", async () => {
  for (const [kind, statement] of Object.entries(
    JSON.parse(readFileSync(new URL("../stored/sheet-1.json", import.meta.url))),
  ))
    assert.deepEqual((await exerciseFor(gp, kind, "1")).statement.slice(1), statement, kind);
});
