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

/** Negative for a row with no class. */
export function colorOf(index: number): string {
  return index < 0 ? NO_CLASS : COLORS[index % COLORS.length];
}

const PIXELS = [NO_CLASS, ...COLORS].map((color) => {
  const bits = Number.parseInt(color.slice(1), 16);
  return (bits >> 16) | (bits & 0xff00) | ((bits & 0xff) << 16);
});

/** The colour as one word of an ImageData. */
export function pixelOf(index: number, opacity: number): number {
  return PIXELS[index < 0 ? 0 : 1 + (index % COLORS.length)] | ((255 * opacity) << 24);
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
