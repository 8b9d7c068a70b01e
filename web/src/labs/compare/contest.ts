import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { least } from "d3-array";
import type { CallOptions, Evaluation, PairedTest, Problem } from "goldpan";

import { library } from "../../base/library.js";
import { PAUSE_MILLISECONDS, problemOf, Task, type TaskStatus } from "../../base/task.js";
import type { Judging } from "../../state/scoring.js";
import type { Setup } from "../../state/state.js";
import type { Store } from "../../state/store.js";
import { decidedBy, type Fit, fitModel } from "../predict/fit.js";
import { paintModel, type Picture, resolutionFor } from "../predict/picture.js";
import { PixelBudget } from "../predict/pixel-budget.js";
import { examine, type Examined, judge, type Verdict } from "../scores/verdicts.js";
import { keyOf as keyOfJob } from "../table/job.js";
import { sharesFrame } from "../table/scene.js";
import type { Exam } from "../table/scoring-settings.js";
import type { Workbench } from "../table/workbench.js";

const PICTURE_AREA = { width: 240, height: 180 };
const FEWEST_PIXELS = 8000;

/** A tree that may not split answers with the mean. */
const BASELINES: Record<"classify" | "regress", Setup> = {
  classify: { algorithm: "majority", params: {} },
  regress: { algorithm: "cart", params: { minSamplesSplit: 1e9 } },
};

/** The user's models, and last the baseline. */
interface Round {
  exams: Exam[];
  judging: Judging;
}

export type Standing = { round: Round } & (
  { verdict: Verdict; picture: Picture } | { problem: Problem }
);

export interface Outcome {
  best: number | undefined;
  /** Each model against the best. */
  tests: (PairedTest | undefined)[];
}

/** Tested, and fitted to every row for its picture. */
type Entrant = Examined & { fit: Fit };

async function prepare(exam: Exam, options: CallOptions): Promise<Entrant> {
  const [examined, fit] = await Promise.all([
    examine(exam, options),
    fitModel(exam.job, { signal: options.signal }),
  ]);
  return { ...examined, fit };
}

/** Without the seed, so that a result stands in while another seed's is on its way. */
function keyOf({ job }: Exam): string {
  return keyOfJob({ ...job, seed: 0 });
}

/** Without costs, the total cost is the number of mistakes. */
function lossIn(report: Evaluation): number {
  return "classes" in report ? report.totalCost : report.rmse;
}

/** The work behind Compare. Each model's standing appears as soon as it is known. */
export class Contest {
  readonly tasks: TaskStatus[];
  readonly round: ReadonlySignal<Round | undefined>;
  /** By place in the round. One from an earlier round stands in until its successor comes. */
  readonly standings: ReadonlySignal<(Standing | undefined)[]>;
  readonly outcome: ReadonlySignal<Outcome | undefined>;
  readonly selected: ReadonlySignal<number>;
  private readonly published = signal<ReadonlyMap<string, Standing>>(new Map());
  /** What does not depend on the threshold or the costs, for as long as the rows and folds stay the same. */
  private readonly known: ReadonlySignal<Map<string, Entrant>>;

  constructor(store: Store, workbench: Workbench) {
    const [lab, task, rivals, judging] = [
      store.field("lab"),
      store.field("task"),
      store.field("rivals"),
      store.field("judging"),
    ];
    const examOf = (setup: Setup): Exam | undefined => {
      const job = lab.value === "compare" ? workbench.jobOf(setup) : undefined;
      return job && workbench.examOf(job);
    };
    this.known = computed(() => {
      examOf(BASELINES[task.value]);
      return new Map<string, Entrant>();
    });
    this.round = computed(() => {
      const baseline = examOf(BASELINES[task.value]);
      if (!baseline) return undefined;
      const exams = rivals.value[task.value].flatMap((setup) => examOf(setup) ?? []);
      return {
        exams: [...exams, { ...baseline, job: { ...baseline.job, balance: undefined } }],
        judging: judging.value,
      };
    });
    this.selected = computed(() =>
      Math.min(store.state.picked, (this.round.value?.exams.length ?? 1) - 1),
    );
    const running = new Task(
      () => this.round.value,
      (round, options) => this.run(round, options),
      PAUSE_MILLISECONDS,
    );
    this.tasks = [running];
    this.outcome = running.current;
    this.standings = computed(() => {
      const round = this.round.value;
      return (round?.exams ?? []).map((exam) => {
        const standing = this.published.value.get(keyOf(exam));
        const isOnItsWay =
          standing &&
          running.isBusy.value &&
          sharesFrame(standing.round.exams[0].job.scene, exam.job.scene);
        return standing?.round === round || isOnItsWay ? standing : undefined;
      });
    });
  }

  private async run(
    round: Round,
    { signal: stop, onProgress }: Required<CallOptions>,
  ): Promise<Outcome> {
    const { exams } = round;
    const [keys, known] = [exams.map(keyOf), this.known.peek()];
    for (const key of known.keys()) if (!keys.includes(key)) known.delete(key);
    const shares = exams.map(() => 0);
    const standings: Standing[] = [];
    const enter = async (exam: Exam, place: number): Promise<void> => {
      const advance = (share: number): void => {
        shares[place] = share;
        onProgress(shares.reduce((total, each) => total + each) / exams.length);
      };
      standings[place] = await this.stand(exam, round, known, {
        signal: stop,
        onProgress: advance,
      });
      stop.throwIfAborted();
      advance(1);
      const kept = [...this.published.peek()].filter(([key]) => keys.includes(key));
      this.published.value = new Map([...kept, [keys[place], standings[place]]]);
    };
    // One model's folds keep every worker busy. With no folds, the models themselves must.
    if (["holdout", "test-table"].includes(exams[0].testing.method))
      await Promise.all(exams.map(enter));
    else
      for (const place of [exams.length - 1, ...exams.slice(1).keys()])
        await enter(exams[place], place);

    const reports = standings.map((standing) =>
      "verdict" in standing ? standing.verdict.report : undefined,
    );
    const best = least(reports.keys(), (place) => reports[place] && lossIn(reports[place]));
    const [gp, leader] = [await library(), best === undefined ? undefined : reports[best]];
    const tests = reports.map(async (report) =>
      report && leader && report !== leader
        ? gp.pairedTest(report, leader, { signal: stop })
        : undefined,
    );
    return { best, tests: await Promise.all(tests) };
  }

  /** One model's failure leaves the others standing. */
  private async stand(
    exam: Exam,
    round: Round,
    known: Map<string, Entrant>,
    options: CallOptions,
  ): Promise<Standing> {
    const [key, quiet] = [keyOf(exam), { signal: options.signal }];
    try {
      const entrant = known.get(key) ?? (await prepare(exam, options));
      known.set(key, entrant);
      // The baseline is the best answer that looks at no feature.
      const isBaseline = exam === round.exams.at(-1);
      const judging: Judging = isBaseline
        ? { ...round.judging, decide: round.judging.costs ? "least-cost" : "likeliest" }
        : round.judging;
      const fit = await decidedBy(entrant.fit, judging);
      const size = resolutionFor(
        PICTURE_AREA,
        Math.max(FEWEST_PIXELS, new PixelBudget().sharp(fit) / 4),
      );
      const picture = exam.job.scene.form === "errors" ? {} : await paintModel(fit, size, quiet);
      return {
        round,
        picture,
        verdict: await judge({ ...entrant, judging }, quiet),
      };
    } catch (thrown) {
      return { round, problem: problemOf(thrown) };
    }
  }
}
