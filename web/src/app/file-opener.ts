import { batch, signal, type Signal } from "@preact/signals";
import {
  type CallOptions,
  describeNote,
  describeProblem,
  type Encoding,
  findColumn,
  GoldpanError,
  limits,
  looksLikeNetwork,
  type Note,
  type ReadTableOptions,
} from "goldpan";

import { renamed, unnamedInChinese } from "../datasets/names.js";
import { withRoomForCards } from "../labs/bayes/figure/diagram.js";
import { suits } from "../labs/bayes/findings.js";
import { SCORE_VIEWS } from "../labs/scores/views.js";
import { distanceColumnsOf, takesDistances } from "../labs/table/distances.js";
import { likelyTarget, numericColumns, suggestAxes } from "../labs/table/roles.js";
import { freshView } from "../labs/table/setups.js";
import { rolesIn, type Setup, type State, tableLabOf } from "../state/state.js";
import type { Store } from "../state/store.js";
import { fileTexts } from "../texts/files.js";
import type { Notice } from "./app.js";
import { library } from "./library.js";
import { isImageFile, readImages, UnusableImages } from "./read-images.js";
import { overrulingsFor, remediesFor, type Remedy } from "./remedies.js";
import { problemOf, Task, type TaskStatus } from "./task.js";

export type ReadingChoices = ReadTableOptions & { encoding?: Encoding };

export interface Request {
  name: string;
  source: Blob | string;
  options: ReadingChoices;
  /** Several images make one table. */
  images?: File[];
  isForTesting?: boolean;
}

/** No other way to read the file would help. */
const HOPELESS = ["cancelled", "too-large", "not-text", "bad-workbook", "unsupported-format"];

async function isNetwork({ name, source }: Request): Promise<boolean> {
  const opening = source.slice(0, 100_000);
  const text = typeof opening === "string" ? opening : await opening.text();
  return looksLikeNetwork(name, text);
}

export async function contentOf(source: Request["source"]): Promise<ArrayBuffer | string> {
  if (typeof source === "string") return source;
  if (source.size <= limits.bytes) return source.arrayBuffer();
  const details = { limit: "bytes", size: source.size, most: limits.bytes };
  throw new GoldpanError({ code: "too-large", details });
}

/** Opens what the user drops, picks or pastes. A failure leaves the present work untouched. */
export class FileOpener {
  private readonly request = signal<Request>();
  private readonly lastRead = signal<Request>();
  /** The file whose preview is open. */
  readonly previewed = signal<Request>();
  readonly tasks: TaskStatus[] = [
    new Task(
      () => this.request.value,
      (request, options) => this.attempt(request, options),
    ),
  ];

  constructor(
    private readonly store: Store,
    private readonly notice: Signal<Notice | undefined>,
  ) {}

  open(name: string, source: Blob | string): void {
    this.request.value = { name, source, options: {}, isForTesting: this.awaitsTestFile };
  }

  openForTesting(file: File): void {
    this.request.value = { name: file.name, source: file, options: {}, isForTesting: true };
  }

  /** Of several files, the images or else the first. */
  openFiles(files: File[]): void {
    const images = files.filter(isImageFile);
    const [first] = images.length > 0 ? images : files;
    this.request.value = {
      name: first.name + (images.length > 1 ? ` +${images.length - 1}` : ""),
      source: first,
      options: {},
      isForTesting: this.awaitsTestFile,
      ...(images.length > 0 && { images }),
    };
  }

  reopen(request: Request): void {
    this.request.value = request;
  }

  /** The file that the table on show came from, while it is at hand. */
  get shownFile(): Request | undefined {
    const { data } = this.store.state;
    const request = this.lastRead.value;
    return data.kind === "own" && data.name === request?.name ? request : undefined;
  }

  get isOpening(): boolean {
    return this.request.value !== undefined;
  }

  /** Gives up on the file that is being opened. */
  drop(): void {
    this.request.value = undefined;
  }

  /** The page is asking for one, so the next file is taken for it. */
  private get awaitsTestFile(): boolean {
    const { lab, view, testing, testTable } = this.store.state;
    const isScoring = lab === "compare" || (view ?? "") in SCORE_VIEWS;
    return isScoring && testing.method === "test-table" && testTable === null;
  }

