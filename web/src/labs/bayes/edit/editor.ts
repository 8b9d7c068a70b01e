import { signal } from "@preact/signals";
import { range } from "d3-array";
import { describeProblem, type NetworkNode, type Phrase } from "goldpan";

import { library } from "../../../base/library.js";
import { problemOf } from "../../../base/task.js";
import { namerFor, renamed } from "../../../datasets/names.js";
import type { Point } from "../../../plot/path.js";
import { FRESH_QUESTIONS, type OwnNetwork, type State } from "../../../state/state.js";
import type { Store } from "../../../state/store.js";
import { numberedApart, unusedName } from "../../../state/unused-name.js";
import { formatCount } from "../../../texts/format.js";
import type { BayesLab } from "../bayes-lab.js";
import { suits } from "../findings.js";
import { indexOf, type Nodes, nodesIn, nodesNamed } from "../nodes.js";
import * as edits from "./edits.js";
import { uniformRows } from "./tables.js";
import { editTexts } from "./texts.js";

/** Each new parent multiplies a table, so a few clicks could otherwise fill the memory. */
const MOST_ENTRIES = 1_000_000;

function letterAt(index: number): string {
  return (
    String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : String(Math.floor(index / 26) + 1))
  );
}

/** Changes the network. What would not leave a valid one is refused, with the reason. */
export class Editor {
  /** Why the last edit was not made, with the nodes of the cycle if an arc would have closed one. */
  readonly refusal = signal<{ reason: Phrase; cycle?: string[] }>();

  constructor(
    private readonly store: Store,
    private readonly lab: BayesLab,
  ) {}

  private get nodes(): Nodes {
    return nodesIn(this.store.state.network);
  }

  /** With the places that they have in the picture, so that an edit there moves nothing else. */
  get placedNodes(): Nodes {
    const cards = this.lab.drafting.diagram.value?.cards ?? [];
    const centers = new Map(cards.map(({ node, center }) => [node.name, center]));
    return this.nodes.map((node) => ({
      ...node,
      position: centers.get(node.name) ?? node.position,
    }));
  }

  refuse(reason: Phrase, cycle?: string[]): void {
    this.refusal.value = { reason, cycle };
  }

  /** Other nodes take the network's place, under a name of their own. */
  replace(title: string, nodes: Nodes, origin?: OwnNetwork["origin"]): void {
    const network: OwnNetwork = { kind: "own", name: this.unusedTitle(title), nodes, origin };
    this.store.edit({ network, ...FRESH_QUESTIONS, view: null });
  }

  startAnew(): void {
    const { lang } = this.store.state;
    const states = editTexts.firstStates.map((state) => state[lang]);
    const table = uniformRows(1, states.length);
    this.replace(editTexts.newName[lang], [{ name: letterAt(0), states, parents: [], table }]);
    this.lab.tool.value = "add";
  }

  /** With no position, it goes below the others if they have places, or where the layout puts it. */
  addNode(at?: Point): void {
    const { network, lang } = this.store.state;
    const nodes =
      at || this.nodes.every(({ position }) => position) ? this.placedNodes : this.nodes;
    const name = unusedName(
      nodes.map((node) => node.name),
      letterAt,
    );
    const isTranslated = network.kind === "built-in" || network.origin !== undefined;
    const states = editTexts.firstStates.map((state) => state[isTranslated ? "en" : lang]);
    const frame = nodes[0].position && this.lab.drafting.diagram.value?.frame;
    const position =
      at ?? (frame && { x: frame.x + frame.width / 2, y: frame.y + frame.height + 70 });
    const added = { name, states, parents: [], table: uniformRows(1, states.length), position };
    this.commit([...nodes, added], { asked: [name] });
  }

  removeNode(name: string, inPlace = false): void {
    if (this.nodes.length === 1) this.refuse(editTexts.lastNode);
    else this.commit(edits.withoutNode(inPlace ? this.placedNodes : this.nodes, name));
  }

  renameNode(old: string, typed: string): void {
    const name = this.checkedName(
      typed,
      old,
      this.nodes.map((node) => node.name),
    );
    if (name === undefined) return;
    const { apart, entry, eliminate } = this.store.state;
    const follow = (each: string): string => (each === old ? name : each);
    this.commit(edits.renamedNode(this.nodes, old, name), {
      evidence: this.lab.evidence.value.map(([node, observed]) => [follow(node), observed]),
      asked: this.lab.asked.value.map(follow),
      apart: apart && follow(apart),
      entry: entry && [follow(entry[0]), entry[1]],
      eliminate: eliminate.map(follow),
    });
  }

