import { limits } from "../generated/catalog.js";
import type { ErrorDetails, Problem } from "./events.js";
import { FILE_LIMITS } from "./formats/limits.js";
import { describeProblem } from "./texts/describe.js";
import type { Language } from "./texts/language.js";

/** Every failure. Programs should test `code`; `message` is for people. */
export class GoldpanError extends Error {
  override readonly name = "GoldpanError";
  readonly code: Problem["code"];

  constructor(
    readonly problem: Problem,
    language: Language = "en",
  ) {
    super(describeProblem(problem, language));
    this.code = problem.code;
  }
}

export function fail<Code extends keyof ErrorDetails>(
  code: Code,
  details: ErrorDetails[Code],
): never {
  throw new GoldpanError({ code, details } as Problem);
}

const LIMITS = { ...limits, ...FILE_LIMITS };

export type Limit = keyof typeof LIMITS;

export function checkLimit(limit: Limit, size: number): void {
  if (size > LIMITS[limit]) fail("too-large", { limit, size, most: LIMITS[limit] });
}

export function causeOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof GoldpanError) return thrown.problem;
  return { code: "internal", details: { cause: causeOf(thrown) } };
}
