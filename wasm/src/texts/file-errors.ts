import type { ErrorDetails } from "../events.js";
import { en, quote, type EventTexts } from "./language.js";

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
  "undecodable-text": ({ line }) => ({
    en: `Line ${line} has damaged characters, or mixes encodings. Save the file again as UTF-8.`,
    zh: `第 ${line} 行含有损坏的字符，或混用了不同编码。请把文件另存为 UTF-8。`,
  }),
  "unsupported-format": ({ format }) => ({
    en: `Goldpan does not read ${format} files. Save the table as CSV, or the network as BIF.`,
    zh: `Goldpan 不能读取 ${format} 文件。请把表另存为 CSV，或把网络另存为 BIF。`,
  }),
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
  "bif-syntax": ({ line, found, expected }) => ({
    en: `Line ${line} is not valid BIF: it has ${found ? quote(found) : "ended"} where something like ${quote(expected)} should be.`,
    zh: `第 ${line} 行不是有效的 BIF：此处应为${quote(expected)}之类的内容，却遇到了${found ? quote(found) : "文件结尾"}。`,
  }),
} satisfies Partial<EventTexts<ErrorDetails>>;
