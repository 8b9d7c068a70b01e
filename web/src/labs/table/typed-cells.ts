import type { Column } from "goldpan";

import { findName, readNumber } from "../../state/link-values.js";

const GROUPED = /^[+-]?\d{1,3}(,\d{3})+(\.\d*)?$/;
const DATE = /^(\d{4})(?:\D(\d\d?)(?:\D(\d\d?)日?(?:\D?(\d\d?):(\d\d))?|月)?|年)?$/;

function readDate(text: string): number | undefined {
  const parts: (string | undefined)[] = DATE.exec(text)?.slice(1) ?? [];
  const [year, month = 1, day = 1, hour = 0, minute = 0] = parts.map((part) =>
    part === undefined ? part : Number(part),
  );
  if (year === undefined) return undefined;
  const date = new Date(Date.UTC(year, month - 1, day, hour, minute));
  return date.getUTCMonth() === month - 1 ? date.getTime() : undefined;
}

/** As people type it, with the column's own unit or without. Blank is missing, and a mistake is undefined. */
export function readCell(column: Column, typed: string): number | undefined {
  const text = typed.normalize("NFKC").trim();
  if (column.kind === "nominal") {
    const level = findName(column.levels, typed);
    return level === undefined ? (text === "" ? -1 : undefined) : column.levels.indexOf(level);
  }
  if (text === "" || text === "?") return NaN;
  if (column.mark === "date") return readDate(text);
  const digits = text
    .toLowerCase()
    .replace(column.unit?.toLowerCase() ?? "", "")
    .replace(/\s/g, "")
    .replace("。", ".");
  return readNumber(GROUPED.test(digits) ? digits.replaceAll(",", "") : digits.replace(",", "."));
}
