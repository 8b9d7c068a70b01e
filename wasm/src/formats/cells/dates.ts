export type DateOrder = "day-first" | "month-first";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

const TIME =
  /(?:T|,? )(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:Z|UTC|([+-])(\d\d):?(\d\d))?$/i;
const YEAR_FIRST = /^(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2}) ?日?$/;
const YEAR_LAST = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|(?<!\.)\d\d)$/;
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th)?[- ]([a-z]{3})[a-z]*\.?[- ,]+(\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3})[a-z]*\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})$/i;

type Day = readonly [year: string, month: string | number, day: string];

function monthOf(name: string): number {
  return MONTHS.indexOf(name.toLowerCase()) + 1;
}

function dayOf(text: string, order: DateOrder): Day | undefined {
  let match = YEAR_FIRST.exec(text);
  if (match) return [match[1], match[2], match[3]];
  match = DAY_THEN_NAME.exec(text);
  if (match) return [match[3], monthOf(match[2]), match[1]];
  match = NAME_THEN_DAY.exec(text);
  if (match) return [match[3], monthOf(match[1]), match[2]];
  match = YEAR_LAST.exec(text);
  if (!match) return undefined;
  return order === "day-first" ? [match[4], match[3], match[1]] : [match[4], match[1], match[3]];
}

function millisecondsOf(time: RegExpExecArray): number {
  const part = (index: number): number => Number(time.at(index) ?? 0);
  const half = time.at(4)?.toLowerCase();
  const hours = half === undefined ? part(1) : (part(1) % 12) + (half === "pm" ? 12 : 0);
  if (part(1) > 24 || part(2) > 59 || part(3) >= 61) return NaN;
  const zoneMinutes = (time.at(5) === "-" ? -1 : 1) * (part(6) * 60 + part(7));
  return ((hours * 60 + part(2) - zoneMinutes) * 60 + part(3)) * 1000;
}

/** Milliseconds since 1970, or NaN. With no zone it is UTC, so that it is the same everywhere. */
export function readDate(cell: string, order: DateOrder): number {
  if (cell.length > 40) return NaN;
  const text = cell.normalize("NFKC");
  const time = TIME.exec(text);
  const parts = dayOf(text.slice(0, time?.index), order);
  if (!parts) return NaN;
  const [shortYear, month, day] = parts.map(Number);
  // Two-digit years turn the century where spreadsheets do.
  const year = parts[0].length > 2 ? shortYear : shortYear + (shortYear < 30 ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return NaN;
  return date.getTime() + (time ? millisecondsOf(time) : 0);
}

export function looksLikeDate(cell: string): boolean {
  return [readDate(cell, "day-first"), readDate(cell, "month-first")].some(Number.isFinite);
}
