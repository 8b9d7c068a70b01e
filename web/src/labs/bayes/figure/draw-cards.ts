import type { Namer } from "../../../datasets/names.js";
import { colorOf } from "../../../plot/palette.js";
import { rectangle } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
import type { Finding } from "../../../state/state.js";
import { formatPercent } from "../../../texts/format.js";
import { type Card, stateBox, TEXT_SIZE, TITLE_HEIGHT } from "./cards.js";
import type { Marks } from "./marks.js";

/** Each list has every node's states, one node after another, or is empty. */
export interface Look {
  nameOf: Namer;
  /** Of the picture. */
  scale: number;
  /** The bars glide; the numbers are always the final ones. */
  shares: Float64Array;
  bars: Float64Array;
  ticks: Float64Array;
  isExact: boolean;
  evidence: ReadonlyMap<string, Finding[1]>;
  selected: string | undefined;
  pointed: { card: number; state: number } | undefined;
  marks: Omit<Marks, "caption">;
}

export const LEGIBLE_SCALE = 0.3;

function drawState(pen: Pen, card: Card, state: number, look: Look): void {
  const box = stateBox(card, state);
  const index = card.firstState + state;
  const name = card.node.states[state];
  const isObserved = look.evidence.get(card.node.name) === name;
  const isPicked = look.marks.states?.get(card.index) === state;
  const track = { ...box, y: box.y + 1, height: box.height - 2 };
  pen.fill(rectangle(track, 2), pen.theme.wash);
  if (look.bars.length > 0) {
    const bar = rectangle({ ...track, width: track.width * look.bars[index] }, 2);
    pen.fill(bar, colorOf(isObserved ? 1 : 0), isObserved ? 0.6 : 0.38);
  }
  if (look.ticks.length > 0) {
    const x = track.x + (track.width - 1.5) * look.ticks[index];
    pen.fill(
      rectangle({ x, y: track.y + track.height - 1.5, width: 1.5, height: 3 }),
      pen.theme.ink,
    );
  }
  if (isPicked || (look.pointed?.card === card.index && look.pointed.state === state))
    pen.stroke(rectangle(track, 2), { color: pen.theme.accent, width: isPicked ? 2 : 1 });
  const style = { size: TEXT_SIZE - 1, weight: isObserved || isPicked ? 600 : 400 };
  const y = box.y + box.height / 2;
  pen.text(look.nameOf(name), { x: box.x + 4, y }, { ...style, room: box.width - 46 });
  if (look.shares.length === 0) return;
  const share =
    (look.isExact || typeof look.evidence.get(card.node.name) === "string" ? "" : "≈") +
    formatPercent(look.shares[index]);
  pen.text(share, { x: box.x + box.width - 4, y }, { ...style, align: "right" });
}

function drawTitle(pen: Pen, card: Card, { nameOf }: Look): void {
  const spot = { x: card.x + 8, y: card.y + TITLE_HEIGHT / 2 + 1 };
  pen.text(nameOf(card.node.name), spot, { size: TEXT_SIZE, weight: 600, room: card.width - 14 });
}

function drawOutline(pen: Pen, card: Card, { evidence, selected, scale }: Look): void {
  const { name } = card.node;
  if (scale < LEGIBLE_SCALE && !evidence.has(name) && name !== selected) return;
  const [outline, thin] = [rectangle(card, 6), Math.max(1, 0.7 / scale)];
  if (evidence.has(name)) {
    const dash = typeof evidence.get(name) === "string" ? [] : [6, 3];
    pen.stroke(outline, { color: pen.theme.accent, width: 2 * thin, dash });
  } else if (name === selected) pen.stroke(outline, { color: pen.theme.ink, width: 1.5 * thin });
  else pen.stroke(outline, { color: pen.theme.muted, alpha: 0.5 });
}

/** Too small to read, so only the bars, in plain rectangles that are quick by the hundred. */
function sketchCard(pen: Pen, card: Card, { bars, evidence }: Look): void {
  pen.box(card, pen.theme.rule);
  if (bars.length === 0) return;
  const color = colorOf(evidence.has(card.node.name) ? 1 : 0);
  for (const state of card.node.states.keys()) {
    const box = stateBox(card, state);
    pen.box({ ...box, width: box.width * bars[card.firstState + state] }, color);
  }
}

export function drawCards(pen: Pen, cards: readonly Card[], look: Look): void {
  const [{ marks }, isLegible] = [look, look.scale >= LEGIBLE_SCALE];
  const [lit, tinted, faded] = [marks.lit, marks.tinted, marks.faded].map((some) => new Set(some));
  for (const card of cards) {
    const halo = { color: colorOf(1), width: Math.max(12, 8 / look.scale), alpha: 0.5 };
    if (lit.has(card.index)) pen.stroke(rectangle(card, 6), halo);
    if (isLegible) pen.fill(rectangle(card, 6), pen.theme.paper);
    else sketchCard(pen, card, look);
    if (tinted.has(card.index)) pen.fill(rectangle(card, 6), colorOf(2), isLegible ? 0.3 : 0.7);
    drawOutline(pen, card, look);
    if (isLegible) {
      drawTitle(pen, card, look);
      for (const state of card.node.states.keys()) drawState(pen, card, state, look);
    }
    if (faded.has(card.index)) pen.fill(rectangle(card, 6), pen.theme.paper, 0.72);
  }
}
