import { batch, computed, signal } from "@preact/signals";
import type { Phrase } from "goldpan";

import type { TaskStatus } from "../base/task.js";
import { BayesLab } from "../labs/bayes/bayes-lab.js";
import { ClusterLab } from "../labs/cluster/cluster-lab.js";
import { Contest } from "../labs/compare/contest.js";
import { CompletionLab } from "../labs/completion/completion-lab.js";
import { PredictLab } from "../labs/predict/predict-lab.js";
import { Scorer } from "../labs/scores/scorer.js";
import { Insights } from "../labs/table/data/insights.js";
import { Workbench } from "../labs/table/workbench.js";
import type { Opened } from "../state/link.js";
import { type Access, accessTo } from "../state/parts.js";
import type { State } from "../state/state.js";
import { Store } from "../state/store.js";
import { ui } from "../texts/ui.js";
import { FileOpener } from "./opening/file-opener.js";

export interface Notice {
  lines: Phrase[];
  actions?: { label: Phrase; run: () => void }[];
}

export type Tab =
  "setup" | "model" | "ask" | "steps" | "learn" | "scores" | "curves" | "folds" | "table";

/** One `<goldpan-lab>`: its state, and the work that follows from it. Components only draw this. */
export class App {
  readonly store: Store;
  readonly workbench: Workbench;
  readonly insights: Insights;
  readonly predict: PredictLab;
  readonly completion: CompletionLab;
  readonly cluster: ClusterLab;
  readonly bayes: BayesLab;
  readonly scorer: Scorer;
  readonly contest: Contest;
  readonly opener: FileOpener;

  readonly notice = signal<Notice>();
  /** Undefined until the user picks one. */
  readonly tab = signal<Tab>();
  /** The export whose dialog is open; empty for the first. */
  readonly exporting = signal<string>();
  readonly sharing = signal(false);
  /** What Share hides and locks, which outlasts its dialog. Until it is set, the state's own. */
  readonly restrictions = signal<Pick<State, "hide" | "lock">>();
  /** The lab within the lesson or the exercise on show, and that one's title. */
  readonly inner = signal<App>();
  readonly courseTitle = signal("Goldpan");
  /** How many components wait for something that is no task here. */
  readonly waitingCount = signal(0);
  private readonly hidden = computed(() => this.store.state.hide);
  private readonly locked = computed(() => this.store.state.lock);
  readonly language = computed(() => this.store.state.lang);
  readonly isProjected = computed(() => this.store.state.projector);
  readonly lab = computed(() => this.store.state.lab);
  readonly isBusy = computed(() => this.tasks.some((task) => task.isBusy.value));

  constructor(
    state: State,
    /** It is the whole of its page, which may be in a frame. */
    readonly isStandalone: boolean,
    readonly isScorm = false,
  ) {
    this.store = new Store(state, () => this.complain([ui.locked]));
    this.workbench = new Workbench(this.store);
    this.insights = new Insights(this.store, this.workbench, this.tab);
    this.completion = new CompletionLab(this.workbench);
    const isCompleting = computed(() => this.completion.images.value !== undefined);
    this.predict = new PredictLab(this.store, this.workbench, isCompleting);
    this.cluster = new ClusterLab(this.store, this.workbench, this.tab);
    this.bayes = new BayesLab(this.store, this.workbench);
    this.scorer = new Scorer(this.store, this.workbench, this.tab, isCompleting);
    this.contest = new Contest(this.store, this.workbench);
    this.opener = new FileOpener(this.store, this.workbench.plainScene, this.notice, this.tab);
  }

  /** The work behind the picture. That of the labs not on show is idle. */
  get tasks(): TaskStatus[] {
    const { opener, workbench, insights, predict, completion, cluster, bayes, scorer, contest } =
      this;
    return [
      opener,
      workbench,
      insights,
      predict,
      completion,
      cluster,
      bayes,
      scorer,
      contest,
    ].flatMap((part) => part.tasks);
  }

  /** Its result is final. A prediction is not even busy until its plot has been laid out. */
  get hasSettled(): boolean {
    const { workbench, predict, completion } = this;
    const job = workbench.job.value;
    const isPredicting =
      job && job.lab !== "cluster" && job.scene.target && !completion.images.value;
    const isUnplaced = isPredicting && job.scene.form !== "errors" && !predict.area.value;
    return !this.isBusy.value && !isUnplaced;
  }

  /** It is within someone else's page, whose scrolling it must leave alone. */
  get isEmbedded(): boolean {
    return !this.isStandalone || window !== top;
  }

  readonly accessTo = (part: string): Access =>
    accessTo(part, { hide: this.hidden.value, lock: this.locked.value });

  readonly t = (phrase: Phrase): string => phrase[this.language.value];

  start(): () => void {
    const stops = [...this.tasks, this.predict.asking.probing].map((task) => task.start());
    // Rows and nodes are renumbered by a change, and what was pointed at may be gone without a leave.
    stops.push(
      this.store.subscribe(() => {
        this.workbench.litRows.value = undefined;
        this.predict.forgetPointing();
        this.bayes.editor.refusal.value = undefined;
      }),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** What the page chose where the state left it open, for a link or a file that must not change. */
  choices(): Partial<State> {
    return { ...this.workbench.choices(), ...this.bayes.choices() };
  }

  open(opened: Opened): void {
    batch(() => {
      this.store.edit(opened.state);
      this.takeUp(opened);
    });
  }

  /** Does what a link asks beyond its state. A page that embeds the lab is trusted, as it could fetch any file itself. */
  readonly takeUp = ({ complaints, address, csv }: Opened, isTrusted = this.isEmbedded): void => {
    this.tab.value = undefined;
    this.complain(complaints);
    if (address) this.opener.openLinked(address, isTrusted);
    else if (csv)
      this.opener.reopen({ name: this.t(ui.givenName), source: csv, options: {}, isLinked: true });
    else this.opener.drop();
  };

  readonly complain = (lines: Phrase[]): void => {
    this.notice.value = lines.length > 0 ? { lines } : undefined;
  };
}
