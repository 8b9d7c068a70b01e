import type { Phrase } from "goldpan";

export const fileTexts = {
  notOpened: (name: string, cause: Phrase): Phrase => ({
    en: `“${name}” was not opened. ${cause.en}`,
    zh: `未能打开“${name}”。${cause.zh}`,
  }),
  damagedWork: {
    en: "It is not work that Goldpan saved, or it was cut short or changed since.",
    zh: "它不是 Goldpan 保存的工作文件，或者已不完整、被改动过。",
  },
  newerWork: {
    en: "A newer Goldpan than this one saved it.",
    zh: "它由更新版本的 Goldpan 保存。",
  },
  workTooLarge: {
    en: "It unpacks to more than Goldpan ever saves.",
    zh: "它解压后的大小超过了 Goldpan 工作文件的上限。",
  },
  repeatsLeftOut: (columns: string[]): Phrase => ({
    en: `Left out, as a model could simply read the class there: ${columns.map((name) => `“${name}”`).join(", ")}. The Table tab's Columns view takes it back in.`,
    zh: `${columns.map((name) => `“${name}”`).join("、")}与类别一一对应，模型可以直接从中读出答案，因此未用作特征。可在“数据表”的“各列”中恢复。`,
  }),

  address: { en: "Address…", zh: "网址…" },
  addressTitle: { en: "Open from an address", zh: "从网址打开" },
  addressLabel: { en: "The file's address", zh: "文件的网址" },
  addressHelp: {
    en: "Your browser fetches it from there. Nothing of yours is sent.",
    zh: "浏览器会从该网址下载文件，不会发送你的任何数据。",
  },
  fetchIt: { en: "Fetch it", zh: "下载并打开" },
  linkedTo: (host: string): Phrase => ({
    en: `This link's data is on ${host}, which has not been contacted.`,
    zh: `这个链接的数据位于 ${host}，目前尚未访问该网站。`,
  }),
  notAnAddress: {
    en: "An address starts with https:// or http://. For a file on this device, use Open.",
    zh: "网址应以 https:// 或 http:// 开头。本机的文件请用“打开”。",
  },
  unreachable: (host: string): Phrase => ({
    en: `${host} could not be reached, or does not let other sites read its files. Download the file, and open it here.`,
    zh: `无法访问 ${host}，或该网站不允许其他网站读取它的文件。请先下载文件，再在这里打开。`,
  }),
  refused: (host: string, status: number): Phrase => ({
    en: `${host} answered with error ${status}. Check the address.`,
    zh: `${host} 返回了错误 ${status}，请检查网址。`,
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

  preview: { en: "How it is read…", zh: "读取方式…" },
  previewOf: (name: string): Phrase => ({ en: `How “${name}” is read`, zh: `“${name}”的读取方式` }),
  reading: { en: "Reading…", zh: "正在读取…" },
  size: (rows: number, columns: number): Phrase => ({
    en: `${rows.toLocaleString("en")} ${rows === 1 ? "row" : "rows"}, ${columns} ${columns === 1 ? "column" : "columns"}.`,
    zh: `${rows} 行，${columns} 列。`,
  }),
  automatic: { en: "Automatic", zh: "自动" },
  sheet: { en: "Sheet", zh: "工作表" },
  encoding: { en: "Encoding", zh: "编码" },
  separator: { en: "Separator", zh: "分隔符" },
  tab: { en: "Tab", zh: "制表符" },
  comma: { en: "Comma", zh: "逗号" },
  semicolon: { en: "Semicolon", zh: "分号" },
  bar: { en: "Vertical bar", zh: "竖线" },
  wideComma: { en: "Full-width comma", zh: "全角逗号" },
  spaces: { en: "Spaces", zh: "空格" },
  firstRow: { en: "First row", zh: "第一行" },
  names: { en: "Names", zh: "列名" },
  data: { en: "Data", zh: "数据" },
  missing: { en: "Missing cells", zh: "缺失值" },
  onlyGaps: { en: "Only empty or ?", zh: "仅空白和 ?" },
  kindOf: (column: string): Phrase => ({ en: `Kind of ${column}`, zh: `${column}的类型` }),
  numeric: { en: "Numeric", zh: "数值" },
  dates: { en: "Dates", zh: "日期" },
  nominal: { en: "Nominal", zh: "类别" },
};
