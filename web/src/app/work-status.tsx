import { describeProblem } from "goldpan";
import type { JSX } from "preact";

import { renamed, type Namer } from "../datasets/names.js";
import { ui } from "../texts/ui.js";
import { useApp } from "./app.js";

/** Problems that may pass, unlike a bad parameter. */
const WORTH_RETRYING = ["cancelled", "worker-lost", "out-of-memory", "load-failed", "internal"];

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
      {WORTH_RETRYING.includes(problem.code) && <button onClick={retry}>{t(ui.retry)}</button>}
    </div>
  );
}
