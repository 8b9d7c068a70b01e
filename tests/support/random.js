/** A seeded generator for test data, apart from the product's own (a 32-bit Weyl sequence, mixed). */
export function seeded(seed) {
  let state = seed;
  const uniform = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
  };
  const below = (count) => Math.floor(uniform() * count);
  return {
    uniform,
    below,
    pick: (items) => items[below(items.length)],
    normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()),
  };
}

/** Overlapping normal clouds, as the columns f0, f1, ... and the class `label`. */
export function cloudColumns({ rows, columns, classes = 3, spread = 1.5, seed = 1 }) {
  const random = seeded(seed);
  const label = Float64Array.from({ length: rows }, () => random.below(classes));
  const features = Array.from({ length: columns }, (_, column) => {
    const means = Array.from({ length: classes }, () => spread * random.normal());
    return [`f${column}`, label.map((cloud) => means[cloud] + random.normal())];
  });
  return { ...Object.fromEntries(features), label };
}
