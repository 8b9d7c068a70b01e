import { describeProblem } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../base/use-app.js";
import { type Namer, renamed } from "../datasets/names.js";
import { formatCount } from "../texts/format.js";
import { ui } from "../texts/ui.js";

/** Problems that may pass, unlike a bad parameter. */
const WORTH_RETRYING = ["cancelled", "worker-lost", "out-of-memory", "load-failed", "internal"];

const SOLVED_BY_SAMPLING = ["matrixRows", "pairedRows"];
const SAMPLE_SIZE = 5000;

/** Over the picture: long work's progress, or why there is no result. */
export function WorkStatus({ nameOf }: { nameOf: Namer }): JSX.Element | null {
  const app = useApp();
  const { t, tasks, opener, language } = app;
  if (app.isBusy.value) {
    const progress = tasks.map((task) => task.progress.value).find((value) => value !== undefined);
    const cancel = (): void => {
      if (opener.isOpening) opener.drop();
      else for (const task of tasks) task.cancel();
    };
    return (
      <div key="busy" class="work-status busy">
        <progress aria-label={t(ui.working)} {...(progress !== undefined && { value: progress })} />
        <button onClick={cancel}>{t(ui.cancel)}</button>
      </div>
    );
  }
  const problem = tasks.map((task) => task.problem.value).find(Boolean);
  if (!problem) return null;
  const retry = (): void => {
    for (const task of tasks) task.retry();
  };
  return (
    <div key="problem" class="work-status" role="alert">
      <p>{describeProblem(renamed(problem, nameOf), language.value)}</p>
      {problem.code === "too-large" && SOLVED_BY_SAMPLING.includes(problem.details.limit) && (
        <button onClick={() => void app.workbench.takeSample(SAMPLE_SIZE)}>
          {t(ui.sample(formatCount(SAMPLE_SIZE)))}
        </button>
      )}
      {app.bayes.mayEstimate.value && (
        <button onClick={() => app.store.edit({ approximate: true })}>{t(ui.estimate)}</button>
      )}
      {WORTH_RETRYING.includes(problem.code) && <button onClick={retry}>{t(ui.retry)}</button>}
    </div>
  );
}
