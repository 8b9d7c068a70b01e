// The part of the state that says which lesson or exercises are open, and how far the student is.

export const EXERCISE_KINDS = [
  "split",
  "naive-bayes",
  "knn",
  "network",
  "adaboost",
  "roc",
  "k-means",
  "merge",
  "dbscan",
] as const;
export type ExerciseKind = (typeof EXERCISE_KINDS)[number];

export const MOST_LESSON_CHARACTERS = 200_000;
/** With it, all of a student's answers fit in what a SCORM system keeps. */
export const LONGEST_ANSWER = 40;

export interface OwnLesson {
  kind: "own";
  name: string;
  text: string;
}

export interface Progress {
  /** The passages that were opened, from 0. */
  seen: number[];
  /** As typed, for each exercise that was checked. */
  answers: Partial<Record<ExerciseKind, string[]>>;
}

export interface Course extends Progress {
  /** A built-in lesson's id. With no lesson and no exercises, the index shows. */
  lesson: string | OwnLesson | null;
  exercises: ExerciseKind[];
  /** The passage or the exercise on show, from 0. */
  place: number;
  /** What the exercises are drawn from. */
  student: string;
  /** As typed, checked or not. */
  drafts: Progress["answers"];
}

export const NO_PROGRESS: Pick<Course, keyof Progress | "drafts"> = {
  seen: [],
  answers: {},
  drafts: {},
};
/** The index, with the answers kept. */
export const CLOSED: Partial<Course> = { lesson: null, exercises: [], place: 0, seen: [] };
export const OPENING_COURSE: Course = {
  lesson: null,
  exercises: [],
  place: 0,
  student: "",
  ...NO_PROGRESS,
};

/** `to`, with the same student's answers to the exercises that it has none for. */
export function withAnswersOf(from: Course, to: Course): Course {
  if (from.student !== to.student) return to;
  const [answers, drafts] = [
    { ...from.answers, ...to.answers },
    { ...from.drafts, ...to.drafts },
  ];
  return { ...to, answers, drafts };
}

/** A Markdown file that holds only a table is no lesson. */
export function looksLikeLesson(name: string, opening: string): boolean {
  return (
    /^ *```+ *(lab|csv)\s*$/im.test(opening) ||
    (/\.(md|markdown)$/i.test(name) && /^## /m.test(opening) && !/^ *\|/m.test(opening))
  );
}
