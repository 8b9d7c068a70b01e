import { zoomIdentity } from "d3-zoom";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import type { Size } from "../../../base/use-size.js";
import { type Viewport, Zoomable } from "../../../components/zoomable.js";
import { Camera, zoomNeededFor } from "../../../plot/camera.js";
import { type Box, contains } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
import { useTween } from "../../../plot/use-tween.js";
import type { Tool } from "../bayes-lab.js";
import { bayesTexts } from "../texts.js";
import { type Diagram, edgeOf } from "./diagram.js";
import { drawArcs, drawCourses, drawGhost } from "./draw-arcs.js";
import { drawCards, type Look } from "./draw-cards.js";
import type { Marks } from "./marks.js";
import { useTools } from "./use-tools.js";

const LARGEST_SCALE = 1.4;
const MOST_CARDS_GLIDING = 100;
const READABLE_SCALE = 0.9;

export interface Picture extends Pick<
  Look,
  "nameOf" | "shares" | "ticks" | "isExact" | "evidence" | "selected"
> {
  diagram: Diagram;
  marks: Marks;
  /** Undefined for a graph that is only to look at. */
  tool: Tool | undefined;
  /** The same through edits, and new for another network. */
  subject: unknown;
}

function isInView({ x, y, width, height }: Box, frame: Box, size: Size): boolean {
  const camera = new Camera(frame, { size, transform: zoomIdentity }, LARGEST_SCALE);
  const corners = [
    { x, y },
    { x: x + width, y: y + height },
  ];
  return corners.every((corner) => contains({ x: 0, y: 0, ...size }, camera.onScreen(corner)));
}

/** The picture holds still through edits by hand, for as long as every card is within it. */
function useCamera({
  diagram: { frame, cards },
  subject,
}: Picture): (viewport: Viewport) => Camera {
  const { isMidGesture } = useApp().store;
  const held = useRef({ frame, subject });
  if (held.current.subject !== subject || !cards.every(({ node }) => node.position))
    held.current = { frame, subject };
  return (viewport) => {
    if (!isMidGesture && !isInView(frame, held.current.frame, viewport.size))
      held.current.frame = frame;
    return new Camera(held.current.frame, viewport, LARGEST_SCALE);
  };
}

export function NetworkFigure({ picture }: { picture: Picture }): JSX.Element {
  const { bayes, store, t } = useApp();
  const { diagram, marks } = picture;
  const tools = useTools(diagram, picture.tool);
  const { pointed, pointedArc, stretch } = tools;
  const bars = useTween(picture.shares, diagram.cards.length <= MOST_CARDS_GLIDING);
  const cameraOf = useCamera(picture);

  const sought = bayes.sought.value;
  const spotlight = useMemo(() => {
    const card = diagram.cards.find(({ node }) => node.name === sought?.name);
    if (!card) return undefined;
    return (whole: Viewport) => {
      const camera = cameraOf(whole);
      return { ...camera.onScreen(card.center), zoom: READABLE_SCALE / camera.scale };
    };
  }, [sought]);

  const draw = (pen: Pen, viewport: Viewport): void => {
    const camera = cameraOf(viewport);
    const { scale } = camera;
    const width = Math.max(1.1, 0.6 / scale);
    const lit = pointedArc
      ? [pointedArc]
      : diagram.arcs.filter((arc) => arc.includes(pointed?.card ?? -1));
    camera.look(pen, () => {
      drawArcs(pen, diagram, marks, { lit: marks.litArcs ? [] : lit, width });
      const seen = diagram.cards.filter((card) => camera.sees(card));
      drawCards(pen, seen, { ...picture, bars, pointed, scale });
      if (marks.ghost) drawGhost(pen, diagram, marks.ghost, width);
      if (!stretch) return;
      const style = { color: pen.theme.accent, width: 2 * width };
      drawCards(pen, [stretch.from], {
        ...picture,
        bars,
        pointed,
        scale,
        marks: { lit: [stretch.from.index] },
      });
      if (!contains(stretch.from, stretch.to))
        drawCourses(pen, [[edgeOf(stretch.from, stretch.to), stretch.to]], style);
    });
  };
  return (
    <Zoomable
      label={t(bayesTexts.graph)}
      subject={picture.subject}
      mostZoom={zoomNeededFor(diagram.frame)}
      inputs={[picture, bars, pointed, pointedArc, stretch?.to, store.isMidGesture]}
      isStale={bayes.isInferring.value}
      draw={draw}
      spotlight={spotlight}
      onPoint={(point, viewport) => tools.point(point, cameraOf(viewport))}
      onClick={(point, viewport) => tools.click(point, cameraOf(viewport))}
      handle={{
        isAt: (point, viewport) => tools.grab(point, cameraOf(viewport)),
        dragTo: (point, viewport) => tools.dragTo(point, cameraOf(viewport)),
        release: tools.release,
      }}
      onKey={tools.press}
    />
  );
}
