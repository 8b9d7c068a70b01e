import type { Phrase } from "goldpan";

export const fileTexts = {
  notOpened: (name: string, cause: Phrase): Phrase => ({
    en: `“${name}” was not opened. ${cause.en}`,
    zh: `未能打开“${name}”。${cause.zh}`,
  }),
  asMissing: { en: "Numeric: such cells are missing", zh: "数值列：此类单元格视为缺失" },
  asCategories: { en: "Nominal: read as categories", zh: "类别列：按类别读取" },
  decimalPoint: { en: "Decimals use a point", zh: "小数点是句点" },
  decimalComma: { en: "Decimals use a comma", zh: "小数点是逗号" },
  twoColumns: { en: "Two columns", zh: "是两列" },
  dayFirst: { en: "Day first", zh: "日在前" },
  monthFirst: { en: "Month first", zh: "月在前" },
  firstRowIsData: { en: "The first row is data", zh: "第一行是数据" },
  firstRowIsNames: { en: "The first row holds the names", zh: "第一行是列名" },
};
