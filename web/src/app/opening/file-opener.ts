import { batch, type ReadonlySignal, signal, type Signal } from "@preact/signals";
import {
  type CallOptions,
  describeNote,
  describeProblem,
  type Encoding,
  looksLikeNetwork,
  type Note,
  type ReadTableOptions,
} from "goldpan";

import { library } from "../../base/library.js";
import { problemOf, Task, type TaskStatus } from "../../base/task.js";
import { renamed, unnamedInChinese } from "../../datasets/names.js";
import { withRoomForCards } from "../../labs/bayes/figure/diagram.js";
import { suits } from "../../labs/bayes/findings.js";
import { type Casting, repeatsOf } from "../../labs/table/roles.js";
import type { Scene } from "../../labs/table/scene.js";
import { freshView } from "../../labs/table/setups.js";
import { looksLikeLesson, MOST_LESSON_CHARACTERS, OPENING_COURSE } from "../../state/course.js";
import { unescape } from "../../state/link-values.js";
import {
  looksLikeSavedWork,
  MOST_SAVED_BYTES,
  openWork,
  UnusableFile,
} from "../../state/saved-file.js";
import { isScoreView } from "../../state/score-views.js";
import { ownNamesIn } from "../../state/shelf.js";
import { rolesIn, type State } from "../../state/state.js";
import type { Store } from "../../state/store.js";
import { numberedApart } from "../../state/unused-name.js";
import { fileTexts } from "../../texts/files.js";
import type { Notice, Tab } from "../app.js";
import { checkBytes, download, urlOf } from "./fetching.js";
import { inNamesOf, placeTable } from "./placing.js";
import { isImageFile, readImages } from "./read-images.js";
import { overrulingsFor, remediesFor, type Remedy } from "./remedies.js";

export type ReadingChoices = ReadTableOptions & { encoding?: Encoding };

export interface Request {
  name: string;
  source: Blob | string;
  options: ReadingChoices;
  /** Several images make one table. */
  images?: File[];
  isForTesting?: boolean;
  casting?: Casting;
  address?: string;
  /** Its address came in a link, whose other settings are meant for it. */
  isLinked?: boolean;
}

/** A file that is still to be fetched has an address and no source. */
type Order = Request | (Omit<Request, "source"> & { address: string });

/** No other way to read the file would help. */
const HOPELESS = [
  "cancelled",
  "too-large",
  "not-text",
  "bad-workbook",
  "unsupported-format",
  "model-as-table",
  "internal",
];

type Kind = "images" | "work" | "lesson" | "network" | "table";

async function kindOf({ name, source, images }: Request): Promise<Kind> {
  if (images) return "images";
  const opening = source.slice(0, 100_000);
  const text = typeof opening === "string" ? opening : await opening.text();
  if (looksLikeSavedWork(name, text)) return "work";
  if (looksLikeLesson(name, text)) return "lesson";
  return looksLikeNetwork(name, text) ? "network" : "table";
}

export async function contentOf(source: Request["source"]): Promise<ArrayBuffer | string> {
  if (typeof source === "string") return source;
  checkBytes(source.size);
  return source.arrayBuffer();
}

