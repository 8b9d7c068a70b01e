import { max, range } from "d3-array";
import type { CallOptions, Goldpan, Phrase } from "goldpan";

import { type Passage, passagesOf, type Solution } from "../../export/solution/solution.js";
import type { ExerciseKind } from "../../state/course.js";
import { exerciseFor } from "./exercises.js";
import { answerTo } from "./marking.js";
import { exerciseTexts as texts } from "./texts.js";

export const MOST_SHEETS = 300;
const BLANK = "＿＿＿＿＿";

/** One small number is a count. Of a pasted roster it takes the longest numbers, and with none, the names. */
export function studentsIn(typed: string): string[] {
  const text = typed.normalize("NFKC").trim();
  if (/^[1-9]\d{0,2}$/.test(text)) return range(1, Number(text) + 1).map(String);
  const ids = text.split(/[\s,;、]+/).filter((word) => /\d/.test(word) && /^[\w./-]+$/.test(word));
  const longest = max(ids, (id) => id.length) ?? 0;
  const entries =
    ids.length > 0
      ? ids.filter((id) => longest <= 3 || id.length > 3)
      : text.split(/[\n,;、]/).map((name) => name.trim());
  return [...new Set(entries.filter(Boolean))];
}

/** A sheet for each student, and then the key to them all. */
export async function sheetsFor(
  gp: Goldpan,
  { kinds, students }: { kinds: readonly ExerciseKind[]; students: readonly string[] },
  t: (phrase: Phrase) => string,
  { signal }: CallOptions = {},
): Promise<Solution> {
  const sheets: Solution["sections"] = [];
  const keys: Solution["sections"] = [];
  for (const student of students) {
    if (signal?.aborted) break;
    const exercises = await Promise.all(kinds.map((kind) => exerciseFor(gp, kind, student)));
    const headings = kinds.map((kind, place) => `${place + 1}. ${t(texts.kinds[kind])}`);
    sheets.push({
      heading: t(texts.sheetOf(student)),
      passages: [{ text: `${t(texts.name)} ${BLANK}${BLANK}` }],
      startsPage: true,
    });
    exercises.forEach(({ statement, questions }, place) => {
      const blanks: Passage = { working: questions.map(({ label }) => `${t(label)}  ${BLANK}`) };
      sheets.push({
        heading: headings[place],
        passages: [...statement.flatMap((block) => passagesOf(block, t)), blanks],
      });
    });
    const lines = exercises.map(({ questions }, place) => ({
      cells: [headings[place], questions.map(({ expected }) => answerTo(expected, t)).join(";  ")],
    }));
    keys.push({
      heading: t(texts.sheetOf(student)),
      passages: [{ grid: { head: [t(texts.title), t(texts.key)], lines, textColumns: 2 } }],
    });
  }
  return {
    title: t(texts.title),
    sections: [...sheets, { heading: t(texts.key), passages: [], startsPage: true }, ...keys],
  };
}