  /** The moves of one gesture undo as one. */
  moveNode(name: string, position: Point): void {
    this.commit(edits.withNode(this.placedNodes, name, { position }), {}, `move ${name}`);
  }

  /** Hands the places back to the automatic layout. */
  tidy(): void {
    this.commit(this.nodes.map((node) => ({ ...node, position: undefined })));
  }

  /** Among the nodes, whose order the guided construction follows. */
  reorder(name: string, by: number): void {
    const nodes = [...this.nodes];
    const index = indexOf(nodes, name);
    nodes.splice(index + by, 0, ...nodes.splice(index, 1));
    this.commit(nodes, { asked: [name] });
  }

  async connect(from: string, to: string, inPlace = false): Promise<void> {
    const [parent, child] = nodesNamed(this.nodes, [from, to]);
    if (child.parents.includes(from) || !this.fits(child.table.length * parent.states.length))
      return;
    const source = this.store.state.network;
    const nodes = edits.withArc(inPlace ? this.placedNodes : this.nodes, from, to);
    try {
      await (await library()).network(nodes);
      if (this.store.state.network === source) this.commit(nodes, { asked: [to] });
    } catch (thrown) {
      const problem = problemOf(thrown);
      const [en, zh] = (["en", "zh"] as const).map((language) =>
        describeProblem(renamed(problem, namerFor(source, language)), language),
      );
      const cycle = problem.code === "network-cycle" ? [...problem.details.nodes] : undefined;
      this.refuse(editTexts.arcRefused({ en, zh }), cycle);
    }
  }

  disconnect(from: string, to: string, inPlace = false): void {
    this.commit(edits.withoutArc(inPlace ? this.placedNodes : this.nodes, from, to));
  }

  addState({ name, states }: NetworkNode): void {
    const touched = this.nodes.filter((node) => node.name === name || node.parents.includes(name));
    if (!touched.every(({ table }) => this.fits(table.length * (1 + 1 / states.length)))) return;
    const { lang } = this.store.state;
    const added = unusedName(states, (more) => editTexts.newState(states.length + 1 + more)[lang]);
    this.commit(edits.withStates(this.nodes, name, [...states, added], range(states.length)));
  }

  removeState({ name, states }: NetworkNode, removed: number): void {
    const kept = range(states.length).filter((state) => state !== removed);
    this.commit(
      edits.withStates(
        this.nodes,
        name,
        kept.map((state) => states[state]),
        kept,
      ),
    );
  }

  renameState({ name, states }: NetworkNode, old: string, typed: string): void {
    const state = this.checkedName(typed, old, states);
    if (state === undefined) return;
    const changes = { states: states.map((each) => (each === old ? state : each)) };
    this.commit(edits.withNode(this.nodes, name, changes), {
      evidence: this.lab.evidence.value.map((finding) =>
        finding[0] === name && finding[1] === old ? [name, state] : finding,
      ),
    });
  }

  setTable(name: string, table: Float64Array): void {
    this.commit(edits.withNode(this.nodes, name, { table }));
  }

  private fits(entryCount: number): boolean {
    if (entryCount > MOST_ENTRIES) this.refuse(editTexts.tableTooLarge(formatCount(MOST_ENTRIES)));
    return entryCount <= MOST_ENTRIES;
  }

  /** Undefined if it is no change, or is refused. */
  private checkedName(typed: string, old: string, taken: readonly string[]): string | undefined {
    const [name, nameOf] = [typed.trim(), this.lab.nameOf.value];
    if (name === nameOf(old)) return undefined;
    const isTaken = taken.some((other) => other !== old && nameOf(other) === nameOf(name));
    if (name !== "" && !isTaken) return name;
    this.refuse(isTaken ? editTexts.nameTaken(name) : editTexts.nameEmpty);
    return undefined;
  }

  private unusedTitle(title: string): string {
    const { network, shelf } = this.store.state;
    const taken = [network, ...shelf].flatMap((source) => ("nodes" in source ? source.name : []));
    return numberedApart(title, taken);
  }

  private commit(nodes: Nodes, patch: Partial<State> = {}, gesture?: string): void {
    const source = this.store.state.network;
    const own =
      source.kind === "own"
        ? source
        : ({ kind: "own", name: this.unusedTitle(source.id), origin: source.id } as const);
    const evidence = patch.evidence ?? this.lab.evidence.value;
    const kept = evidence.filter((finding) => suits(finding, nodes));
    const whole = {
      // Pinned, as the page's own choice could change with the arcs.
      asked: this.lab.asked.value,
      ...patch,
      ...(kept.length < evidence.length && { evidence: kept }),
      network: { ...own, nodes, isEdited: true },
    };
    this.store.edit(whole, gesture);
  }
}
