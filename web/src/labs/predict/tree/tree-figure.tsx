import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { type Viewport, Zoomable } from "../../../components/zoomable.js";
import { zoomNeededFor } from "../../../plot/camera.js";
import { contains, type Point } from "../../../plot/path.js";
import { usePredictContext } from "../context.js";
import { heightAt, TreeCamera } from "./camera.js";
import { drawTree } from "./drawing.js";
import { type Folds, NO_FOLDS, openNodes } from "./folding.js";
import { type Card, layOutTree } from "./layout.js";
import { treeTexts } from "./texts.js";
import { pathTo, type Tree, type TreeNode } from "./tree.js";

interface Props {
  tree: Tree;
  /** The paths to these are lit. */
  lit: TreeNode[];
  /** No fold hides these. */
  revealed: TreeNode[];
  onPoint: (node: TreeNode | undefined) => void;
}

/** Left and right go along a node's siblings, and from the root to its first and last child. */
function nodeAfter(key: string, node: TreeNode): TreeNode | undefined {
  const siblings = node.parent?.children;
  const place = siblings?.indexOf(node) ?? 0;
  const moves: Partial<Record<string, TreeNode>> = {
    ArrowUp: node.parent ?? node,
    ArrowDown: node.children.at(0) ?? node,
    ArrowLeft: (siblings ? siblings.at(Math.max(0, place - 1)) : node.children.at(0)) ?? node,
    ArrowRight: (siblings ? siblings.at(place + 1) : node.children.at(-1)) ?? node,
  };
  return moves[key];
}

const idsOf = (nodes: readonly TreeNode[]): string => nodes.map(({ id }) => id).join();

export function TreeFigure({ tree, lit, revealed, onPoint }: Props): JSX.Element {
  const context = usePredictContext(tree.fit);
  const { t, nameOf } = context;
  const [kept, setKept] = useState<Folds & { tree?: Tree }>(NO_FOLDS);
  // Another tree numbers its nodes otherwise.
  const folds = useMemo(
    () => (kept.tree === tree ? kept : { ...NO_FOLDS, isAllOpen: kept.isAllOpen }),
    [kept, tree],
  );
  const layout = useMemo(
    () => layOutTree(tree.nodes[0], openNodes(tree, folds, revealed), context),
    [tree, folds, idsOf(revealed), nameOf],
  );
  const setOpen = (node: TreeNode, isOpen: boolean): void => {
    if (node.test)
      setKept({ ...folds, tree, clicked: new Map([...folds.clicked, [node.id, isOpen]]) });
  };
  const cardAt = (point: Point, viewport: Viewport): Card | undefined => {
    const camera = new TreeCamera(layout, viewport);
    return layout.cards.find((card) => contains(camera.onScreen(card), point));
  };

  const onKey = (key: string): boolean => {
    const card = layout.cards.find(({ node }) => node === lit.at(0)) ?? layout.cards[0];
    const next = nodeAfter(key, card.node);
    const toggles = key === "Enter" || key === " ";
    if (toggles || (card.isFolded && next?.parent === card.node)) setOpen(card.node, card.isFolded);
    if (next || key === "Escape") onPoint(next);
    return toggles || next !== undefined;
  };
  const hasFolds = folds.isAllOpen || layout.cards.some(({ isFolded }) => isFolded);
  return (
    <Zoomable
      label={t(treeTexts.figure)}
      subject={`${tree.nodes.length} ${folds.isAllOpen}`}
      mostZoom={zoomNeededFor(layout)}
      heightAt={(zoom, size) => heightAt(layout, size, zoom)}
      inputs={[layout, idsOf(lit)]}
      onKey={onKey}
      draw={(pen, viewport) => {
        const doomed = new Set<TreeNode | undefined>();
        for (const { node } of tree.isCutting ? layout.cards : []) {
          if (node.parent === tree.focus || doomed.has(node.parent)) doomed.add(node);
        }
        const emphasis = {
          lit: new Set(lit.flatMap(pathTo)),
          isDoomed: (node: TreeNode) => doomed.has(node),
        };
        drawTree(pen, layout.cards, new TreeCamera(layout, viewport), viewport.size, emphasis);
      }}
      onPoint={(point, viewport) => {
        const node = point && cardAt(point, viewport)?.node;
        onPoint(node);
        return node?.test && "pointer";
      }}
      onClick={(point, viewport) => {
        const card = cardAt(point, viewport);
        if (card) setOpen(card.node, card.isFolded);
      }}
    >
      {hasFolds && (
        <button
          class="quiet corner"
          onClick={() => {
            setKept({ ...NO_FOLDS, isAllOpen: !folds.isAllOpen });
          }}
        >
          {t(folds.isAllOpen ? treeTexts.fold : treeTexts.unfold)}
        </button>
      )}
    </Zoomable>
  );
}
