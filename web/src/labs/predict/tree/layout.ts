import { max, min } from "d3-array";
import { hierarchy, tree as tidyTree } from "d3-hierarchy";

import type { Size } from "../../../base/use-size.js";
import type { Box } from "../../../plot/path.js";
import { roughWidth } from "../../../plot/pen.js";
import { describeBound } from "../conditions.js";
import type { PredictContext } from "../context.js";
import { conditionFor } from "./tests.js";
import { treeTexts } from "./texts.js";
import { outcomeAt, tallyOf, type TreeNode } from "./tree.js";

const CARD = { leastWidth: 52, mostWidth: 140, height: 50 };
export const CARD_TEXT_SIZE = 12.5;
const GAP = { across: 8, down: 32 };
/** Under the last cards, for the mark of a fold. */
const FOOT = 16;

export interface Card extends Box {
  node: TreeNode;
  parent: Card | undefined;
  lines: [string, string];
  /** On the branch that leads to it. */
  answer: string;
  /** It has children that are not drawn. */
  isFolded: boolean;
}

export interface TreeLayout extends Size {
  /** Parents before their children. */
  cards: Card[];
}

function linesOf(node: TreeNode, context: PredictContext): [string, string] {
  const { test } = node;
  if (!test) return [outcomeAt(node, context), tallyOf(node)];
  const bound =
    test.kind === "each-level"
      ? tallyOf(node)
      : describeBound({ ...conditionFor(test, 0), orMissing: false }, context.nameOf);
  return [context.nameOf(test.column.name), bound];
}

function answerFor(node: TreeNode, { nameOf, t }: PredictContext): string {
  if (!node.parent?.test) return "";
  const { test, children } = node.parent;
  const branch = children.indexOf(node);
  if (test.kind === "each-level" && test.column.kind === "nominal")
    return nameOf(test.column.levels[branch]);
  return t(branch === 0 ? treeTexts.yes : treeTexts.no);
}

function widthOf(lines: readonly string[]): number {
  const widest = 12 + Math.max(...lines.map((line) => 1.05 * roughWidth(line, CARD_TEXT_SIZE)));
  return Math.min(CARD.mostWidth, Math.max(CARD.leastWidth, widest));
}

export function layOutTree(
  root: TreeNode,
  open: ReadonlySet<TreeNode>,
  context: PredictContext,
): TreeLayout {
  const cardFor = (node: TreeNode, parent?: Card): Card => {
    const [lines, answer] = [linesOf(node, context), answerFor(node, context)];
    const isFolded = node.test !== undefined && !open.has(node);
    return {
      node,
      parent,
      lines,
      answer,
      isFolded,
      x: 0,
      y: 0,
      width: widthOf([...lines, answer]),
      height: CARD.height,
    };
  };
  const drawn = hierarchy(cardFor(root), (card) =>
    card.isFolded ? [] : card.node.children.map((child) => cardFor(child, card)),
  );
  const placed = tidyTree<Card>()
    .nodeSize([1, CARD.height + GAP.down])
    .separation((a, b) => (a.data.width + b.data.width) / 2 + GAP.across)(drawn)
    .descendants();
  const left = min(placed, ({ x, data }) => x - data.width / 2) ?? 0;
  const cards = placed.map(({ x, y, data }) =>
    Object.assign(data, { x: x - data.width / 2 - left, y }),
  );
  return {
    cards,
    width: max(cards, ({ x, width }) => x + width) ?? 0,
    height: (max(cards, ({ y }) => y) ?? 0) + CARD.height + FOOT,
  };
}