  private async attempt(request: Request, options: CallOptions): Promise<void> {
    const settle = (patch: Partial<State> | undefined, notice: Notice | undefined): void => {
      if (this.request.value !== request) return;
      batch(() => {
        if (patch) this.store.edit(patch);
        if (patch?.data && !request.images) this.lastRead.value = request;
        this.notice.value = notice;
        this.drop();
      });
    };
    try {
      const [patch, notes] = await this.read(request, options);
      const doubts = notes.filter((note) => overrulingsFor(note).length > 0);
      const lines = doubts.map((note) => ({
        en: describeNote(note, "en"),
        zh: describeNote(note, "zh"),
      }));
      const actions = this.actionsFor(request, doubts.flatMap(overrulingsFor));
      settle(patch, doubts.length > 0 ? { lines, actions } : undefined);
    } catch (thrown) {
      const problem = problemOf(thrown);
      const cause =
        thrown instanceof UnusableImages
          ? thrown.phrase
          : {
              en: describeProblem(problem, "en"),
              zh: describeProblem(renamed(problem, unnamedInChinese), "zh"),
            };
      const actions = this.actionsFor(request, remediesFor(problem, request.options));
      const isTable =
        !request.images && !HOPELESS.includes(problem.code) && !(await isNetwork(request));
      if (isTable)
        actions.push({ label: fileTexts.preview, run: () => (this.previewed.value = request) });
      settle(undefined, { lines: [fileTexts.notOpened(request.name, cause)], actions });
    }
  }

  private actionsFor(request: Request, remedies: Remedy[]): NonNullable<Notice["actions"]> {
    return remedies.map(([label, options]) => ({
      label,
      run: () => {
        this.reopen({ ...request, options: { ...request.options, ...options } });
      },
    }));
  }

  private async read(request: Request, options: CallOptions): Promise<[Partial<State>, Note[]]> {
    const { name } = request;
    if (request.images) {
      const table = await readImages(request.images);
      return [
        { lab: "regress", data: { kind: "own", name, table }, ...freshView(this.store.state) },
        [],
      ];
    }
    const [gp, content] = await Promise.all([library(), contentOf(request.source)]);
    // Settings that fit the file stay, so that a link or a mended file shows what it did before.
    if (!request.isForTesting && (await isNetwork(request))) {
      const { nodes, notes } = await gp.readNetwork(content, { name, ...options });
      const evidence = this.store.state.evidence.filter((finding) => suits(finding, nodes));
      const network = { kind: "own", name, nodes: withRoomForCards(nodes), notes } as const;
      return [{ lab: "bayes", network, evidence }, []];
    }
    const table = await gp.readTable(content, { name, ...request.options, ...options });
    if (request.isForTesting) return [{ testTable: { kind: "own", name, table } }, table.notes];
    const { state } = this.store;
    if (state.lab === "bayes" && state.view === "learn") {
      const learning = { ...state.learning, from: "table" } as const;
      return [{ data: { kind: "own", name, table }, ...freshView(state), learning }, table.notes];
    }
    if (distanceColumnsOf(table)) {
      const { algorithm, params } = state.cluster;
      // Ward's linkage, the default, is for coordinates.
      const isFit = takesDistances(algorithm) && (algorithm !== "agnes" || "linkage" in params);
      const cluster: Setup = { algorithm: "agnes", params: { linkage: "single", nClusters: 2 } };
      return [
        {
          lab: "cluster",
          data: { kind: "own", name, table },
          ...freshView(state),
          ...(!isFit && { cluster }),
        },
        table.notes,
      ];
    }
    const staysInRegress = tableLabOf(state) === "regress" && numericColumns(table).length > 0;
    const roles = rolesIn(state, staysInRegress ? "regress" : "classify");
    const named = [roles.target, roles.x, roles.y].filter((column) => column !== null);
    const fits =
      named.length > 0 && named.every((column) => column === "" || findColumn(table, column));
    const target = (fits ? state.target : null) ?? likelyTarget(table);
    const view = fits
      ? {}
      : { ...freshView(state), ...(target && (await suggestAxes(gp, table, target, options))) };
    const lab = staysInRegress
      ? "regress"
      : !target || state.lab === "cluster"
        ? "cluster"
        : "classify";
    const place: Partial<State> =
      state.lab === "compare" && lab !== "cluster" ? ({ task: lab } as const) : { lab };
    return [{ ...place, data: { kind: "own", name, table }, ...view }, table.notes];
  }
}
