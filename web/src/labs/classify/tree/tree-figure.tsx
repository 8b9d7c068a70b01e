import { sum } from "d3-array";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp, type App } from "../../../app/app.js";
import { Camera, zoomNeededFor } from "../../../plot/camera.js";
import { colorOf } from "../../../plot/palette.js";
import { contains, rectangle, type Pen } from "../../../plot/pen.js";
import { Zoomable, type Viewport } from "../../../plot/zoomable.js";
import { classifyTexts } from "../texts.js";
import { CARD_TEXT_SIZE, layOutTree, type Card } from "./layout.js";
import type { Tree } from "./tree.js";

/** Below this scale, words are only clutter. */
const LEGIBLE = 0.45;

function drawBranch(pen: Pen, card: Card, isLit: boolean, scale: number, { t }: App): void {
  if (!card.parent) return;
  const from = { x: card.parent.x + card.parent.width / 2, y: card.parent.y + card.height };
  const to = { x: card.x + card.width / 2, y: card.y };
  const middle = (from.y + to.y) / 2;
  const curve = new Path2D(
    `M${from.x} ${from.y}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`,
  );
  pen.stroke(curve, {
    color: isLit ? pen.theme.accent : pen.theme.muted,
    width: (isLit ? 2.5 : 0.8) / Math.min(1, scale),
  });
  if (scale < LEGIBLE) return;
  const isYes = to.x < from.x;
  const label = { color: pen.theme.muted, size: 11, align: isYes ? "right" : "left" } as const;
  pen.text(
    t(isYes ? classifyTexts.yes : classifyTexts.no),
    { x: to.x + (isYes ? -5 : 5), y: to.y - 9 },
    label,
  );
}

function drawClassBar(pen: Pen, card: Card, counts: Float64Array, height: number): void {
  let x = card.x;
  counts.forEach((count, label) => {
    const width = (card.width * count) / sum(counts);
    if (width > 0)
      pen.fill(rectangle({ x, y: card.y + card.height - height, width, height }), colorOf(label));
    x += width;
  });
}

function drawCard(pen: Pen, tree: Tree, card: Card, isLit: boolean, scale: number, app: App): void {
  const { node } = card;
  const isLeaf = tree.childrenOf(node).length === 0;
  const outline = rectangle(card, 5);
  pen.fill(outline, pen.theme.paper);
  if (isLeaf) pen.fill(outline, colorOf(tree.labelOf(node)), 0.16);
  pen.apart((context) => {
    context.clip(outline);
    drawClassBar(pen, card, tree.countsOf(node), scale < LEGIBLE ? card.height : 7);
  });
  const stroke = isLit
    ? { color: pen.theme.accent, width: 2 / Math.min(1, scale) }
    : { color: pen.theme.rule };
  pen.stroke(outline, stroke);
  const x = card.x + card.width / 2;
  if (card.isFolded)
    pen.text("⋯", { x, y: card.y + card.height + 8 }, { align: "center", size: 16 });
  if (scale < LEGIBLE) return;

  const [title, detail] = tree.captionOf(node, app.workbench.nameOf.value);
  const style = { align: "center", room: card.width - 8, size: CARD_TEXT_SIZE } as const;
  pen.text(title, { x, y: card.y + 14 }, { ...style, weight: isLeaf ? 600 : 400 });
  pen.text(
    detail,
    { x, y: card.y + 32 },
    isLeaf ? { ...style, color: pen.theme.muted } : { ...style, weight: 600 },
  );
}

interface Props {
  tree: Tree;
  /** The node whose path is lit when nothing is pointed at. */
  focus: number | undefined;
}

export function TreeFigure({ tree, focus }: Props): JSX.Element {
  const app = useApp();
  const { litNode } = app.classify;
  const nameOf = app.workbench.nameOf.value;
  const layout = useMemo(() => layOutTree(tree, nameOf), [tree, nameOf]);
  const end = litNode.value ?? focus;
  const path = new Set(end === undefined || end >= tree.nodeCount ? [] : tree.pathTo(end));
  const cameraOf = (viewport: Viewport): Camera => new Camera(layout, viewport, 1.1);

  const onKey = (key: string): boolean => {
    const node = litNode.value ?? 0;
    const [yes, no] = tree.childrenOf(node);
    const moves: Partial<Record<string, number>> = {
      ArrowLeft: yes,
      ArrowRight: no,
      ArrowUp: tree.pathTo(node).at(-2) ?? 0,
    };
    if (key === "Escape") litNode.value = undefined;
    if (key in moves) litNode.value = moves[key] ?? node;
    return key in moves;
  };
  return (
    <Zoomable
      label={app.t(classifyTexts.tree)}
      subject={tree.nodeCount}
      mostZoom={zoomNeededFor(layout)}
      inputs={[layout, end]}
      onKey={onKey}
      draw={(pen, viewport) => {
        const camera = cameraOf(viewport);
        camera.look(pen, () => {
          for (const card of layout.cards)
            drawBranch(pen, card, path.has(card.node), camera.scale, app);
          for (const card of layout.cards)
            drawCard(pen, tree, card, path.has(card.node), camera.scale, app);
        });
      }}
      onPoint={(point, viewport) => {
        const spot = point && cameraOf(viewport).inDrawing(point);
        litNode.value = spot && layout.cards.find((card) => contains(card, spot))?.node;
        return undefined;
      }}
    />
  );
}
