import { batch, signal, type Signal } from "@preact/signals";
import {
  type CallOptions,
  describeNote,
  describeProblem,
  findColumn,
  GoldpanError,
  limits,
  looksLikeNetwork,
  type Note,
  type Phrase,
  type Problem,
  type ReadTableOptions,
} from "goldpan";

import { renamed, unnamedInChinese } from "../datasets/names.js";
import { withRoomForCards } from "../labs/bayes/figure/diagram.js";
import { suits } from "../labs/bayes/findings.js";
import { distanceColumnsOf, takesDistances } from "../labs/table/distances.js";
import { likelyTarget, numericColumns, suggestAxes } from "../labs/table/roles.js";
import { freshView } from "../labs/table/setups.js";
import { rolesIn, type Setup, type State, tableLabOf } from "../state/state.js";
import type { Store } from "../state/store.js";
import { fileTexts } from "../texts/files.js";
import type { Notice } from "./app.js";
import { library } from "./library.js";
import { isImageFile, readImages, UnusableImages } from "./read-images.js";
import { problemOf, Task, type TaskStatus } from "./task.js";

interface Request {
  name: string;
  source: Blob | string;
  options: ReadTableOptions;
  /** Several images make one table. */
  images?: File[];
  isForTesting?: boolean;
}

type Remedy = [label: Phrase, options: ReadTableOptions];

async function isNetwork({ name, source }: Request): Promise<boolean> {
  const opening = source.slice(0, 100_000);
  const text = typeof opening === "string" ? opening : await opening.text();
  return looksLikeNetwork(name, text);
}

async function contentOf(source: Request["source"]): Promise<ArrayBuffer | string> {
  if (typeof source === "string") return source;
  if (source.size <= limits.bytes) return source.arrayBuffer();
  const details = { limit: "bytes", size: source.size, most: limits.bytes };
  throw new GoldpanError({ code: "too-large", details });
}

/** The answers that the user may give where a file is ambiguous. */
function remediesFor(problem: Problem, given: ReadTableOptions): Remedy[] {
  switch (problem.code) {
    case "bad-cell":
      if (problem.details.row === 1) return [[fileTexts.firstRowIsNames, { header: true }]];
      return [
        [fileTexts.asMissing, { numeric: [...(given.numeric ?? []), problem.details.column] }],
        [fileTexts.asCategories, { nominal: [...(given.nominal ?? []), problem.details.column] }],
      ];
    case "ambiguous-number":
      return [
        [fileTexts.decimalPoint, { decimal: "." }],
        [fileTexts.decimalComma, { decimal: "," }],
      ];
    case "ambiguous-separator":
      return [
        [fileTexts.twoColumns, { separator: "," }],
        [fileTexts.decimalComma, { decimal: "," }],
      ];
    case "ambiguous-date":
      return [
        [fileTexts.dayFirst, { dateOrder: "day-first" }],
        [fileTexts.monthFirst, { dateOrder: "month-first" }],
      ];
    default:
      return [];
  }
}

/** The ways to overrule what the reader assumed. */
function overrulingsFor(note: Note): Remedy[] {
  switch (note.code) {
    case "header-assumed":
      return [[fileTexts.firstRowIsData, { header: false }]];
    case "no-header":
      return [[fileTexts.firstRowIsNames, { header: true }]];
    case "sheet-read":
      return note.details.sheets
        .filter((sheet) => sheet !== note.details.sheet)
        .map((sheet) => [{ en: sheet, zh: sheet }, { sheet }]);
    default:
      return [];
  }
}

/** Opens what the user drops, picks or pastes. A failure leaves the present work untouched. */
export class FileOpener {
  private readonly request = signal<Request>();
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
    this.request.value = { name, source, options: {} };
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
      ...(images.length > 0 && { images }),
    };
  }

  get isOpening(): boolean {
    return this.request.value !== undefined;
  }

  /** Gives up on the file that is being opened. */
  drop(): void {
    this.request.value = undefined;
  }

  private async attempt(request: Request, options: CallOptions): Promise<void> {
    const settle = (patch: Partial<State> | undefined, notice: Notice | undefined): void => {
      if (this.request.value !== request) return;
      batch(() => {
        if (patch) this.store.edit(patch);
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
      settle(undefined, { lines: [fileTexts.notOpened(request.name, cause)], actions });
    }
  }

  private actionsFor(request: Request, remedies: Remedy[]): Notice["actions"] {
    return remedies.map(([label, options]) => ({
      label,
      run: () => {
        this.request.value = { ...request, options: { ...request.options, ...options } };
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
