import { computed, signal } from "@preact/signals";
import type { Phrase } from "goldpan";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { BayesLab } from "../labs/bayes/bayes-lab.js";
import { ClusterLab } from "../labs/cluster/cluster-lab.js";
import { Contest } from "../labs/compare/contest.js";
import { CompletionLab } from "../labs/completion/completion-lab.js";
import { PredictLab } from "../labs/predict/predict-lab.js";
import { Scorer } from "../labs/scores/scorer.js";
import { Insights } from "../labs/table/data/insights.js";
import { Workbench } from "../labs/table/workbench.js";
import type { Opened } from "../state/link.js";
import type { State } from "../state/state.js";
import { Store } from "../state/store.js";
import { FileOpener } from "./opening/file-opener.js";
import type { TaskStatus } from "./task.js";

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
  readonly language = computed(() => this.store.state.lang);
  readonly lab = computed(() => this.store.state.lab);
  readonly isBusy = computed(() => this.tasks.some((task) => task.isBusy.value));

  constructor(
    state: State,
    readonly isStandalone: boolean,
  ) {
    this.store = new Store(state);
    this.workbench = new Workbench(this.store);
    this.insights = new Insights(this.store, this.workbench, this.tab);
    this.completion = new CompletionLab(this.workbench);
    const isCompleting = computed(() => this.completion.images.value !== undefined);
    this.predict = new PredictLab(this.store, this.workbench, isCompleting);
    this.cluster = new ClusterLab(this.store, this.workbench, this.tab);
    this.bayes = new BayesLab(this.store, this.workbench);
    this.scorer = new Scorer(this.store, this.workbench, this.tab, isCompleting);
    this.contest = new Contest(this.store, this.workbench);
    this.opener = new FileOpener(this.store, this.notice, this.tab);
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

  /** Does what a link asks beyond its state. */
  readonly takeUp = ({ complaints, address }: Opened): void => {
    this.tab.value = undefined;
    this.complain(complaints);
    // A page that embeds the lab could as well fetch the file itself.
    if (address) this.opener.openLinked(address, !this.isStandalone || window !== top);
  };

  readonly complain = (lines: Phrase[]): void => {
    this.notice.value = lines.length > 0 ? { lines } : undefined;
  };
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("This component belongs inside <goldpan-lab>.");
  return app;
}
