// Each check takes our answer and the peer's, and gives { agrees, summary }.

function shareEqual(a, b) {
  return a.filter((value, index) => value === b[index]).length / a.length;
}

const percent = (share) => `${+(100 * share).toFixed(3)} %`;

export function sameLabels(ours, theirs) {
  const share = shareEqual(ours, theirs);
  return { agrees: share === 1, summary: `${percent(share)} of labels` };
}

/** For trees: scikit-learn breaks ties between features at random, and rounds to single precision. */
export function sameAccuracy(truth) {
  return (ours, theirs) => {
    const [a, b] = [ours, theirs].map((labels) => shareEqual(labels, truth));
    return { agrees: Math.abs(a - b) < 0.02, summary: `accuracy ${percent(a)}, ${percent(b)}` };
  };
}

export function sameError(truth) {
  const errorOf = (values) =>
    Math.sqrt(
      values.reduce((total, value, row) => total + (value - truth[row]) ** 2, 0) / truth.length,
    );
  return (ours, theirs) => {
    const [a, b] = [ours, theirs].map(errorOf);
    return { agrees: Math.abs(a / b - 1) < 0.1, summary: `RMSE ${a.toFixed(3)}, ${b.toFixed(3)}` };
  };
}

/** For networks: ties between the two directions of an arc lead climbs to different summits. */
export function sameScore([ours], [theirs]) {
  return {
    agrees: Math.abs(ours / theirs - 1) < 0.02,
    summary: `BIC ${ours.toFixed(0)}, ${theirs.toFixed(0)}`,
  };
}

export function mostLabels(least) {
  return (ours, theirs) => ({
    ...sameLabels(ours, theirs),
    agrees: shareEqual(ours, theirs) >= least,
  });
}

export function within(tolerance) {
  return (ours, theirs) => {
    const gap = ours.reduce((most, value, i) => Math.max(most, Math.abs(value - theirs[i])), 0);
    const agrees = ours.length === theirs.length && gap <= tolerance;
    return { agrees, summary: `within ${gap.toExponential(0)}` };
  };
}
