import { computed, type ReadonlySignal } from "@preact/signals";

import type { Tab } from "../../app/app.js";
import { PAUSE_MILLISECONDS, Task, type TaskStatus } from "../../base/task.js";
import { type ScoreView, scoreViewsFor } from "../../state/score-views.js";
import type { Store } from "../../state/store.js";
import type { Exam } from "../table/scoring-settings.js";
import type { Workbench } from "../table/workbench.js";
import { byHandTask } from "./by-hand.js";
import { studyTask } from "./studies/study.js";
import { examine, judge, type Verdict } from "./verdicts.js";

/** The work behind the Scores tab of Classify and Regress, which waits until that is open. */
export class Scorer {
  readonly tasks: TaskStatus[];
  /** Undefined while another tab is open. */
  readonly view: ReadonlySignal<ScoreView | undefined>;
  readonly exam: ReadonlySignal<Exam | undefined>;
  /** It may be of an earlier input, while `isStale`. */
  readonly verdict: ReadonlySignal<Verdict | undefined>;
  readonly isStale: ReadonlySignal<boolean>;
  readonly study: ReturnType<typeof studyTask>;
  readonly byHand: ReturnType<typeof byHandTask>;

  constructor(
    store: Store,
    workbench: Workbench,
    tab: ReadonlySignal<Tab | undefined>,
    hasOtherWork: ReadonlySignal<boolean>,
  ) {
    const judging = store.field("judging");
    this.view = computed(() => {
      const { lab, view } = store.state;
      if ((lab !== "classify" && lab !== "regress") || hasOtherWork.value) return undefined;
      const named = scoreViewsFor(lab === "regress").find((each) => each === view);
      return tab.value === "scores" ? (named ?? "measures") : tab.value ? undefined : named;
    });
    const isTested = computed(
      () => this.view.value !== undefined && !this.view.value.startsWith("by-hand"),
    );
    this.exam = computed(() => {
      const job = workbench.untracedJob.value;
      return isTested.value && job ? workbench.examOf(job) : undefined;
    });
    const examining = new Task(() => this.exam.value, examine, PAUSE_MILLISECONDS);
    const deciding = new Task(
      () => examining.current.value && { ...examining.current.value, judging: judging.value },
      judge,
    );
    this.isStale = computed(() => examining.isBusy.value || deciding.isBusy.value);
    this.verdict = computed(() => {
      const verdict = this.isStale.value ? deciding.latest.value : deciding.current.value;
      return verdict?.exam.job.lab === this.exam.value?.job.lab ? verdict : undefined;
    });
    this.study = studyTask(
      store,
      computed(() => (this.view.value === "tuning" ? this.exam.value : undefined)),
    );
    this.byHand = byHandTask(store, this.view);
    this.tasks = [examining, deciding, this.study, this.byHand];
  }
}
