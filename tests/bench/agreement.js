// Each check takes our answer and the peer's, and gives { agrees, summary }.

function shareEqual(a, b) {
  return a.filter((value, index) => value === b[index]).length / a.length;
}

function gapBetween(a, b) {
  return Math.sqrt(a.reduce((total, value, row) => total + (value - b[row]) ** 2, 0) / a.length);
}

const percent = (share) => `${+(100 * share).toFixed(3)} %`;

export function mostLabels(least) {
  return (ours, theirs) => {
    const share = shareEqual(ours, theirs);
    return { agrees: share >= least, summary: `${percent(share)} of labels` };
  };
}

export const sameLabels = mostLabels(1);

/** Within a hundredth of the spread of the peer's values, as a root mean square. */
export function nearValues(ours, theirs) {
  const mean = theirs.reduce((a, b) => a + b) / theirs.length;
  const means = theirs.map(() => mean);
  const gap = gapBetween(ours, theirs) / gapBetween(means, theirs);
  return { agrees: gap <= 0.01, summary: `gap of ${percent(gap)}` };
}

/** For methods that draw at random, break ties otherwise, or take categories as they are. */
export function asAccurate(truth) {
  // Two points, or two standard errors of a difference on a small test.
  const slack = Math.max(0.02, Math.sqrt(2 / truth.length));
  return (ours, theirs) => {
    const [a, b] = [ours, theirs].map((labels) => shareEqual(labels, truth));
    return { agrees: a > b - slack, summary: `accuracy ${percent(a)}, ${percent(b)}` };
  };
}

export function asClose(truth) {
  return (ours, theirs) => {
    const [a, b] = [ours, theirs].map((values) => gapBetween(values, truth));
    return { agrees: a < 1.1 * b, summary: `RMSE ${a.toFixed(3)}, ${b.toFixed(3)}` };
  };
}

/** Within the clusters: the squares of numbers about their mean, or of a category's indicators. */
function scatterOf({ kind, values }, labels) {
  const sums = new Map();
  const sizes = new Map();
  let squares = 0;
  values.forEach((value, row) => {
    const [key, amount] = kind === "numeric" ? ["", value] : [value, 1];
    const [, sum = 0] = sums.get(`${labels[row]} ${key}`) ?? [];
    sums.set(`${labels[row]} ${key}`, [labels[row], sum + amount]);
    sizes.set(labels[row], 1 + (sizes.get(labels[row]) ?? 0));
    squares += amount ** 2;
  });
  return [...sums.values()].reduce((left, [at, sum]) => left - sum ** 2 / sizes.get(at), squares);
}

/** For clusterings from random starts, which end in different local optima. */
export function asGoodClusters({ columns }) {
  return (ours, theirs) => {
    const [a, b] = [ours, theirs].map((labels) =>
      columns.slice(0, -1).reduce((total, column) => total + scatterOf(column, labels), 0),
    );
    return { agrees: a < 1.1 * b, summary: `scatter ${a.toFixed(0)}, ${b.toFixed(0)}` };
  };
}

/** For networks: ties between the two directions of an arc lead climbs to different summits. */
export function sameScore([ours], [theirs]) {
  return {
    agrees: Math.abs(ours / theirs - 1) < 0.02,
    summary: `BIC ${ours.toFixed(0)}, ${theirs.toFixed(0)}`,
  };
}

export function within(tolerance) {
  return (ours, theirs) => {
    const gap = ours.reduce((most, value, i) => Math.max(most, Math.abs(value - theirs[i])), 0);
    const agrees = ours.length === theirs.length && gap <= tolerance;
    return { agrees, summary: `within ${gap.toExponential(0)}` };
  };
}
