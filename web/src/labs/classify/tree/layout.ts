import { hierarchy, tree as tidyTree } from "d3-hierarchy";

import type { Size } from "../../../components/use-size.js";
import type { Namer } from "../../../datasets/names.js";
import { roughWidth, type Box } from "../../../plot/pen.js";
import type { Tree } from "./tree.js";

const CARD = { leastWidth: 56, mostWidth: 140, height: 52 };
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

function widthOf(lines: readonly string[]): number {
  const widest = 12 + Math.max(...lines.map((line) => 1.08 * roughWidth(line, CARD_TEXT_SIZE)));
  return Math.min(CARD.mostWidth, Math.max(CARD.leastWidth, widest));
}

export function layOutTree(tree: Tree, nameOf: Namer): TreeLayout {
  const lastLevel = deepestDrawn(tree);
  const drawn = hierarchy(0, (node) => (lastLevel.has(node) ? [] : tree.childrenOf(node)));
  const widths = new Map(
    drawn.descendants().map(({ data: node }) => [node, widthOf(tree.captionOf(node, nameOf))]),
  );
  const half = (node: number): number => (widths.get(node) ?? 0) / 2;
  const placed = tidyTree<number>()
    .nodeSize([1, CARD.height + GAP.down])
    .separation((a, b) => half(a.data) + GAP.across + half(b.data))(drawn)
    .descendants();
  const left = Math.min(...placed.map(({ x, data }) => x - half(data)));
  const cards = new Map<number, Card>();
  for (const { data: node, x, y, parent } of placed) {
    const box = { x: x - half(node) - left, y, width: 2 * half(node), height: CARD.height };
    const isFolded = lastLevel.has(node) && tree.childrenOf(node).length > 0;
    cards.set(node, { ...box, node, parent: cards.get(parent?.data ?? -1), isFolded });
  }
  return {
    cards: [...cards.values()],
    width: Math.max(...placed.map(({ x, data }) => x + half(data))) - left,
    height: Math.max(...placed.map(({ y }) => y)) + CARD.height,
  };
}
