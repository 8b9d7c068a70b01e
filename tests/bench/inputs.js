// An input makes a table whose last column is the target. Its first `trainingRows` are for fitting.
import { corpusFile } from "../support/corpus.js";
import { cloudColumns } from "../support/random.js";

export function rowsOf(table, rows) {
  const columns = table.columns.map((column) => ({
    ...column,
    values: column.values.constructor.from(rows, (row) => column.values[row]),
  }));
  return { rowCount: rows.length, columns, notes: [] };
}

export const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

/** Overlapping normal clouds. `shape` makes the target a number, or the features counts. */
export const clouds =
  (trainingRows, columns, { testRows = 0, shape, ...options } = {}) =>
  async (gp) => {
    const { label, ...features } = cloudColumns({
      rows: trainingRows + testRows,
      columns,
      ...options,
    });
    const { f0, f1 } = features;
    const target =
      shape === "wave" ? label.map((cloud, row) => cloud + Math.sin(f0[row]) * f1[row]) : label;
    if (shape === "counts")
      for (const values of Object.values(features))
        values.forEach((value, row) => (values[row] = Math.round(Math.exp(value))));
    return { table: await gp.table({ ...features, label: target }), trainingRows };
  };

/** Each gives the offset and the unit, from all of a column's values and from the training rows'. */
const SCALINGS = {
  range(values) {
    const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
    return [least, most - least];
  },
  standard(_, training) {
    const meanOf = (values) => values.reduce((a, b) => a + b) / values.length;
    const mean = meanOf(training);
    return [mean, Math.sqrt(meanOf(training.map((value) => (value - mean) ** 2)))];
  },
};

function scaled(column, scaling, trainingRows) {
  if (column.kind !== "numeric" || !scaling) return column;
  const training = trainingRows.map((row) => column.values[row]);
  const [offset, unit] = SCALINGS[scaling](column.values, training);
  return { ...column, values: column.values.map((value) => (value - offset) / unit) };
}

/** Every fifth row is for the test. `keeps` says which features stay. */
export const corpusTable =
  (file, { target = -1, trainingRows, scaling, keeps = () => true } = {}) =>
  async (gp) => {
    const read = await gp.readTable(corpusFile(`tables/${file}`));
    const used = range(0, trainingRows ? 1.25 * trainingRows : read.rowCount);
    const [training, test] = [true, false].map((is) => used.filter((row) => row % 5 > 0 === is));
    const last = read.columns.at(target);
    const features = read.columns.filter((column) => column !== last && keeps(column));
    const columns = [...features.map((column) => scaled(column, scaling, training)), last];
    return { table: rowsOf({ columns }, [...training, ...test]), trainingRows: training.length };
  };

/** So many rows drawn from a network. */
export const drawnFrom = (file, size) => async (gp) => ({
  table: await (await gp.readNetwork(corpusFile(`networks/${file}`))).sample({ size }),
});