/** Opens what the user drops, picks or pastes. A failure leaves the present work untouched. */
export class FileOpener {
  private readonly request = signal<Order>();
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
    private readonly scene: ReadonlySignal<Scene | undefined>,
    private readonly notice: Signal<Notice | undefined>,
    private readonly tab: Signal<Tab | undefined>,
  ) {}

  /** Pasted text. It never takes the place of what was pasted before. */
  open(usualName: string, source: string): void {
    const name = numberedApart(usualName, ownNamesIn(this.store.state));
    this.request.value = { name, source, options: {}, isForTesting: this.awaitsTestFile };
  }

  fetch(address: string, isLinked = false): void {
    const name = unescape(urlOf(address)?.pathname.split("/").at(-1) ?? "") || address;
    const isForTesting = !isLinked && this.awaitsTestFile;
    this.request.value = { name, address, options: {}, isLinked, isForTesting };
  }

  /** Anyone can send a link, so another host is contacted only once the user agrees. */
  openLinked(address: string, isTrusted: boolean): void {
    const url = urlOf(address);
    const run = (): void => this.fetch(address, true);
    const { data } = this.store.state;
    const isAgreed = data.kind === "own" && data.address === url?.href;
    if (isTrusted || isAgreed || !url || url.origin === location.origin) {
      run();
      return;
    }
    const lines = [...(this.notice.value?.lines ?? []), fileTexts.linkedTo(url.host)];
    this.notice.value = { lines, actions: [{ label: fileTexts.fetchIt, run }] };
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

  /** The file that the table on show came from, while it is at hand and reading it again would lose no edit. */
  get shownFile(): Request | undefined {
    const { data } = this.store.state;
    const request = this.lastRead.value;
    return data.kind === "own" && !data.isEdited && data.name === request?.name
      ? request
      : undefined;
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
    const isScoring = lab === "compare" || isScoreView(view);
    return view === "new-rows" || (isScoring && testing.method === "test-table" && !testTable);
  }

  private async attempt(order: Order, options: CallOptions): Promise<void> {
    let request: Request | undefined;
    let kind: Kind | undefined;
    let outcome: { patch?: Partial<State>; notice: Notice };
    try {
      request =
        "source" in order ? order : { ...order, source: await download(order.address, options) };
      kind = await kindOf(request);
      const [patch, notes] = await this.read(request, kind, options);
      outcome = { patch, notice: this.remarksOn(request, patch, notes) };
    } catch (thrown) {
      outcome = { notice: this.failure(order.name, request, kind, thrown) };
    }
    if (this.request.value !== order) return;
    const { patch, notice } = outcome;
    batch(() => {
      if (patch && request?.isLinked) this.store.amend(patch);
      else if (patch) this.store.edit(patch);
      if (patch && "view" in patch) this.tab.value = undefined;
      if (patch?.data) this.lastRead.value = kind === "table" ? request : undefined;
      this.notice.value = notice.lines.length > 0 ? notice : undefined;
      this.drop();
    });
  }

  /** What was assumed, with the ways to overrule it. */
  private remarksOn(request: Request, patch: Partial<State>, notes: Note[]): Notice {
    const doubts = notes.filter((note) => overrulingsFor(note).length > 0);
    const lines = doubts.map((note) => ({
      en: describeNote(note, "en"),
      zh: describeNote(note, "zh"),
    }));
    const actions = this.actionsFor(request, doubts.flatMap(overrulingsFor));
    const { data, without = [] } = patch;
    const { target } = rolesIn({ ...this.store.state, ...patch });
    const isOurChoice = data?.kind === "own" && target && !request.casting && without.length > 0;
    const repeats = isOurChoice
      ? repeatsOf(data.table, target).filter((name) => without.includes(name))
      : [];
    return {
      lines: repeats.length > 0 ? [...lines, fileTexts.repeatsLeftOut(repeats)] : lines,
      actions,
    };
  }

  private failure(
    name: string,
    request: Request | undefined,
    kind: Kind | undefined,
    thrown: unknown,
  ): Notice {
    if (thrown instanceof UnusableFile)
      return { lines: [fileTexts.notOpened(name, thrown.phrase)] };
    const problem = problemOf(thrown);
    const cause = {
      en: describeProblem(problem, "en"),
      zh: describeProblem(renamed(problem, unnamedInChinese), "zh"),
    };
    const actions = request ? this.actionsFor(request, remediesFor(problem, request.options)) : [];
    if (request && !HOPELESS.includes(problem.code) && kind === "table")
      actions.push({ label: fileTexts.preview, run: () => (this.previewed.value = request) });
    return { lines: [fileTexts.notOpened(name, cause)], actions };
  }

  private actionsFor(request: Request, remedies: Remedy[]): NonNullable<Notice["actions"]> {
    return remedies.map(([label, options]) => ({
      label,
      run: () => {
        this.reopen({ ...request, options: { ...request.options, ...options } });
      },
    }));
  }

  private async read(
    request: Request,
    kind: Kind,
    options: CallOptions,
  ): Promise<[Partial<State>, Note[]]> {
    const { name, source, images = [], isForTesting, address, isLinked } = request;
    if (kind === "images") {
      const data = { kind: "own", name, table: await readImages(images) } as const;
      return [{ lab: "regress", data, ...freshView(this.store.state) }, []];
    }
    if (kind === "work") {
      const file = new Blob([source]);
      checkBytes(file.size, MOST_SAVED_BYTES);
      return [openWork(new Uint8Array(await file.arrayBuffer())), []];
    }
    if (kind === "lesson") {
      const file = new Blob([source]);
      checkBytes(file.size, MOST_LESSON_CHARACTERS);
      const text = await (await library()).readText(await file.arrayBuffer(), options);
      const place = isLinked ? this.store.state.course.place : 0;
      return [
        {
          lab: "lessons",
          course: { ...OPENING_COURSE, lesson: { kind: "own", name, text }, place },
        },
        [],
      ];
    }
    const [gp, content] = await Promise.all([library(), contentOf(source)]);
    if (kind === "network" && !isForTesting) {
      const { nodes, notes } = await gp.readNetwork(content, { name, ...options });
      // Findings that fit the file stay, so that a link or a mended file shows what it did before.
      const { evidence, step } = this.store.state;
      const network = { kind: "own", name, nodes: withRoomForCards(nodes), notes } as const;
      const fitting = evidence.filter((finding) => suits(finding, nodes));
      return [{ lab: "bayes", network, evidence: fitting, ...(isLinked && { step }) }, []];
    }
    const table = await gp.readTable(content, { name, ...request.options, ...options });
    const data = { kind: "own", name, table } as const;
    if (isForTesting)
      return [{ testTable: { ...data, table: inNamesOf(this.scene.value, table) } }, table.notes];
    const isAsFetched =
      address && Object.values(request.options).every((each) => each === undefined);
    const own = isAsFetched ? { ...data, address: urlOf(address)?.href } : data;
    return [await placeTable(own, this.store.state, request, options), table.notes];
  }
}
