import type { ErrorDetails, Misreading, UnsupportedKind } from "../events.js";
import { en, quote, zh, type EventTexts, type Phrase } from "./language.js";

const UNSUPPORTED_KINDS: Record<UnsupportedKind, Phrase> = {
  decision: { en: "a decision node of an influence diagram", zh: "影响图中的决策结点" },
  utility: { en: "a utility node of an influence diagram", zh: "影响图中的效用结点" },
  dynamic: { en: "a node of a dynamic network", zh: "动态网络中的结点" },
  equation: { en: "a node defined by an equation", zh: "由方程定义的结点" },
  continuous: { en: "a continuous node", zh: "连续结点" },
  "noisy-adder": { en: "a noisy-adder node", zh: "噪声加法（noisy-adder）结点" },
  instance: { en: "an instance of another network", zh: "另一个网络的实例" },
};

function misread(format: string, { line, found, expected }: Misreading): Phrase {
  return {
    en: `Line ${line} is not valid ${format}: it has ${found ? quote(found) : "ended"} where something like ${quote(expected)} should be.`,
    zh: `第 ${line} 行不是有效的 ${format}：此处应为${quote(expected)}之类的内容，却遇到了${found ? quote(found) : "文件结尾"}。`,
  };
}

export const fileErrorTexts = {
  "empty-file": () => ({ en: "There is no data in this file.", zh: "这个文件里没有数据。" }),
  "not-text": () => ({
    en: "This is not a text file. Save the table as CSV, or the network as BIF.",
    zh: "这不是文本文件。请把表另存为 CSV，或把网络另存为 BIF。",
  }),
  "network-as-table": () => ({
    en: "This file holds a network, not a table.",
    zh: "这个文件是网络，不是表。",
  }),
  "table-as-network": () => ({
    en: "This file is a workbook or JSON, not a network. Save the network as BIF.",
    zh: "这个文件是工作簿或 JSON，不是网络。请把网络另存为 BIF。",
  }),
  "model-as-table": () => ({
    en: "This file holds a fitted model, not a table. The library's readModel opens it.",
    zh: "这个文件是训练好的模型，不是表。可以用程序库的 readModel 打开。",
  }),
  "not-a-model": () => ({
    en: "This is not a model that Goldpan saved.",
    zh: "这不是 Goldpan 保存的模型。",
  }),
  "newer-model": () => ({
    en: "A newer Goldpan saved this model. Update Goldpan to open it.",
    zh: "这个模型由更新版本的 Goldpan 保存，请更新后再打开。",
  }),
  "damaged-model": () => ({
    en: "This model's file was cut short or changed after it was saved.",
    zh: "这个模型文件不完整，或在保存之后被改动过。",
  }),
  "undecodable-text": ({ line }) => ({
    en: `Line ${line} has damaged characters, or mixes encodings. Save the file again as UTF-8.`,
    zh: `第 ${line} 行含有损坏的字符，或混用了不同编码。请把文件另存为 UTF-8。`,
  }),
  "unsupported-format": ({ format }) =>
    format === "HTML"
      ? {
          en: "This is a web page with no table in it. Use the file that its Download or Raw link gives.",
          zh: "这是一个不含表格的网页。请改用其中“下载”或 Raw 链接所指的文件。",
        }
      : {
          en: `Goldpan does not read ${format} files. Save the table as CSV, or the network as BIF.`,
          zh: `Goldpan 不能读取 ${format} 文件。请把表另存为 CSV，或把网络另存为 BIF。`,
        },
  "unclosed-quote": ({ row }) => ({
    en: `Row ${row} has a quotation mark that is not closed where its cell ends.`,
    zh: `第 ${row} 行有一个引号没有在单元格结尾处闭合。`,
  }),
  "ragged-row": ({ row, found, expected }) => ({
    en: `Row ${row} has ${en.count(found, "cell")} where the others have ${expected}. Look there for a missing or extra separator.`,
    zh: `第 ${row} 行有 ${found} 个单元格，而其他行有 ${expected} 个。请检查该行是否多了或少了分隔符。`,
  }),
  "arff-syntax": ({ line }) => ({
    en: `Line ${line} is not an ARFF declaration or row that Goldpan can read.`,
    zh: `第 ${line} 行不是 Goldpan 能读取的 ARFF 声明或数据行。`,
  }),
  "arff-cell": ({ line, column, cell }) => ({
    en: `On line ${line}, ${quote(cell)} is not a value that ${quote(column)} was declared to have.`,
    zh: `第 ${line} 行的${quote(cell)}不符合${quote(column)}列声明的类型或取值。`,
  }),
  "libsvm-syntax": ({ line, word }) => ({
    en: `On line ${line}, ${quote(word)} does not fit LIBSVM's format: one number for a label, then pairs such as 3:0.5 with rising indexes.`,
    zh: `第 ${line} 行的${quote(word)}不符合 LIBSVM 格式：先是一个数作标签，然后是 3:0.5 这样序号递增的数对。`,
  }),
  "json-syntax": ({ cause, line }) => ({
    en: `${line === undefined ? "This" : `Line ${line}`} is not valid JSON. (${cause})`,
    zh: `${line === undefined ? "这" : `第 ${line} 行`}不是有效的 JSON。（${cause}）`,
  }),
  "json-not-table": () => ({
    en: 'This JSON does not hold exactly one table. Goldpan reads a list of records, such as [{"x": 1}, {"x": 2}].',
    zh: '这个 JSON 里没有表，或者不止一个表。Goldpan 读取的是记录列表，如 [{"x": 1}, {"x": 2}]。',
  }),
  "bad-workbook": ({ cause }) => ({
    en: `This is no workbook, or it is damaged or has a password. Save the table as .xlsx with no password, or as CSV. (${cause})`,
    zh: `这不是工作簿，或者它已损坏、设有密码。请把表另存为不带密码的 .xlsx 或 CSV。（${cause}）`,
  }),
  "unknown-sheet": ({ sheet, known }) => ({
    en: `The workbook has no sheet ${quote(sheet)}. It has ${en.names(known)}.`,
    zh: `工作簿里没有工作表${quote(sheet)}，只有${zh.names(known)}。`,
  }),
  "formula-without-value": ({ row }) => ({
    en: `Row ${row} has a formula that was saved without its result. Open the workbook in a spreadsheet program and save it again.`,
    zh: `第 ${row} 行有公式，但文件里没有保存它的结果。请用电子表格软件打开工作簿，再保存一次。`,
  }),
  "bad-cell": ({ row, column, cell }) => ({
    en: `Row ${row} has ${quote(cell)} in column ${quote(column)}, which does not match the numbers or dates in the rest of it. Correct the cell, or say whether the column is numeric or nominal.`,
    zh: `第 ${row} 行${quote(column)}列的${quote(cell)}与该列其余的数值或日期不一致。请改正该单元格，或指明该列是数值还是类别。`,
  }),
  "ambiguous-number": ({ row, column, cell }) => ({
    en: `In ${quote(cell)} (row ${row}, column ${quote(column)}), the mark could be a decimal one or could group thousands. Say which the decimal mark is.`,
    zh: `${quote(cell)}（第 ${row} 行${quote(column)}列）中的符号可能是小数点，也可能是千位分隔符。请指明小数点的写法。`,
  }),
  "ambiguous-date": ({ row, column, cell }) => ({
    en: `In ${quote(cell)} (row ${row}, column ${quote(column)}), either the day or the month could come first. Say which, or write dates as 2024-01-31.`,
    zh: `${quote(cell)}（第 ${row} 行${quote(column)}列）可能是日在前，也可能是月在前。请指明顺序，或把日期写成 2024-01-31 的形式。`,
  }),
  "ambiguous-separator": ({ cell }) => ({
    en: `${quote(cell)} could be one number with a decimal comma, or two columns under a title. Say which the decimal mark is, or give the columns names.`,
    zh: `${quote(cell)}可能是以逗号作小数点的一个数，也可能是标题下面的两列。请指明小数点的写法，或给各列加上列名。`,
  }),
  "bif-syntax": (details) => misread("BIF", details),
  "net-syntax": (details) => misread("Hugin NET", details),
  "xml-syntax": ({ line }) => ({
    en: `Line ${line} is not valid XML. Look there for a tag that is not closed, or a stray & or <.`,
    zh: `第 ${line} 行不是有效的 XML。请检查该处是否有未闭合的标签，或多余的 & 或 <。`,
  }),
  "bad-element": ({ line, element }) => ({
    en: `At line ${line}, the element ${quote(element)} is missing, is repeated, or holds something that Goldpan cannot read.`,
    zh: `第 ${line} 行处的${quote(element)}元素缺失、重复，或含有 Goldpan 无法读取的内容。`,
  }),
  "unsupported-node": ({ node, kind }) => ({
    en: `${quote(node)} is ${UNSUPPORTED_KINDS[kind].en}, which Goldpan does not read. It reads discrete chance nodes with tables of probabilities.`,
    zh: `${quote(node)}是${UNSUPPORTED_KINDS[kind].zh}，Goldpan 不能读取。Goldpan 只读取带概率表的离散随机结点。`,
  }),
} satisfies Partial<EventTexts<ErrorDetails>>;
