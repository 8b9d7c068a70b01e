import type { Phrase } from "goldpan";

import { formatCount } from "../../../texts/format.js";

export const dataTexts = {
  cells: {
    en: "The table's cells. Arrow keys move among them, and Enter edits one.",
    zh: "表中的单元格。用方向键移动，按回车键编辑。",
  },
  cellOf: (column: string, row: number): Phrase => ({
    en: `${column}, row ${row}`,
    zh: `第 ${row} 行的${column}`,
  }),
  addRow: { en: "Add a row", zh: "添加行" },
  removeRow: { en: "Delete the row", zh: "删除此行" },
  addColumn: { en: "Add a column", zh: "添加列" },
  removeColumn: (name: string): Phrase => ({ en: `Delete ${name}`, zh: `删除${name}` }),
  editHint: {
    en: "Click a heading to sort, or a cell twice to edit it.",
    zh: "点击表头排序，双击单元格编辑。",
  },
  noRows: {
    en: "No rows yet. Add one here, or paint points in the plot.",
    zh: "还没有数据。可以在这里添加行，或直接在图中添加点。",
  },
  firstColumns: (count: number): Phrase => ({
    en: `These are the first ${count} columns.`,
    zh: `这里只显示前 ${count} 列。`,
  }),
  notA: (cell: string, column: string, isDate: boolean): Phrase => ({
    en: `“${cell}” is not ${isDate ? "a date such as 2027-01-31" : "a number"}. To keep words in ${column}, make it nominal under Columns.`,
    zh: `“${cell}”不是${isDate ? "日期（如 2027-01-31）" : "数值"}。如需在${column}中填写文字，请在“各列”中把它改为类别。`,
  }),
  notAClass: (cell: string, column: string): Phrase => ({
    en: `${column} is the class, so it takes whole numbers, and “${cell}” is not one.`,
    zh: `${column}是类别标记，只能填整数，而“${cell}”不是整数。`,
  }),
  pasteTooLarge: {
    en: "These cells do not fit here. To open them as a table of their own, use Paste under Data.",
    zh: "这些单元格在这里放不下。如需作为新表打开，请使用“数据”下的“粘贴”。",
  },
  notNumbers: (column: string, cell: string): Phrase => ({
    en: `${column} stays nominal, as “${cell}” is not a number.`,
    zh: `“${cell}”不是数值，因此${column}仍是类别列。`,
  }),
  nameTaken: (name: string): Phrase => ({
    en: `Another column is called “${name}”.`,
    zh: `已有名为“${name}”的列。`,
  }),
  blankName: { en: "New table", zh: "新建的表" },
  blankClass: { en: "class", zh: "类别" },
  nameOf: (name: string): Phrase => ({ en: `Name of ${name}`, zh: `${name}的名称` }),

  preparing: { en: "Before learning", zh: "预处理" },
  size: (rows: number, columns: number): Phrase => ({
    en: `${formatCount(rows)} ${rows === 1 ? "row" : "rows"}, ${formatCount(columns)} ${columns === 1 ? "column" : "columns"}`,
    zh: `${formatCount(rows)} 行，${formatCount(columns)} 列`,
  }),
  histogramOf: (name: string): Phrase => ({ en: `Histogram of ${name}`, zh: `${name}的直方图` }),
  missing: { en: "Missing", zh: "缺失" },
  distinct: { en: "Distinct", zh: "不同取值" },
  mean: { en: "Mean", zh: "均值" },
  deviation: { en: "Std. deviation", zh: "标准差" },
  median: { en: "Median", zh: "中位数" },
  quartiles: { en: "Quartiles", zh: "四分位数" },
  otherLevels: (count: number): Phrase => ({
    en: `and ${formatCount(count)} more`,
    zh: `另有 ${formatCount(count)} 个取值`,
  }),
  moreColumns: (count: number): Phrase => ({
    en: `Show more (${formatCount(count)} left)`,
    zh: `显示更多（还有 ${formatCount(count)} 列）`,
  }),

  pairs: { en: "Scatter matrix", zh: "散点矩阵" },
  plotPair: (x: string, y: string): Phrase => ({
    en: `Plot ${y} against ${x}`,
    zh: `以${x}为横轴、${y}为纵轴`,
  }),
  pairsHint: {
    en: "Click a panel to put its two features on the axes.",
    zh: "点击某一格，即可把这两个特征放到坐标轴上。",
  },
  pairsSample: (count: number): Phrase => ({
    en: `Each panel draws ${formatCount(count)} evenly spaced rows.`,
    zh: `每格等间隔地画出 ${formatCount(count)} 行。`,
  }),
  choosePairs: (count: number): Phrase => ({
    en: `Choose up to ${count} features`,
    zh: `选择特征（最多 ${count} 个）`,
  }),
  needsTwo: { en: "This takes two features or more.", zh: "至少需要两个特征。" },

  needsTwoNumbers: { en: "This takes two numeric features or more.", zh: "至少需要两个数值特征。" },
  components: { en: "The rows on two principal components", zh: "各行在前两个主成分上的位置" },
  component: (place: number): Phrase => ({ en: `PC${place + 1}`, zh: `主成分 ${place + 1}` }),
  standardise: { en: "Standardise first", zh: "先标准化" },
  componentsLead: (share: string): Phrase => ({
    en: `These two directions keep ${share} of the numeric features' variance. Each is a sum of the features, with these weights:`,
    zh: `这两个方向保留了数值特征 ${share} 的方差。每个方向都是各特征的加权和，权重如下：`,
  }),
  feature: { en: "Feature", zh: "特征" },

  newRowsLead: {
    en: "Open, drop or paste a second table with the same features, and this model predicts each of its rows. It needs no class or target.",
    zh: "打开、拖入或粘贴另一张含有相同特征的表，当前模型就会预测其中的每一行。这张表可以没有类别或目标列。",
  },
  openNewRows: { en: "Open a second file…", zh: "打开另一个文件…" },
  seeScores: { en: "See its scores", zh: "查看评估结果" },
  exportPredictions: { en: "Export…", zh: "导出…" },
};
