import assert from "node:assert/strict";
import { test } from "node:test";

import { readLesson } from "../../web/src/course/lesson.js";

const textOf = (tokens) =>
  tokens
    .map(({ raw }) => raw)
    .join("")
    .trim();

test("a lesson is cut into passages, in two languages, and a passage keeps the last one's lab", () => {
  const text = [
    "# Near | 近邻",
    "## One",
    "```lab\nalgorithm = knn\n\nnNeighbors=1\n```",
    "```csv\na,b\n1,2\n```",
    "Look.\n<!-- zh -->\n请看。",
    "## P(a | b)",
    "Again.",
    "## Three",
    "```LAB\nhttps://example.org/#data=iris&step=2\n```",
  ].join("\n\n");
  for (const saved of [text, text.replaceAll("\n", "\r\n")]) {
    const { title, passages } = readLesson(saved, "mine.md");
    const [one, two, three] = passages;
    assert.deepEqual(title, { en: "Near", zh: "近邻" });
    assert.deepEqual(one.entries, [
      ["algorithm", "knn"],
      ["nNeighbors", "1"],
    ]);
    assert.deepEqual([textOf(one.prose.en), textOf(one.prose.zh)], ["Look.", "请看。"]);
    assert.deepEqual([two.heading.zh, two.entries, two.csv], ["P(a | b)", one.entries, "a,b\n1,2"]);
    assert.deepEqual(
      [three.entries, three.csv],
      [
        [
          ["data", "iris"],
          ["step", "2"],
        ],
        undefined,
      ],
    );
  }
});

test("front matter, small headings and Chinese emphasis are read as their writers mean them", () => {
  const text =
    "---\ntitle: Week 3\n---\n### A\n```lab\ndata=wine\n```\n**注意：**不要\n### B\n```lab\ndata=iris\n```\n";
  const { title, passages } = readLesson(text, "mine.qmd");
  assert.equal(title.en, "Week 3");
  assert.deepEqual(
    passages.map(({ entries }) => entries[0][1]),
    ["wine", "iris"],
  );
  assert.equal(passages[1].heading.en, "B");
  assert.equal(passages[0].prose.zh.at(-1).tokens[0].type, "strong");
});
