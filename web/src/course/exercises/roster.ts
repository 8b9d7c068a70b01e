import { max, range } from "d3-array";

const MOST_IN_A_RANGE = 1000;

const isId = (word: string): boolean => /\d/.test(word) && /^[\w./-]+$/.test(word);
const isPhoneNumber = (word: string): boolean => /^1[3-9]\d{9}$/.test(word);

/** "1-30" or "2024001-2024030", keeping any leading zeros. */
function expanded(text: string): string[] | undefined {
  const [from, to] = /^(\d{1,15}) ?[-–~] ?(\d{1,15})$/.exec(text)?.slice(1) ?? [];
  if (!from) return undefined;
  const count = Number(to) - Number(from) + 1;
  return count > 0 && count <= MOST_IN_A_RANGE
    ? range(count).map((place) => String(Number(from) + place).padStart(from.length, "0"))
    : undefined;
}

/** A line of ids alone gives them all. One with a name too gives its longest, other than a phone number. */
function idsIn(line: string): string[] {
  const words = line.split(/[\s,;、]+/).filter(Boolean);
  const ids = words.filter(isId);
  if (ids.length === words.length) return ids;
  const likely = ids.some((id) => !isPhoneNumber(id) && id.length > 3)
    ? ids.filter((id) => !isPhoneNumber(id))
    : ids;
  return likely.filter((id) => id.length === max(likely, ({ length }) => length)).slice(0, 1);
}

/** One small number is a count. Of a pasted roster it takes the ids if most lines have one, and otherwise the names. */
export function studentsIn(typed: string): string[] {
  const text = typed.normalize("NFKC").trim();
  const listed = expanded(/^[1-9]\d{0,2}$/.test(text) ? `1-${text}` : text);
  if (listed) return listed;
  const lines = text.split("\n").filter((line) => line.trim());
  const found = lines.map(idsIn);
  if (2 * found.filter(({ length }) => length > 0).length >= lines.length) {
    const longest = max(found.flat(), ({ length }) => length) ?? 0;
    return [...new Set(found.flat().filter((id) => longest <= 3 || id.length > 3))];
  }
  // A line with a number among names is the class's title. Chinese names have no spaces within them.
  const names = lines
    .filter((line, place) => place > 0 || !/\d/.test(line))
    .flatMap((line) => line.split(/[,;、]|(?<=\p{sc=Han}{2})\s+(?=\p{sc=Han}{2})/u));
  return [...new Set(names.map((name) => name.trim()).filter(Boolean))];
}
