import { maxIndex } from "d3-array";
import { cluster, hierarchy } from "d3-hierarchy";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { useSize } from "../../../base/use-size.js";
import { colorOf } from "../../../plot/palette.js";
import { type FigureProps, nameOfRow } from "../context.js";
import { type Concept, conceptsOf, rowsIn } from "./concepts.js";

const MARGIN = 22;
const LEAF_WIDTH = 24;
const MOST_LEVELS = 7;

/** The largest concepts open first, for as long as their children fit side by side. */
function openConcepts(root: Concept, mostLeaves: number): Set<Concept> {
  const open = new Set<Concept>();
  const closed = [{ concept: root, depth: 0 }];
  for (let leafCount = 1; closed.length > 0;) {
    const [{ concept, depth }] = closed.splice(
      maxIndex(closed, (each) => each.concept.size),
      1,
    );
    const { children } = concept;
    if (
      children.length === 0 ||
      depth === MOST_LEVELS ||
      (depth > 0 && leafCount + children.length - 1 > mostLeaves)
    )
      continue;
    leafCount += children.length - 1;
    open.add(concept);
    for (const child of children.slice(0, mostLeaves))
      closed.push({ concept: child, depth: depth + 1 });
  }
  return open;
}

/** A circle is a concept with its count of rows; a leaf of one row is a square with that row's name. */
export function ConceptFigure({ found, step }: FigureProps): JSX.Element {
  const { workbench, t } = useApp();
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame) ?? { width: 300, height: 200 };
  const placing = step?.code === "cobweb.place" ? step.details : undefined;
  const nodes = useMemo(() => {
    const [root] = conceptsOf(placing ?? found.clustering);
    const mostLeaves = Math.floor((width - MARGIN) / LEAF_WIDTH / 1.15);
    const open = openConcepts(root, mostLeaves);
    const top = hierarchy(root, (concept) =>
      open.has(concept) ? concept.children.slice(0, mostLeaves) : [],
    );
    const layout = cluster<Concept>()
      .size([width - MARGIN, 1])
      .separation(() => 1)(top);
    const gap = Math.min(64, (height - 2 * MARGIN) / Math.max(1, top.height));
    return layout
      .each((node) => Object.assign(node, { x: node.x + MARGIN / 2, y: MARGIN + node.depth * gap }))
      .descendants();
  }, [found, placing, width, height]);
  const light = (concept?: Concept) => (): void => {
    workbench.litRows.value = concept && rowsIn(concept);
  };
  const colorFor = (concept: Concept): string | undefined => {
    const labels = new Set(rowsIn(concept).map((row) => found.clustering.labels[row]));
    return !placing && labels.size === 1 ? colorOf([...labels][0]) : undefined;
  };

  return (
    <div ref={frame} class="figure concepts">
      <svg role="img" aria-label={t({ en: "The tree of concepts", zh: "概念树" })}>
        {nodes.map(
          ({ x, y, parent, data }) =>
            parent && <line key={data.id} x1={x} y1={y} x2={parent.x} y2={parent.y} />,
        )}
        {nodes.map(({ x, y, data }) => {
          const isRow = data.size === 1 && data.children.length === 0;
          const isNow =
            placing && (data.id === placing.node || data.id === placing.homes[placing.row]);
          return (
            <g
              key={data.id}
              transform={`translate(${x} ${y})`}
              class={isNow ? "now" : ""}
              style={{ color: colorFor(data) }}
              onPointerEnter={light(data)}
              onPointerLeave={light()}
            >
              {isRow ? (
                <rect x={-10} y={-10} width={20} height={20} rx={3} />
              ) : (
                <circle r={data.size > 99 ? 14 : 11} />
              )}
              <text dy="0.35em">
                {isRow ? nameOfRow(data.own[0], { found }).slice(0, 3) : data.size}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}
