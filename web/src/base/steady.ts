import { computed, type ReadonlySignal } from "@preact/signals";

/** Keeps its last value for as long as new ones are alike, so that work on it does not start again. */
export function steady<Value>(
  valueOf: () => Value,
  isAlike: (a: Value, b: Value) => boolean,
): ReadonlySignal<Value> {
  let last: { value: Value } | undefined;
  return computed(() => {
    const value = valueOf();
    if (!last || !isAlike(last.value, value)) last = { value };
    return last.value;
  });
}

export function haveSameItems<Item>(
  a: readonly Item[],
  b: readonly Item[],
  isAlike: (a: Item, b: Item) => boolean = Object.is,
): boolean {
  return a.length === b.length && a.every((item, index) => isAlike(item, b[index]));
}
