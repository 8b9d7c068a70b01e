import { cross, sort } from "d3-array";
import type { Phrase } from "goldpan";

import { readNumber } from "../../state/link-values.js";
import type { State } from "../../state/state.js";
import { asFraction, formatNumber } from "../../texts/format.js";
import type { Expected, Question } from "./exercise.js";

/** "unread" is an answer that is not of the kind asked for. */
export type Mark = "right" | "wrong" | "blank" | "unread";

/** What working to three digits can cost over a few steps. */
const RELATIVE_SLACK = 0.005;

function markNumber(
  typed: string,
  { number, slack = 0 }: { number: number; slack?: number },
): Mark {
  const text = typed
    .normalize("NFKC")
    .replace(/\s|^[=≈]|bits?$|比特$/g, "")
    .replace(/[,。]/, ".");
  const [, root, digits, percent] = /^(√|sqrt)?\(?(.*?)\)?(%?)$/i.exec(text) as (
    string | undefined
  )[];
  const read = readNumber(digits ?? "");
  if (read === undefined) return "unread";
  const unit = percent ? 0.01 : 1;
  const gap = Math.abs((root ? Math.sqrt(read) : read) * unit - number);
  // It may be rounded to any place that keeps two digits.
  const [, whole = "", decimals = ""] = /^-?(\d*)\.?(\d*)$/.exec(root ? "" : (digits ?? "")) ?? [];
  const rounding =
    (whole + decimals).replace(/^0+/, "").length >= 2 ? 0.5 * unit * 10 ** -decimals.length : 0;
  return gap <= Math.max(rounding, slack, RELATIVE_SLACK * Math.abs(number)) + 1e-12
    ? "right"
    : "wrong";
}

/** No problem has over nine rows to list, so "145" is three of them. */
function rowsIn(typed: string): number[] {
  const spelt = typed
    .normalize("NFKC")
    .replace(/(\d) *[-–~] *(\d)/g, (_, from: string, to: string) =>
      "0123456789".slice(Number(from), Number(to) + 1),
    );
  return [...new Set(spelt.match(/\d/g))].map((digit) => Number(digit) - 1);
}

export function markOf(expected: Expected, typed = ""): Mark {
  if (typed.trim() === "") return "blank";
  if ("number" in expected) return markNumber(typed, expected);
  if ("options" in expected) return expected.right.includes(Number(typed)) ? "right" : "wrong";
  const given = rowsIn(typed);
  if (given.length === 0) return "unread";
  // "2-4" may be a range or a pair.
  const readings = [given, rowsIn(typed.replace(/[-–]/g, " "))];
  return cross(expected.rows, readings).some(
    ([rows, read]) => rows.length === read.length && rows.every((row) => read.includes(row)),
  )
    ? "right"
    : "wrong";
}

/** The step to show for a wrong answer: that of the first row that is out of place, if it has one. */
export function whereAstray(
  { expected, where, aboutRows }: Question,
  typed: string,
): Partial<State> {
  const [given, right] = [rowsIn(typed), "rows" in expected ? expected.rows[0] : []];
  return aboutRows?.find((_, row) => given.includes(row) !== right.includes(row)) ?? where;
}

/** For the answer key. */
export function answerTo(expected: Expected, t: (phrase: Phrase) => string): string {
  const or = t({ en: " or ", zh: " 或 " });
  if ("options" in expected)
    return expected.right.map((option) => t(expected.options[option])).join(or);
  if ("rows" in expected)
    return expected.rows
      .map(
        (rows) =>
          `{${sort(rows)
            .map((row) => row + 1)
            .join(", ")}}`,
      )
      .join(or);
  const number = Math.abs(expected.number) < 1e-9 ? 0 : expected.number;
  const [decimal, fraction] = [formatNumber(number), asFraction(number)];
  return fraction && Number(decimal) !== number ? `${fraction} ≈ ${decimal}` : decimal;
}
