/** Runs go on until there are three and they fill the first time, or until they fill the second. */
export const EFFORT = { leastRuns: 3, leastMilliseconds: 400, mostMilliseconds: 1500 };

export const median = (times) => times.toSorted((a, b) => a - b)[(times.length - 1) >> 1];
