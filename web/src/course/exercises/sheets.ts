import type { CallOptions, Goldpan, Phrase } from "goldpan";

import { type Passage, passagesOf, type Solution } from "../../export/solution/solution.js";
import type { ExerciseKind } from "../../state/course.js";
import { exerciseFor } from "./exercises.js";
import { answerTo } from "./marking.js";
import { exerciseTexts as texts } from "./texts.js";

export const MOST_SHEETS = 300;
const BLANK = "＿＿＿＿＿";

export interface SheetOrder {
  kinds: readonly ExerciseKind[];
  students: readonly string[];
  /** The key is a file of its own, so that the sheets can be posted as they are. */
  isKey: boolean;
}

/** A sheet for each student, or the key to them all. */
export async function sheetsFor(
  gp: Goldpan,
  { kinds, students, isKey }: SheetOrder,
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
        // A page that comes loose still says whose it is.
        heading: `${headings[place]} · ${student}`,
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
  return isKey
    ? { title: t(texts.key), sections: keys }
    : { title: t(texts.title), sections: sheets };
}
