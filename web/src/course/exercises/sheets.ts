import type { CallOptions, Goldpan, Phrase } from "goldpan";

import { type Passage, passagesOf, type Solution } from "../../export/solution/solution.js";
import type { ExerciseKind } from "../../state/course.js";
import type { Exercise } from "./exercise.js";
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

type Sections = Solution["sections"];
type Translate = (phrase: Phrase) => string;
type Numbered = Exercise & { heading: string };

function sheetOf(student: string, exercises: Numbered[], t: Translate): Sections {
  const top = {
    heading: t(texts.sheetOf(student)),
    passages: [{ text: `${t(texts.name)} ${BLANK}${BLANK}` }],
    startsPage: true,
  };
  const problems = exercises.map(({ heading, statement, questions }) => {
    const blanks: Passage = { working: questions.map(({ label }) => `${t(label)}  ${BLANK}`) };
    return {
      // A page that comes loose still says whose it is.
      heading: `${heading} · ${student}`,
      passages: [...statement.flatMap((block) => passagesOf(block, t)), blanks],
    };
  });
  return [top, ...problems];
}

function keyOf(student: string, exercises: Numbered[], t: Translate): Sections {
  const lines = exercises.map(({ heading, questions }) => ({
    cells: [heading, questions.map(({ expected }) => answerTo(expected, t)).join(";  ")],
  }));
  const grid = { head: [t(texts.title), t(texts.key)], lines, textColumns: 2 };
  return [{ heading: t(texts.sheetOf(student)), passages: [{ grid }] }];
}

/** A sheet for each student, or the key to them all. */
export async function sheetsFor(
  gp: Goldpan,
  { kinds, students, isKey }: SheetOrder,
  t: Translate,
  { signal }: CallOptions = {},
): Promise<Solution> {
  const sections: Sections = [];
  for (const student of students) {
    if (signal?.aborted) break;
    const exercises = await Promise.all(
      kinds.map(async (kind, place) => ({
        ...(await exerciseFor(gp, kind, student)),
        heading: `${place + 1}. ${t(texts.kinds[kind])}`,
      })),
    );
    sections.push(...(isKey ? keyOf : sheetOf)(student, exercises, t));
  }
  return { title: t(isKey ? texts.key : texts.title), sections };
}
