import type { Cell, NetworkNode, Phrase, ShapeName } from "goldpan";

import digits from "./digits.json";
import { pixelNames } from "./images.js";
import asia from "./networks/asia.json";
import burglary from "./networks/burglary.json";
import carTrouble from "./networks/car-trouble.json";
import heartDisease from "./networks/heart-disease.json";
import sprinkler from "./networks/sprinkler.json";
import circle from "./tables/circle.json";
import customers from "./tables/customers.json";
import eightPoints from "./tables/eight-points.json";
import iris from "./tables/iris.json";
import lenses from "./tables/lenses.json";
import loan from "./tables/loan.json";
import messages from "./tables/messages.json";
import penguins from "./tables/penguins.json";
import sine from "./tables/sine.json";
import sixDistances from "./tables/six-distances.json";
import tenPoints from "./tables/ten-points.json";
import threePoints from "./tables/three-points.json";
import watermelons from "./tables/watermelons.json";
import wine from "./tables/wine.json";

// Their sources are credited in NOTICES.md.

export const TABLE_IDS = [
  "iris",
  "wine",
  "penguins",
  "loan",
  "customers",
  "lenses",
  "watermelons",
  "ten-points",
  "eight-points",
  "six-distances",
  "three-points",
  "circle",
  "messages",
  "sine",
  "digits",
] as const;
export type TableId = (typeof TABLE_IDS)[number];

export const NETWORK_IDS = [
  "heart-disease",
  "sprinkler",
  "burglary",
  "asia",
  "car-trouble",
] as const;
export type NetworkId = (typeof NETWORK_IDS)[number];

interface BuiltInTable {
  /** The header, then the rows. The last column is the target. */
  rows: Cell[][];
  axes: [x: string, y?: string];
  /** Of both axes, where the figure needs them equal. */
  bounds?: [number, number];
}

/** Each is its 64 pixels, from 0 to 16, and then the digit that it shows. */
const digitRows = digits.map((text) =>
  Array.from(text, (character, place) => (place < 64 ? Number.parseInt(character, 17) : character)),
);

export const TABLES: Record<TableId, BuiltInTable> = {
  iris: { rows: iris, axes: ["petal length", "petal width"] },
  wine: { rows: wine, axes: ["flavanoids", "color intensity"] },
  penguins: { rows: penguins, axes: ["bill length", "flipper length"] },
  loan: { rows: loan, axes: ["income", "marital status"] },
  customers: { rows: customers, axes: ["age", "student"] },
  lenses: { rows: lenses, axes: ["tear rate", "astigmatic"] },
  watermelons: { rows: watermelons, axes: ["density", "sugar"] },
  "ten-points": { rows: tenPoints, axes: ["x"] },
  "eight-points": { rows: eightPoints, axes: ["x", "y"] },
  "six-distances": { rows: sixDistances, axes: ["p1", "p2"] },
  "three-points": { rows: threePoints, axes: ["x1", "x2"], bounds: [0, 5] },
  circle: { rows: circle, axes: ["x1", "x2"], bounds: [0, 1] },
  messages: { rows: messages, axes: ["free", "now"] },
  sine: { rows: sine, axes: ["x", "y"] },
  digits: {
    rows: [[...pixelNames({ width: 8, height: 8 }), "digit"], ...digitRows],
    axes: ["r5c5", "r3c6"],
  },
};

function withTypedTables(nodes: typeof heartDisease): NetworkNode[] {
  return nodes.map((node) => ({ ...node, table: Float64Array.from(node.table) }));
}

export const NETWORKS: Record<NetworkId, readonly NetworkNode[]> = {
  "heart-disease": withTypedTables(heartDisease),
  sprinkler: withTypedTables(sprinkler),
  burglary: withTypedTables(burglary),
  asia: withTypedTables(asia),
  "car-trouble": withTypedTables(carTrouble),
};

export const TITLES: Record<TableId | ShapeName | NetworkId, Phrase> = {
  iris: { en: "Iris", zh: "鸢尾花" },
  wine: { en: "Wine", zh: "葡萄酒" },
  penguins: { en: "Penguins", zh: "企鹅" },
  loan: { en: "Loans (10 rows)", zh: "贷款（10 行）" },
  customers: { en: "Customers (14 rows)", zh: "顾客（14 行）" },
  lenses: { en: "Contact lenses (24 rows)", zh: "隐形眼镜（24 行）" },
  watermelons: { en: "Watermelons (17 rows)", zh: "西瓜（17 行）" },
  "ten-points": { en: "Ten points on a line", zh: "直线上的十个点" },
  "eight-points": { en: "Eight points", zh: "八个点" },
  "six-distances": { en: "Distances of six points", zh: "六个点的距离矩阵" },
  "three-points": { en: "Three points", zh: "三个点" },
  circle: { en: "Inside a circle", zh: "圆内与圆外" },
  messages: { en: "Messages (14 rows)", zh: "短信（14 行）" },
  sine: { en: "Noisy sine", zh: "带噪声的正弦" },
  digits: { en: "Handwritten digits", zh: "手写数字" },
  blobs: { en: "Blobs", zh: "团簇" },
  moons: { en: "Moons", zh: "月牙" },
  circles: { en: "Circles", zh: "同心圆" },
  spirals: { en: "Spirals", zh: "螺旋" },
  xor: { en: "XOR", zh: "异或" },
  densities: { en: "Unequal densities", zh: "密度不均" },
  rare: { en: "A rare class", zh: "稀有类别" },
  "heart-disease": { en: "Heart disease", zh: "心脏病" },
  sprinkler: { en: "Sprinkler", zh: "洒水器" },
  burglary: { en: "Burglary", zh: "防盗警报" },
  asia: { en: "Asia (chest clinic)", zh: "胸科诊所" },
  "car-trouble": { en: "Car trouble", zh: "汽车故障" },
};

export function columnsOf(id: TableId): Record<string, Cell[]> {
  const [header, ...rows] = TABLES[id].rows;
  return Object.fromEntries(header.map((name, i) => [String(name), rows.map((row) => row[i])]));
}
