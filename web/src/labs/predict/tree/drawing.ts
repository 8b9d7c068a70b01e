import type { Size } from "../../../base/use-size.js";
import { colorOf } from "../../../plot/palette.js";
import { type Box, Path, rectangle } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
import type { TreeCamera } from "./camera.js";
import { type Card, CARD_TEXT_SIZE } from "./layout.js";
import { labelOf, type TreeNode } from "./tree.js";

/** Below this scale, words are only clutter. */
const LEGIBLE = 0.45;

export interface Emphasis {
  lit: ReadonlySet<TreeNode>;
  /** About to be pruned. */
  isDoomed: (node: TreeNode) => boolean;
}

function addBranch(path: Path, parent: Box, child: Box): void {
  const [fromX, fromY, toX] = [
    parent.x + parent.width / 2,
    parent.y + parent.height,
    child.x + child.width / 2,
  ];
  const middle = (fromY + child.y) / 2;
  path.moveTo(fromX, fromY);
  path.bezierCurveTo(fromX, middle, toX, middle, toX, child.y);
}

function drawClassBar(pen: Pen, { counts, weight, mean, label: shade }: TreeNode, box: Box): void {
  if (mean !== undefined) {
    pen.box(box, colorOf(shade));
    return;
  }
  let { x } = box;
  counts.forEach((count, label) => {
    if (count === 0) return;
    pen.box({ ...box, x, width: (box.width * count) / weight }, colorOf(label));
    x += (box.width * count) / weight;
  });
}

/** In the card's own units, from its corner. */
function drawCard(
  pen: Pen,
  { node, width, height, lines, answer, isFolded }: Card,
  isLit: boolean,
): void {
  const { paper, rule, muted, accent } = pen.theme;
  const shape = rectangle({ x: 0, y: 0, width, height }, 5);
  // A folded node is the top of a pile.
  for (const depth of isFolded ? [2, 1] : []) {
    const under = rectangle({ x: 4 * depth, y: 4 * depth, width: width - 8 * depth, height }, 5);
    pen.fill(under, paper);
    pen.stroke(under, { color: muted, width: 0.8 });
  }
  pen.fill(shape, paper);
  if (!node.test) pen.fill(shape, colorOf(labelOf(node)), 0.16);
  pen.within({ clip: shape }, () => {
    drawClassBar(pen, node, { x: 0, y: height - 7, width, height: 7 });
  });
  pen.stroke(shape, isLit ? { color: accent, width: 2 } : { color: rule });

  const style = { align: "center", room: width - 6, size: CARD_TEXT_SIZE } as const;
  const asksYesOrNo = node.test !== undefined && node.test.kind !== "each-level";
  pen.text(lines[0], { x: width / 2, y: 13 }, { ...style, weight: asksYesOrNo ? 400 : 600 });
  pen.text(
    lines[1],
    { x: width / 2, y: 31 },
    asksYesOrNo ? { ...style, weight: 600 } : { ...style, color: muted },
  );
  pen.text(
    answer,
    { x: width / 2, y: -9 },
    { ...style, size: 11.5, color: muted, halo: true, room: width + 4 },
  );
}

export function drawTree(
  pen: Pen,
  cards: readonly Card[],
  camera: TreeCamera,
  size: Size,
  { lit, isDoomed }: Emphasis,
): void {
  const { muted, accent } = pen.theme;
  const [plain, bold, doomed] = [new Path(), new Path(), new Path()];
  for (const card of cards) {
    if (!card.parent) continue;
    const [from, to] = [camera.onScreen(card.parent), camera.onScreen(card)];
    if (
      Math.max(from.x, to.x) < -200 ||
      Math.min(from.x, to.x) > size.width ||
      to.y < 0 ||
      from.y > size.height
    )
      continue;
    addBranch(lit.has(card.node) ? bold : isDoomed(card.node) ? doomed : plain, from, to);
  }
  pen.stroke(plain, { color: muted, width: camera.scale < LEGIBLE ? 0.5 : 0.8 });
  pen.stroke(doomed, { color: muted, dash: [3, 3] });
  pen.stroke(bold, { color: accent, width: 2.5 });

  for (const card of cards) {
    const box = camera.onScreen(card);
    if (
      box.x > size.width ||
      box.x + box.width < 0 ||
      box.y > size.height + 20 ||
      box.y + box.height < -20
    )
      continue;
    const [alpha, isLit] = [isDoomed(card.node) ? 0.4 : 1, lit.has(card.node)];
    if (camera.scale < LEGIBLE) {
      pen.within({ alpha }, () => drawClassBar(pen, card.node, box));
      if (isLit) pen.stroke(rectangle(box), { color: accent, width: 2 });
    } else {
      pen.within({ origin: box, scale: camera.scale, alpha }, () => drawCard(pen, card, isLit));
    }
  }
}
