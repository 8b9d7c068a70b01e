import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { useApp } from "../../app/app.js";
import type { Namer } from "../../datasets/names.js";
import { Camera, zoomNeededFor } from "../../plot/camera.js";
import { colorOf } from "../../plot/palette.js";
import { rectangle, type Pen, type Point } from "../../plot/pen.js";
import { useTween } from "../../plot/use-tween.js";
import { Zoomable, type Viewport } from "../../plot/zoomable.js";
import { formatPercent } from "../../texts/format.js";
import type { Diagram } from "./bayes-lab.js";
import { hitAt, stateBox, TEXT_SIZE, TITLE_HEIGHT, type Card, type Hit } from "./cards.js";
import { bayesTexts } from "./texts.js";

const LEGIBLE = 0.33;
const NO_SHARES = new Float64Array();

interface Look {
  nameOf: Namer;
  isLegible: boolean;
  /** Empty while there are none. The bars glide; the numbers are always the final ones. */
  shares: Float64Array;
  bars: Float64Array;
  priors: Float64Array;
  evidence: Map<string, string>;
  selected: string | undefined;
  pointed: Hit | undefined;
}

const ARROW_LENGTH = 8;

/** Curves from point to point, heading straight down at each, and ends in an arrowhead. */
function drawArc(pen: Pen, route: readonly Point[], color: string, width: number): void {
  const tip = route[route.length - 1];
  const points = route.map(({ x, y }) => ({ x, y: Math.min(y, tip.y - ARROW_LENGTH) }));
  const path = new Path2D();
  path.moveTo(points[0].x, points[0].y);
  points.slice(1).forEach(({ x, y }, index) => {
    const middle = (points[index].y + y) / 2;
    path.bezierCurveTo(points[index].x, middle, x, middle, x, y);
  });
  pen.stroke(path, { color, width });
  pen.fill(new Path2D(`M${tip.x} ${tip.y}l-4 ${-ARROW_LENGTH}h8z`), color);
}

function drawState(pen: Pen, card: Card, state: number, look: Look): void {
  const box = stateBox(card, state);
  const index = card.firstState + state;
  const name = card.node.states[state];
  const isObserved = look.evidence.get(card.node.name) === name;
  const track = { ...box, y: box.y + 1, height: box.height - 2 };
  pen.fill(rectangle(track, 2), pen.theme.wash);
  if (look.bars.length > 0) {
    pen.fill(
      rectangle({ ...track, width: track.width * look.bars[index] }, 2),
      isObserved ? colorOf(1) : colorOf(0),
      isObserved ? 0.6 : 0.38,
    );
  }
  if (look.evidence.size > 0 && look.priors.length > 0) {
    const x = track.x + 0.75 + (track.width - 1.5) * look.priors[index];
    pen.line(
      [
        { x, y: track.y + track.height - 4 },
        { x, y: track.y + track.height },
      ],
      { color: pen.theme.ink, width: 1.5 },
    );
  }
  if (look.pointed?.card === card && look.pointed.state === state)
    pen.stroke(rectangle(track, 2), { color: pen.theme.accent });
  if (!look.isLegible) return;
  const style = { size: TEXT_SIZE - 1, weight: isObserved ? 600 : 400 };
  const y = box.y + box.height / 2;
  pen.text(look.nameOf(name), { x: box.x + 4, y }, { ...style, room: box.width - 50 });
  if (look.shares.length > 0)
    pen.text(
      formatPercent(look.shares[index]),
      { x: box.x + box.width - 4, y },
      { ...style, align: "right" },
    );
}

function drawCard(pen: Pen, card: Card, look: Look): void {
  const { name, states } = card.node;
  const outline = rectangle(card, 6);
  pen.fill(outline, pen.theme.paper);
  const isObserved = look.evidence.has(name);
  const color = isObserved
    ? pen.theme.accent
    : name === look.selected
      ? pen.theme.ink
      : pen.theme.muted;
  pen.stroke(outline, {
    color,
    width: isObserved ? 2 : 1,
    alpha: color === pen.theme.muted ? 0.5 : 1,
  });
  if (look.isLegible) {
    pen.text(
      look.nameOf(name),
      { x: card.x + 8, y: card.y + TITLE_HEIGHT / 2 + 1 },
      { size: TEXT_SIZE, weight: 600, room: card.width - 14 },
    );
  }
  states.forEach((_, state) => {
    drawState(pen, card, state, look);
  });
}

export function NetworkFigure({ diagram }: { diagram: Diagram }): JSX.Element {
  const { bayes, t } = useApp();
  const [pointed, setPointed] = useState<Hit>();
  const shares = bayes.beliefs.value?.shares ?? NO_SHARES;
  const look = {
    nameOf: bayes.nameOf.value,
    shares,
    bars: useTween(shares),
    priors: bayes.priors.value?.shares ?? NO_SHARES,
    evidence: useMemo(() => new Map(bayes.evidence.value), [bayes.evidence.value]),
    selected: bayes.selected.value,
    pointed,
  };
  const cameraOf = (viewport: Viewport): Camera => new Camera(diagram, viewport, 1.6);
  const hitOf = (point: Point, viewport: Viewport): Hit | undefined =>
    hitAt(diagram.cards, cameraOf(viewport).inDrawing(point));
  return (
    <Zoomable
      label={t(bayesTexts.graph)}
      subject={diagram.network}
      mostZoom={zoomNeededFor(diagram)}
      inputs={[diagram, ...Object.values(look)]}
      isStale={bayes.isInferring.value}
      draw={(pen, viewport) => {
        const camera = cameraOf(viewport);
        camera.look(pen, () => {
          const width = Math.max(1.1, 0.6 / camera.scale);
          diagram.routes.forEach((route, arc) => {
            const isLit = diagram.arcs[arc].some((end) => diagram.cards[end] === pointed?.card);
            drawArc(
              pen,
              route,
              isLit ? pen.theme.accent : pen.theme.muted,
              isLit ? 2.2 * width : width,
            );
          });
          for (const card of diagram.cards.filter((each) => camera.sees(each))) {
            drawCard(pen, card, { ...look, isLegible: camera.scale >= LEGIBLE });
          }
        });
      }}
      onPoint={(point, viewport) => {
        const hit = point && hitOf(point, viewport);
        if (hit?.card !== pointed?.card || hit?.state !== pointed?.state) setPointed(hit);
        return hit && "pointer";
      }}
      onClick={(point, viewport) => {
        const hit = hitOf(point, viewport);
        if (!hit) return;
        const { name, states } = hit.card.node;
        if (hit.state < 0) bayes.selected.value = name;
        else bayes.toggle(name, states[hit.state]);
      }}
    />
  );
}
