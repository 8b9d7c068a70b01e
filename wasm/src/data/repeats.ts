import type { Column } from "./table.js";

/** In a smaller table, a feature may well match the class by chance or by an exercise's design. */
const LEAST_ROWS = 30;

/** Whether each value goes with one class and each class with one value, as `alive` does with `survived`. */
export function repeatsClass(column: Column, labels: Int32Array): boolean {
  const [classOf, valueOf] = [new Map<number, number>(), new Map<number, number>()];
  let count = 0;
  for (let row = 0; row < labels.length; row++) {
    const [value, label] = [column.values[row], labels[row]];
    if (label < 0 || (column.kind === "nominal" ? value < 0 : Number.isNaN(value))) continue;
    if ((classOf.get(value) ?? label) !== label || (valueOf.get(label) ?? value) !== value)
      return false;
    classOf.set(value, label);
    valueOf.set(label, value);
    count++;
  }
  return count >= LEAST_ROWS && classOf.size > 1;
}
