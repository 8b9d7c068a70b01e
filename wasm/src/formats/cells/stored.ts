import type { ReadTableOptions } from "../csv/options.js";

/** A stored number, spelt as the cells that were typed as text beside it will be read. */
export function numberCell(value: number, { decimal }: ReadTableOptions): string {
  return decimal === "," ? String(value).replace(".", ",") : String(value);
}
