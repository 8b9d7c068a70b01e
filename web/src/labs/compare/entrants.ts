import { algorithmTexts, parametersOf, parameterText, type Phrase } from "goldpan";

import { useApp } from "../../base/use-app.js";
import { writeParam } from "../../state/link-values.js";
import type { Verdict } from "../scores/verdicts.js";
import type { Job } from "../table/job.js";
import type { Standing } from "./contest.js";
import { compareTexts } from "./texts.js";

/** A model as the page shows it. */
export interface Row {
  place: number;
  name: string;
  /** The parameters that are not as usual. */
  settings: string;
  /** The colours after the classes' own; -1 for the baseline. */
  swatch: number;
  standing: Standing | undefined;
  verdict: Verdict | undefined;
  isStale: boolean;
}

function settingsOf({ algorithm, lab, params }: Job, t: (phrase: Phrase) => string): string {
  const changed = parametersOf(algorithm, lab, params).filter(
    ({ applies, value, default: usual }) => applies && writeParam(value) !== writeParam(usual),
  );
  const written = changed.map(({ owner, info, value }) => {
    const text = parameterText(owner, info.name);
    const shown = writeParam(value);
    const name =
      info.kind === "learner"
        ? algorithmTexts[shown as Job["algorithm"]].name
        : value === null
          ? text.none
          : text.choices?.[shown];
    return `${t(text.label)} ${name ? t(name) : typeof value === "boolean" ? (value ? "✓" : "✗") : shown}`;
  });
  return written.join("; ");
}

export function useRows(): Row[] {
  const { contest, t } = useApp();
  const round = contest.round.value;
  return (round?.exams ?? []).map(({ job }, place, { length }) => {
    const [standing, isBaseline] = [contest.standings.value[place], place === length - 1];
    return {
      place,
      name: t(
        isBaseline
          ? compareTexts.baselines[
              job.lab === "regress" ? "regress" : round?.judging.costs ? "costs" : "classify"
            ]
          : algorithmTexts[job.algorithm].name,
      ),
      settings: isBaseline ? "" : settingsOf(job, t),
      swatch: isBaseline ? -1 : place + (job.scene.classes?.levels.length ?? 2),
      standing,
      verdict: standing && "verdict" in standing ? standing.verdict : undefined,
      isStale: standing?.round !== round,
    };
  });
}
