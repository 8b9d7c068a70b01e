import { greatestIndex } from "d3-array";

import { pathTo, type Tree, type TreeNode } from "./tree.js";

/** A tree of a textbook's size shows whole. A larger one opens its heaviest nodes up to fewer ends. */
const MOST_LEAVES_WHOLE = 12;
const MOST_ENDS = 7;
/** Beyond this, laying the tree out would hold the page up. */
const MOST_CARDS = 12_000;

/** What the user has done to the folds. */
export interface Folds {
  isAllOpen: boolean;
  /** By id: whether each node that was clicked is open. */
  clicked: ReadonlyMap<number, boolean>;
}

export const NO_FOLDS: Folds = { isAllOpen: false, clicked: new Map() };

function heaviestUpTo(root: TreeNode, mostEnds: number): { open: Set<TreeNode>; isWhole: boolean } {
  const open = new Set<TreeNode>();
  const closed = root.test ? [root] : [];
  let isWhole = true;
  for (let endCount = 1; closed.length > 0;) {
    const [node] = closed.splice(greatestIndex(closed, ({ weight }) => weight) ?? 0, 1);
    if (node !== root && endCount + node.children.length - 1 > mostEnds) {
      isWhole = false;
      continue;
    }
    open.add(node);
    endCount += node.children.length - 1;
    for (const child of node.children) if (child.test) closed.push(child);
  }
  return { open, isWhole };
}

function levelByLevel(root: TreeNode): Set<TreeNode> {
  const open = new Set([root]);
  let cardCount = 1;
  for (const node of open) {
    cardCount += node.children.length;
    if (cardCount > MOST_CARDS) open.delete(node);
    else for (const child of node.children) if (child.test) open.add(child);
  }
  return open;
}

/** The nodes whose children show. The way to each revealed node is open, unless the user closed it. */
export function openNodes(
  { nodes }: Tree,
  folds: Folds,
  revealed: readonly TreeNode[],
): Set<TreeNode> {
  const whole = heaviestUpTo(nodes[0], MOST_LEAVES_WHOLE);
  const usual = whole.isWhole ? whole : heaviestUpTo(nodes[0], MOST_ENDS);
  const open = folds.isAllOpen ? levelByLevel(nodes[0]) : usual.open;
  for (const node of revealed) for (const above of pathTo(node).slice(0, -1)) open.add(above);
  for (const [id, isOpen] of folds.clicked) {
    if (isOpen) open.add(nodes[id]);
    else open.delete(nodes[id]);
  }
  return open;
}
