import { sum } from "d3-array";
import type { NetworkNode, Phrase } from "goldpan";

import { readNumber } from "../../../state/link-values.js";
import { formatNumber } from "../../../texts/format.js";
import { withShares } from "./tables.js";
import { editTexts } from "./texts.js";

/** 0.25, 0,25, 1/4 or 25%. */
function readShare(text: string): number | undefined {
  const number = readNumber(text.replace(/[,。]/, ".").replace(/%$/, ""));
  return number !== undefined && text.endsWith("%")
    ? Number((number / 100).toPrecision(14))
    : number;
}

/** The numbers that each line ends with, so that a header and the parents' states may be copied too. */
function readLines(text: string): number[][] {
  const plain = text.normalize("NFKC").replace(/ +%/g, "%").trim();
  const separator = plain.includes(".") ? /[\s,;]+/ : /,?[\s;]+/;
  const cells = plain
    .split(/\s*[\r\n]+\s*/)
    .map((line) => line.split(separator).filter(Boolean).map(readShare));
  const lines = cells.map((line) =>
    line.slice(line.lastIndexOf(undefined) + 1).filter((cell) => cell !== undefined),
  );
  return lines.length > 1 && lines[0].length === 0 ? lines.slice(1) : lines;
}

/** The node's table with what was typed or pasted at one place, or else why it cannot take that. */
export function withTyped(
  { table, states: { length: width } }: NetworkNode,
  place: number,
  text: string,
): Float64Array | Phrase {
  const [firstRow, column] = [Math.floor(place / width), place % width];
  const lines = readLines(text);
  const roomBelow = table.length / width - firstRow;
  if (lines.length > roomBelow) return editTexts.tooManyRows(lines.length, roomBelow);
  const longest = Math.max(...lines.map(({ length }) => length));
  const filled = table.slice();
  for (const [index, shares] of lines.entries()) {
    const row = firstRow + index;
    if (shares.length > width - column)
      return editTexts.tooManyCells(shares.length, width - column);
    // A line that is shorter than the others has a mistyped cell, which looks like a label.
    if (shares.length < longest || longest === 0 || shares.some((share) => share < 0 || share > 1))
      return editTexts.notAShare(row + 1);
    const next = withShares(table.subarray(row * width, (row + 1) * width), column, shares);
    if (!next) return editTexts.badSum(row + 1, formatNumber(sum(shares)));
    filled.set(next, row * width);
  }
  return filled;
}
