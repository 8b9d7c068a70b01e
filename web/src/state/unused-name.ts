/** The first of `candidateAt(0)`, `candidateAt(1)` and so on that is not taken. */
export function unusedName(
  taken: Iterable<string>,
  candidateAt: (index: number) => string,
): string {
  const names = new Set(taken);
  let index = 0;
  while (names.has(candidateAt(index))) index++;
  return candidateAt(index);
}

/** The name itself if it is free, and otherwise with a number from 2. */
export function numberedApart(name: string, taken: Iterable<string>): string {
  return unusedName(taken, (index) => (index === 0 ? name : `${name} ${index + 1}`));
}
