import type { Graph, GraphLayout, NetworkNode } from "goldpan";

import type { Namer } from "../../datasets/names.js";
import { contains, roughWidth, type Box, type Point } from "../../plot/pen.js";

export const TITLE_HEIGHT = 24;
export const STATE_HEIGHT = 19;
export const TEXT_SIZE = 12.5;
const PERCENT_ROOM = 62;

/** A node's box: its name, then a bar for each state. */
export interface Card extends Box {
  node: NetworkNode;
  /** Where its states start among all the network's. */
  firstState: number;
}

export function graphOf(nodes: readonly NetworkNode[], nameOf: Namer): Graph {
  const indexes = new Map(nodes.map(({ name }, index) => [name, index]));
  return {
    boxes: nodes.map(({ name, states }) => {
      const widths = states.map((state) => roughWidth(nameOf(state), TEXT_SIZE) + PERCENT_ROOM);
      const width = Math.min(
        220,
        Math.max(112, 1.12 * roughWidth(nameOf(name), TEXT_SIZE) + 18, ...widths),
      );
      return { width, height: TITLE_HEIGHT + STATE_HEIGHT * states.length + 4 };
    }),
    arcs: nodes.flatMap(({ parents }, child) =>
      parents.map((parent) => [indexes.get(parent) ?? 0, child] as const),
    ),
  };
}

export function cardsOf(nodes: readonly NetworkNode[], graph: Graph, layout: GraphLayout): Card[] {
  let stateCount = 0;
  return nodes.map((node, index) => {
    const { width, height } = graph.boxes[index];
    const { x, y } = layout.centers[index];
    stateCount += node.states.length;
    return {
      node,
      x: x - width / 2,
      y: y - height / 2,
      width,
      height,
      firstState: stateCount - node.states.length,
    };
  });
}

export function stateBox(card: Card, state: number): Box {
  return {
    x: card.x + 4,
    y: card.y + TITLE_HEIGHT + state * STATE_HEIGHT,
    width: card.width - 8,
    height: STATE_HEIGHT,
  };
}

export interface Hit {
  card: Card;
  /** -1 on the title. */
  state: number;
}

export function hitAt(cards: readonly Card[], point: Point): Hit | undefined {
  const card = cards.find((each) => contains(each, point));
  return (
    card && {
      card,
      state: card.node.states.findIndex((_, state) => contains(stateBox(card, state), point)),
    }
  );
}
