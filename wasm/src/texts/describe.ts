import type { ErrorDetails, NoteDetails, NoteEvent, Problem } from "../events.js";
import { callErrorTexts } from "./call-errors.js";
import { fileErrorTexts } from "./file-errors.js";
import type { EventTexts, Language } from "./language.js";
import { networkErrorTexts } from "./network-errors.js";
import { noteTexts } from "./notes.js";

const errorTexts: EventTexts<ErrorDetails> = {
  ...callErrorTexts,
  ...fileErrorTexts,
  ...networkErrorTexts,
};

function describe<Details, Code extends keyof Details>(
  texts: EventTexts<Details>,
  { code, details }: { code: Code; details: Details[Code] },
  language: Language,
): string {
  return texts[code](details)[language];
}

export function describeProblem(problem: Problem, language: Language): string {
  return describe<ErrorDetails, Problem["code"]>(errorTexts, problem, language);
}

export function describeNote(note: NoteEvent, language: Language): string {
  return describe<NoteDetails, NoteEvent["code"]>(noteTexts, note, language);
}
