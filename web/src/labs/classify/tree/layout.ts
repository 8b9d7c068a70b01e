import { hierarchy, tree as tidyTree } from "d3-hierarchy";

import type { Size } from "../../../components/use-size.js";
import type { Namer } from "../../../datasets/names.js";
import { roughWidth, type Box } from "../../../plot/pen.js";
import type { Tree } from "./tree.js";

const CARD = { leastWidth: 88, mostWidth: 150, height: 52 };
export const CARD_TEXT_SIZE = 12.5;
const GAP = { across: 8, down: 30 };
/** A larger tree is drawn to the depth that stays within this. */
const MOST_CARDS = 700;

export interface Card extends Box {
  node: number;
  parent: Card | undefined;
  /** Its children are not drawn. */
  isFolded: boolean;
}

export interface TreeLayout extends Size {
  cards: Card[];
}

function deepestDrawn(tree: Tree): Set<number> {
  let level = [0];
  for (let count = 1; ;) {
    const next = level.flatMap((node) => tree.childrenOf(node));
    count += next.length;
    if (next.length === 0 || count > MOST_CARDS) return new Set(level);
    level = next;
  }
}

export function layOutTree(tree: Tree, nameOf: Namer): TreeLayout {
  const lastLevel = deepestDrawn(tree);
  const drawn = hierarchy(0, (node) => (lastLevel.has(node) ? [] : tree.childrenOf(node)));
  const lines = drawn.descendants().flatMap(({ data: node }) => tree.captionOf(node, nameOf));
  const widest = 10 + Math.max(...lines.map((line) => 1.1 * roughWidth(line, CARD_TEXT_SIZE)));
  const size = {
    width: Math.min(CARD.mostWidth, Math.max(CARD.leastWidth, widest)),
    height: CARD.height,
  };
  const root = tidyTree<number>()
    .nodeSize([size.width + GAP.across, CARD.height + GAP.down])
    .separation(() => 1)(drawn);
  const placed = root.descendants();
  const left = Math.min(...placed.map(({ x }) => x));
  const cards = new Map<number, Card>();
  for (const { data: node, x, y, parent } of placed) {
    const isFolded = lastLevel.has(node) && tree.childrenOf(node).length > 0;
    cards.set(node, {
      node,
      x: x - left,
      y,
      ...size,
      parent: cards.get(parent?.data ?? -1),
      isFolded,
    });
  }
  return {
    cards: [...cards.values()],
    width: Math.max(...placed.map(({ x }) => x)) - left + size.width,
    height: Math.max(...placed.map(({ y }) => y)) + CARD.height,
  };
}
