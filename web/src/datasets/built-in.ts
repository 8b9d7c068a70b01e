import type { Cell, Goldpan, Phrase, ShapeName } from "goldpan";

import heartDisease from "./networks/heart-disease.json";
import customers from "./tables/customers.json";
import eightPoints from "./tables/eight-points.json";
import iris from "./tables/iris.json";
import lenses from "./tables/lenses.json";
import loan from "./tables/loan.json";
import penguins from "./tables/penguins.json";
import tenPoints from "./tables/ten-points.json";
import wine from "./tables/wine.json";

// Their sources are credited in docs/guide.md.

export const TABLE_IDS = [
  "iris",
  "wine",
  "penguins",
  "loan",
  "customers",
  "lenses",
  "ten-points",
  "eight-points",
] as const;
export type TableId = (typeof TABLE_IDS)[number];

export const NETWORK_IDS = ["heart-disease"] as const;
export type NetworkId = (typeof NETWORK_IDS)[number];

interface BuiltInTable {
  /** The header, then the rows. The last column is the target. */
  rows: Cell[][];
  axes: [x: string, y?: string];
}

export const TABLES: Record<TableId, BuiltInTable> = {
  iris: { rows: iris, axes: ["petal length", "petal width"] },
  wine: { rows: wine, axes: ["flavanoids", "color intensity"] },
  penguins: { rows: penguins, axes: ["bill length", "flipper length"] },
  loan: { rows: loan, axes: ["income", "marital status"] },
  customers: { rows: customers, axes: ["age", "student"] },
  lenses: { rows: lenses, axes: ["tear rate", "astigmatic"] },
  "ten-points": { rows: tenPoints, axes: ["x"] },
  "eight-points": { rows: eightPoints, axes: ["x", "y"] },
};

export const NETWORKS: Record<NetworkId, Parameters<Goldpan["network"]>[0]> = {
  "heart-disease": heartDisease,
};

export const TITLES: Record<TableId | ShapeName | NetworkId, Phrase> = {
  iris: { en: "Iris", zh: "鸢尾花" },
  wine: { en: "Wine", zh: "葡萄酒" },
  penguins: { en: "Penguins", zh: "企鹅" },
  loan: { en: "Loans (10 rows)", zh: "贷款（10 行）" },
  customers: { en: "Customers (14 rows)", zh: "顾客（14 行）" },
  lenses: { en: "Contact lenses (24 rows)", zh: "隐形眼镜（24 行）" },
  "ten-points": { en: "Ten points on a line", zh: "直线上的十个点" },
  "eight-points": { en: "Eight points", zh: "八个点" },
  blobs: { en: "Blobs", zh: "团簇" },
  moons: { en: "Moons", zh: "月牙" },
  circles: { en: "Circles", zh: "同心圆" },
  spirals: { en: "Spirals", zh: "螺旋" },
  xor: { en: "XOR", zh: "异或" },
  densities: { en: "Unequal densities", zh: "密度不均" },
  "heart-disease": { en: "Heart disease", zh: "心脏病" },
};

export function columnsOf(id: TableId): Record<string, Cell[]> {
  const [header, ...rows] = TABLES[id].rows;
  return Object.fromEntries(header.map((name, i) => [String(name), rows.map((row) => row[i])]));
}
