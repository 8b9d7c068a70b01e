import { corpusFile } from "./corpus.js";

const unquote = (cell) => cell.trim().replace(/^(['"])(.*)\1$/, "$2");

/** Enough of the format for the corpus's plain, dense files. The last column is the class. */
export function corpusArff(name) {
  const lines = corpusFile(`tables/${name}.arff`)
    .toString()
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("%"));
  const rows = lines
    .filter((line) => !line.startsWith("@"))
    .map((line) => line.split(",").map(unquote));
  const columns = lines
    .flatMap((line) => [...line.matchAll(/^@attribute\s+('[^']*'|\S+)\s*(?:\{(.*)\})?/gi)])
    .map(([, title, listed], index) => {
      const cells = rows.map((row) => row[index]);
      if (!listed)
        return { name: unquote(title), kind: "numeric", values: Float64Array.from(cells) };
      const levels = listed.split(",").map(unquote);
      const values = Int32Array.from(cells, (cell) => levels.indexOf(cell));
      return { name: unquote(title), kind: "nominal", levels, values };
    });
  return { table: { rowCount: rows.length, columns, notes: [] }, target: columns.at(-1).name };
}
