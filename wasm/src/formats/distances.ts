// A distance matrix as an exam prints it: either triangle or both, with or without the diagonal,
// the names of the rows, or a header. Its rows are ragged, so it is no ordinary table.
import { nominalColumn } from "../data/nominal.js";
import type { Column } from "../data/table.js";
import type { ParsedTable } from "./cells/read-cells.js";

const MOST_CHARACTERS = 200_000;
const FEWEST_ROWS = 3;
const MOST_LINES_ABOVE = 3;
/** What stands for the half that is left out. */
const FILLER = /^[-–—−*/×]+$/;

interface Shape {
  /** Of a matrix of n, the line of row i has the cells from `first`, up to but not including `end`. */
  first: (i: number) => number;
  end: (i: number, n: number) => number;
  /** The row that has no line, if the one with no cells is left out. */
  absent?: "first" | "last";
}

const WHOLE: Shape = { first: () => 0, end: (_, n) => n };
const SHAPES: Shape[] = [
  WHOLE,
  { first: () => 0, end: (i) => i + 1 },
  { first: (i) => i, end: (_, n) => n },
  { first: () => 0, end: (i) => i },
  { first: () => 0, end: (i) => i, absent: "first" },
  { first: (i) => i + 1, end: (_, n) => n },
  { first: (i) => i + 1, end: (_, n) => n, absent: "last" },
];

/** Undefined unless the lines have this shape, and are distances. */
function matrixOf(lines: string[][], { first, end, absent }: Shape): Float64Array[] | undefined {
  const rows = [...(absent === "first" ? [[]] : []), ...lines, ...(absent === "last" ? [[]] : [])];
  const n = rows.length;
  if (rows.some(({ length }, i) => length !== end(i, n) - first(i))) return undefined;
  const matrix = rows.map((_, i) => new Float64Array(n).map((__, j) => (i === j ? 0 : NaN)));
  for (const [i, cells] of rows.entries()) {
    for (const [offset, cell] of cells.entries()) {
      const [j, distance] = [first(i) + offset, Number(cell)];
      if (
        !(distance >= 0 && distance < Infinity) ||
        !(Number.isNaN(matrix[i][j]) || matrix[i][j] === distance)
      )
        return undefined;
      matrix[i][j] = matrix[j][i] = distance;
    }
  }
  return matrix;
}

/** From the lines or the header, or else numbers. */
function namesFor(count: number, labels: string[], header: string[], shape: Shape): string[] {
  if (labels.length === count) return labels;
  if (labels.length === 0)
    return header.length === count
      ? header
      : Array.from({ length: count }, (_, i) => String(i + 1));
  const before = header[header.indexOf(labels[0]) - 1] as string | undefined;
  const after = header.at(header.indexOf(labels[labels.length - 1]) + 1);
  return shape.absent === "first" ? [before ?? "?", ...labels] : [...labels, after ?? "?"];
}

function tableOf(
  lines: string[][],
  above: number,
  hasLabels: boolean,
  shape: Shape,
): ParsedTable | undefined {
  const [header, body] = [above > 0 ? lines[above - 1] : [], lines.slice(above)];
  if (body.length < FEWEST_ROWS) return undefined;
  // A plain square of numbers is an ordinary table already.
  if (shape === WHOLE && !hasLabels) return undefined;
  const matrix = matrixOf(
    body.map((cells) => cells.slice(Number(hasLabels))),
    shape,
  );
  const labels = hasLabels ? body.map(([label]) => label) : [];
  const names = matrix && namesFor(matrix.length, labels, header, shape);
  if (!matrix || !names || new Set(names).size < names.length) return undefined;
  // Without a diagonal of zeros, or with numbers for names, only the header tells it from a table with gaps.
  const isConfirmed = hasLabels ? header.includes(labels[1]) : header.length === names.length;
  const isDoubtful = above > 0 && (shape === WHOLE || shape.end(0, 2) === 0 || shape.first(0) > 0);
  if (!isConfirmed && (isDoubtful || labels.some((label) => Number.isFinite(Number(label)))))
    return undefined;
  const columns = matrix.map((values, i): Column => ({ name: names[i], kind: "numeric", values }));
  const title = names.includes("name") ? "row name" : "name";
  return {
    rowCount: names.length,
    columns: [nominalColumn(title, names), ...columns],
    notes: [{ code: "distance-matrix", details: {} }],
  };
}

export function readDistanceMatrix(text: string): ParsedTable | undefined {
  if (text.length > MOST_CHARACTERS) return undefined;
  const plain = text.normalize("NFKC").replaceAll('"', "");
  // Commas may part the cells, or be decimal marks.
  for (const spelling of [plain.replaceAll(",", " "), plain.replaceAll(",", ".")]) {
    const lines = spelling
      .split("\n")
      .map((line) => line.split(/[\s;|、]+/).filter((cell) => cell !== "" && !FILLER.test(cell)))
      .filter((cells) => cells.length > 0);
    for (let above = 0; above <= MOST_LINES_ABOVE; above++) {
      for (const hasLabels of [false, true]) {
        const found = SHAPES.map((shape) => tableOf(lines, above, hasLabels, shape)).find(Boolean);
        if (found) return found;
      }
    }
  }
  return undefined;
}
