import { fail } from "../error.js";
import type { Frame } from "./cells/frame.js";
import { readPlainNumber } from "./cells/numbers.js";
import { checkSize, RowList } from "./cells/rows.js";
import { numberCell } from "./cells/stored.js";
import type { ReadTableOptions } from "./csv/options.js";

/** A label, then pairs to the line's end. The 05 of a time such as 10:05 is no value. */
const SPARSE_LINE =
  /^ *[+-]?[\d.,]+([ \t]+qid:\d+)?([ \t]+\d+:(?!0\d)[-+\d.e]+){2,}[ \t\r]*(#.*)?$/im;
const PAIR = /^(\d+):(.+)$/;

interface Example {
  line: number;
  label: number;
  indexes: number[];
  values: number[];
}

export function looksLikeLibsvm(text: string, name = ""): boolean {
  const opening = text.slice(0, 100_000).replace(/^#.*/gm, "").trimStart();
  const startsWithLabel = /^[+-]?[\d.,]+([ \t]+(qid|\d+):|[ \t\r]*$)/.test(
    opening.split("\n", 1)[0],
  );
  return startsWithLabel && (/\.(libsvm|svm|svmlight)$/i.test(name) || SPARSE_LINE.test(opening));
}

function exampleFrom([label, ...pairs]: readonly string[], line: number): Example {
  const numberIn = (text: string, word: string): number => {
    const value = readPlainNumber(text);
    return Number.isFinite(value) ? value : fail("libsvm-syntax", { line, word });
  };
  const example: Example = { line, label: numberIn(label, label), indexes: [], values: [] };
  for (const word of pairs.filter((pair) => !pair.startsWith("qid:"))) {
    const [, index, value] = PAIR.exec(word) ?? fail("libsvm-syntax", { line, word });
    if (Number(index) <= (example.indexes.at(-1) ?? -1)) fail("libsvm-syntax", { line, word });
    example.indexes.push(Number(index));
    example.values.push(numberIn(value, word));
  }
  return example;
}

/** The columns x1, x2 and so on, from x0 if the file counts from 0, and then the label. */
export function libsvmFrame(text: string, options: ReadTableOptions): Frame {
  const examples: Example[] = [];
  let [first, last] = [1, 0];
  for (const [index, line] of text.split("\n").entries()) {
    const words = line.replace(/#.*/, "").match(/\S+/g);
    if (!words) continue;
    const example = exampleFrom(words, index + 1);
    first = Math.min(first, example.indexes.at(0) ?? first);
    last = Math.max(last, example.indexes.at(-1) ?? last);
    checkSize(examples.push(example), last - first + 2);
  }
  const names = [...Array.from({ length: last - first + 1 }, (_, i) => `x${first + i}`), "label"];
  const list = new RowList();
  for (const { line, label, indexes, values } of examples) {
    const cells = new Array<string>(names.length).fill("0");
    indexes.forEach((index, i) => (cells[index - first] = numberCell(values[i], options)));
    cells[names.length - 1] = numberCell(label, options);
    list.add(line, cells);
  }
  return { names, body: list.finish() };
}
