export type DecimalMark = "." | ",";

/** A cell that reads as a number, before it is known which mark is the decimal one. */
export interface NumberParts {
  /** With its sign, marks and exponent. */
  digits: string;
  unit: string;
}

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const DRESSED =
  /^([+-]?)([$€£¥]?) ?([+-]?)([.,]?\d(?:[\d.,]|[ '’](?=\d{3}))*(?:e[+-]?\d+)?) ?([%‰$€£¥]|°?\p{L}{1,3})?$/iu;
const STYLES: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?([1-9]\d{0,2}(,\d{2,3})*,\d{3}|\d*)(\.\d*)?(e[+-]?\d+)?$/i,
  ",": /^[+-]?([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d*)?(e[+-]?\d+)?$/i,
};

/** These make a number a name: class 1, the 2nd. */
const LABEL_SUFFIX = /(st|nd|rd|th|[班级组类号等区型期月])$/i;
const MEASURE = /^(\p{Sc}?(k|m|bn|万|亿)?|[%‰]|[kcm]?[gm]|m?[sl]|min|h)$/iu;

/** Whether a unit, or none, is surely a quantity's, and no part of a code such as 2C. */
export function isMeasure(unit: string): boolean {
  return MEASURE.test(unit);
}

/** Such as an identity card's number, whose last digits a double would lose. */
function isLongCode(cell: string): boolean {
  return /^\d{16,}$/.test(cell) && !Number.isSafeInteger(Number(cell));
}

const CODE_NAME =
  /(^|[^a-z])(id|no|zip|phone|account|sku)([^a-z]|$)|code|number|[号码]$|邮编|电话/i;

/** Whether a number would lose some of its digits. Zeros in front of a measurement are only padding. */
export function isCode(cell: string, column: string): boolean {
  return (
    isLongCode(cell) || (/^0\d+$/.test(cell) && CODE_NAME.test(column.replace(/Id\b|ID\b/, " id")))
  );
}

/** A double holds so many digits exactly, and so does their power of ten: one division rounds rightly. */
const MOST_EXACT_DIGITS = 15;
const [ZERO, POINT, MINUS] = Array.from("0.-", (character) => character.charCodeAt(0));

function readLongNumber(cell: string): number {
  return PLAIN.test(cell) ? Number(cell) : NaN;
}

/** NaN for anything else, such as the 0x1F that Number would take. Short decimals go a quicker way. */
export function readPlainNumber(cell: string): number {
  if (cell.length > MOST_EXACT_DIGITS) return readLongNumber(cell);
  const start = cell.charCodeAt(0) === MINUS ? 1 : 0;
  let digits = 0;
  /** Zero until the point. */
  let scale = 0;
  for (let i = start; i < cell.length; i++) {
    const code = cell.charCodeAt(i);
    if (code >= ZERO && code <= ZERO + 9) {
      digits = 10 * digits + (code - ZERO);
      scale *= 10;
    } else if (code === POINT && scale === 0 && i > start) {
      scale = 1;
    } else {
      return readLongNumber(cell);
    }
  }
  return cell.length === start ? NaN : (start === 0 ? digits : -digits) / (scale || 1);
}

/** Takes 12 %, $1,200, 125K, (3.5), 1 234,5 and full-width digits. */
export function splitNumber(cell: string): NumberParts | undefined {
  if (PLAIN.test(cell)) return { digits: cell, unit: "" };
  if (cell.length > 40) return undefined;
  const text = cell
    .normalize("NFKC")
    .replace("−", "-")
    .replace(/^'/, "")
    .replace(/^\((.+)\)$/, "-$1");
  const match = DRESSED.exec(text);
  if (!match || LABEL_SUFFIX.test(text)) return undefined;
  const [, sign, currency, innerSign, body] = match;
  const digits = sign + innerSign + body.replace(/[ '’]/g, "");
  if (!fitsMark(digits, ".") && !fitsMark(digits, ",")) return undefined;
  return { digits, unit: currency + (match.at(5) ?? "") };
}

function fitsMark(digits: string, mark: DecimalMark): boolean {
  return STYLES[mark].test(digits);
}

/** The mark that these digits prove, if they fit only one: 1,5 does, and 1,500 does not. */
export function provenMark(digits: string): DecimalMark | undefined {
  const fitsPoint = fitsMark(digits, ".");
  if (fitsPoint === fitsMark(digits, ",")) return undefined;
  return fitsPoint ? "." : ",";
}

export function readDigits(digits: string, mark: DecimalMark): number {
  if (!fitsMark(digits, mark)) return NaN;
  return Number(
    mark === "." ? digits.replaceAll(",", "") : digits.replaceAll(".", "").replace(",", "."),
  );
}
