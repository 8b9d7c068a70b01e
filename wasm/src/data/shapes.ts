import { check, checkCount, checkNames, checkSeed, DEFAULT_SEED } from "../options.js";
import type { CallOptions } from "../options.js";
import type { Session } from "../session.js";
import type { Table } from "./table.js";

export interface ShapeOptions extends CallOptions {
  /** Rows; the default is 300. */
  size?: number;
  /** From 0, a clean shape, to 1; the default is 0.25. */
  noise?: number;
  seed?: number;
}

export async function generateShape(
  session: Session,
  shape: string,
  options: ShapeOptions,
): Promise<Table> {
  checkNames(options, ["size", "noise", "seed"]);
  const { size = 300, noise = 0.25, seed = DEFAULT_SEED } = options;
  checkCount(size, "size");
  check(Number.isFinite(noise) && noise >= 0 && noise <= 1, "noise", "fraction");
  checkSeed(seed);
  const { result } = await session.callCore("generate", { shape, size, noise, seed }, options);
  return {
    rowCount: size,
    columns: [
      { name: "x", kind: "numeric", values: result.x },
      { name: "y", kind: "numeric", values: result.y },
      {
        name: "class",
        kind: "nominal",
        values: result.labels,
        levels: Array.from("ABCDEFGH".slice(0, result.classCount)),
      },
    ],
    notes: [],
  };
}
