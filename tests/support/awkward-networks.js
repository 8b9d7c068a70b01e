const PIECES = [
  ...["a", "B", "x", "e", "0", "17", "1e5", "1.5", "20_MG", "_", "-", " ", "  ", "\t", "\n", "\r"],
  ...["下雨", "是", "é", "😀", "\uD800", "\uFFFD", "\uFEFF", "\u2028", "\0", "\u00A0", "\u3000"],
  ...['"', "'", "\\", "%", "//", "/*", "{", "}", "(", ")", ";", ",", "|", "=", "```"],
  ...["<b>", "&amp;", "]]>", "-->", "_x0041_", "_x0041", "_x_", "__proto__"],
  ...["table", "default", "property", "type", "node", "net", "data", "potential", "class"],
];

function awkwardNames(random, count) {
  const names = new Set();
  while (names.size < count) {
    names.add(Array.from({ length: random.below(4) }, () => random.pick(PIECES)).join(""));
  }
  return [...names];
}

/** Up to six placed nodes, whose names and states are made of what file formats dislike. */
export function awkwardNodes(random) {
  const nodes = [];
  for (const name of awkwardNames(random, 1 + random.below(6))) {
    const states = awkwardNames(random, 2 + random.below(3));
    const parents = nodes.filter(() => random.uniform() < 0.5);
    if (random.uniform() < 0.5) parents.reverse();
    const rowCount = parents.reduce((count, parent) => count * parent.states.length, 1);
    const table = Array.from({ length: rowCount }, () => {
      const weights = states.map(() => random.uniform() ** 6);
      const sum = weights.reduce((a, b) => a + b);
      return weights.map((weight) => weight / sum);
    }).flat();
    const position = { x: random.below(900) - 300, y: random.below(900) - 300 };
    nodes.splice(random.below(nodes.length + 1), 0, {
      name,
      states,
      parents: parents.map((parent) => parent.name),
      table,
      position,
    });
  }
  return nodes;
}
