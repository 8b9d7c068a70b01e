import type { NetworkNode } from "goldpan";

import type { Size } from "../../../base/use-size.js";
import type { Namer } from "../../../datasets/names.js";
import { type Box, contains, type Point } from "../../../plot/path.js";
import { roughWidth } from "../../../plot/pen.js";
import type { Nodes } from "../nodes.js";

export const TITLE_HEIGHT = 24;
const STATE_HEIGHT = 19;
export const TEXT_SIZE = 12.5;
const PERCENT_ROOM = 62;

/** A node's box: its name, then a bar for each state. */
export interface Card extends Box {
  node: NetworkNode;
  index: number;
  center: Point;
  /** Where its states start among all the network's. */
  firstState: number;
}

export function cardSize({ name, states }: NetworkNode, nameOf: Namer): Size {
  const widths = states.map((state) => roughWidth(nameOf(state), TEXT_SIZE) + PERCENT_ROOM);
  const titleWidth = 1.12 * roughWidth(nameOf(name), TEXT_SIZE) + 18;
  return {
    width: Math.min(220, Math.max(112, titleWidth, ...widths)),
    height: TITLE_HEIGHT + STATE_HEIGHT * states.length + 4,
  };
}

export function cardsOf(nodes: Nodes, centers: readonly Point[], nameOf: Namer): Card[] {
  let stateCount = 0;
  return nodes.map((node, index) => {
    const [{ width, height }, center] = [cardSize(node, nameOf), centers[index]];
    const firstState = stateCount;
    stateCount += node.states.length;
    const corner = { x: center.x - width / 2, y: center.y - height / 2 };
    return { node, index, center, ...corner, width, height, firstState };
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

/** The one on top, which is the last drawn. */
export function cardAt(cards: readonly Card[], point: Point): Card | undefined {
  return cards.filter((card) => contains(card, point)).at(-1);
}

/** -1 on the title. */
export function stateAt(card: Card, point: Point): number {
  return card.node.states.findIndex((_, state) => contains(stateBox(card, state), point));
}
