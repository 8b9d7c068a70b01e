import { rgb } from "d3-color";
import { scaleLinear } from "d3-scale";

import type { Range } from "../state/state.js";

/** Okabe and Ito's colours, which stay apart under colour blindness, and three more. */
const COLORS = [
  "#1f83c3",
  "#e69f00",
  "#009e73",
  "#cc79a7",
  "#d55e00",
  "#56b4e9",
  "#8c6bd1",
  "#999933",
  "#aa4466",
];
const NO_CLASS = "#8d8d8d";

const SHADE_COUNT = 33;
const ramp = scaleLinear([0, 0.5, 1], [COLORS[0], "#bdb9b0", "#e07b00"]);
const SHADES = Array.from({ length: SHADE_COUNT }, (_, shade) => ramp(shade / (SHADE_COUNT - 1)));

/** A number's colour, as an index below -1: blue at the range's low end, and orange at its high end. */
export function shadeOf(value: number, [low, high]: Range): number {
  const share = high > low ? Math.min(1, Math.max(0, (value - low) / (high - low))) : 0.5;
  return Number.isNaN(value) ? -1 : -2 - Math.round(share * (SHADE_COUNT - 1));
}

const ALL = [NO_CLASS, ...SHADES, ...COLORS];

function placeOf(index: number): number {
  return index < 0 ? -1 - index : 1 + SHADE_COUNT + (index % COLORS.length);
}

/** Of a class or a shade. -1 is for a row with neither. */
export function colorOf(index: number): string {
  return ALL[placeOf(index)];
}

const PIXELS = ALL.map((color) => {
  const { r, g, b } = rgb(color);
  return r | (g << 8) | (b << 16);
});

/** The colour as one word of an ImageData. */
export function pixelOf(index: number, opacity: number): number {
  return PIXELS[placeOf(index)] | ((255 * opacity) << 24);
}

/** The classes' colours in these shares, as one such word. */
export function blendedPixel(shares: Float64Array): number {
  let word = 255 << 24;
  for (const shift of [0, 8, 16])
    word |=
      shares.reduce(
        (level, share, label) => level + share * ((PIXELS[placeOf(label)] >> shift) & 255),
        0,
      ) << shift;
  return word;
}

/** Corners, and the turn and reach that give them about a circle's area. Five against nine colours. */
const POLYGONS = [
  undefined,
  { corners: 3, turn: -0.25, reach: 1.4 },
  { corners: 4, turn: 0.125, reach: 1.25 },
  { corners: 4, turn: 0, reach: 1.3 },
  { corners: 3, turn: 0.25, reach: 1.4 },
];

/** An SVG path around the origin. Shapes double the colours, for readers and printers without them. */
export function markerPath(index: number, radius: number): string {
  const polygon = index < 0 ? undefined : POLYGONS[index % POLYGONS.length];
  if (!polygon) {
    const half = `a${radius} ${radius} 0 1 0`;
    return `M${-radius} 0${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
  }
  const corners = Array.from({ length: polygon.corners }, (_, corner) => {
    const angle = 2 * Math.PI * (polygon.turn + corner / polygon.corners);
    return [Math.cos(angle), Math.sin(angle)].map((unit) =>
      (unit * radius * polygon.reach).toFixed(2),
    );
  });
  return `M${corners.join("L")}Z`;
}
