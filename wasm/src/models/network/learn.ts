import type { Params } from "../../catalog.js";
import type { CoreOperations } from "../../compute/operations.js";
import { asNominal } from "../../data/nominal.js";
import { levelMatcher } from "../../data/schema.js";
import { edgesIn, stretchesOf } from "../../data/stretches.js";
import { checkTable, requireColumn, type Column, type Table } from "../../data/table.js";
import { fail } from "../../error.js";
import type { Note, NoteEvent, Step } from "../../events.js";
import { check, checkNames, isList, isListOfText, type FitOptions } from "../../options.js";
import type { Session } from "../../session.js";
import { classesOf, prepareFit } from "../fit-request.js";
import { isOutline, linkNodes, type NodeOutline } from "../network.js";
import { namedNodes, type LearntNode } from "./learnt.js";

export interface LearnOptions extends Pick<
  FitOptions,
  "features" | "seed" | "rowWeights" | "trace" | "signal" | "onProgress"
> {
  /** The class, which TAN and naive Bayes need. It becomes the last node. */
  target?: string;
  /** Those of `bayes-net`. With no target, the default `search` is hill climbing. */
  params?: Params<"bayes-net">;
  /** A network's nodes, whose arcs are kept. Those without a column are hidden. */
  structure?: readonly NodeOutline[];
}

export interface LearntNetwork {
  nodes: LearntNode[];
  /** Of the arcs, by the parameter `score`. Null for a given structure with anything missing. */
  score: number | null;
  /** Of the cells that are present, under the tables. Natural, as the score is. */
  logLikelihood: number;
  notes: Note[];
  steps?: Step[];
}

interface Lesson {
  request: Parameters<CoreOperations["learnNetwork"]>[0];
  /** One for each node. */
  columns: Parameters<typeof namedNodes>[1];
  notes: NoteEvent[];
}

function searchLesson(table: Table, options: Omit<LearnOptions, "structure">): Lesson {
  const { target } = options;
  const classes = target === undefined ? undefined : classesOf(table, options);
  const { request, features, notes } = prepareFit("bayes-net", table, options);
  const marks = new Map(table.columns.map(({ name, mark }) => [name, mark]));
  const columns = features.map((feature) => ({ ...feature, mark: marks.get(feature.name) }));
  const params = { ...(!classes && { search: "hill-climbing" }), ...request.params };
  return {
    request: { ...request, ...classes?.target, params },
    columns: [...columns, { name: target ?? "", levels: classes?.classes }],
    notes,
  };
}

/** The column, under the node's name and with its states as levels. */
function asStates(column: Column, { name, states }: NodeOutline): Column {
  const nominal = { name, kind: "nominal" as const, levels: [...states] };
  const edges = column.kind === "numeric" ? edgesIn(states) : undefined;
  if (edges) return { ...nominal, values: stretchesOf(column.values, edges) };
  const { levels, values } = asNominal(column);
  const indexes = levels.map(levelMatcher(states));
  const stray = values.find((level) => indexes[level] < 0);
  if (stray !== undefined)
    fail("unknown-state", { node: name, state: levels[stray], known: [...states] });
  return { ...nominal, values: values.map((level) => (level < 0 ? -1 : indexes[level])) };
}

function tablesLesson(
  table: Table,
  structure: readonly NodeOutline[],
  { target, features, ...options }: Omit<LearnOptions, "structure">,
): Lesson {
  checkTable(table);
  check(isList(structure) && structure.every(isOutline), "structure", "structure");
  check(features === undefined || isListOfText(features), "features", "column-names");
  const { nodes } = linkNodes(structure);
  const names = nodes.map(({ name }) => name);
  const listed = features
    ? [...features, target ?? []].flat()
    : table.columns.map(({ name }) => name);
  const nodeOf = levelMatcher(names);
  const columns = new Map<number, Column>();
  for (const name of listed) {
    const [column, node] = [requireColumn(table, name), nodeOf(name)];
    if (node >= 0 && (!columns.has(node) || name === names[node])) columns.set(node, column);
  }
  if (columns.size === 0) fail("no-column-is-a-node", { nodes: names });
  const used = new Set(Array.from(columns.values(), ({ name }) => name));
  const unused = listed.filter((name) => !used.has(name));
  const matched = Array.from(columns, ([node, column]) => asStates(column, structure[node]));
  const { request } = prepareFit(
    "bayes-net",
    { ...table, columns: matched },
    { ...options, features: matched.map(({ name }) => name) },
  );
  return {
    request: { ...request, structure: nodes },
    columns: nodes.map(({ name, states }) => ({ name, levels: states })),
    notes: unused.length > 0 ? [{ code: "columns-not-nodes", details: { columns: unused } }] : [],
  };
}

export async function learnNetwork(
  session: Session,
  table: Table,
  allOptions: LearnOptions,
): Promise<LearntNetwork> {
  checkNames(allOptions, [
    "features",
    "target",
    "params",
    "structure",
    "seed",
    "rowWeights",
    "trace",
  ]);
  const { structure, ...options } = allOptions;
  const { request, columns, notes } =
    structure === undefined
      ? searchLesson(table, options)
      : tablesLesson(table, structure, options);
  const learnt = await session.callCore("learnNetwork", request, options);
  const nodes = namedNodes(learnt.result.nodes, columns).map((node, index) => {
    const position = structure?.[index].position;
    return position ? { ...node, position: { ...position } } : node;
  });
  return {
    ...learnt.result,
    nodes,
    notes: session.explain([...notes, ...learnt.notes]),
    ...(request.trace && { steps: learnt.steps }),
  };
}
