import type { Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { Select } from "../../../components/fields.js";
import { fileTexts } from "../../../texts/files.js";
import type { ReadingChoices } from "../file-opener.js";

type Name = "sheet" | "encoding" | "separator" | "header" | "missing";
type Choice<Key extends Name> = [value: ReadingChoices[Key], label: Phrase | string];

const ENCODINGS: Choice<"encoding">[] = [
  ["utf-8", "UTF-8"],
  ["utf-16", "UTF-16"],
  ["gbk", "GBK"],
  ["big5", "Big5"],
  ["windows-1252", "Windows-1252"],
];
const SEPARATORS: Choice<"separator">[] = [
  [",", fileTexts.comma],
  ["\t", fileTexts.tab],
  [";", fileTexts.semicolon],
  [" ", fileTexts.spaces],
  ["|", fileTexts.bar],
  ["，", fileTexts.wideComma],
];
const HEADERS: Choice<"header">[] = [
  [true, fileTexts.names],
  [false, fileTexts.data],
];
const MISSING_MARKS: Choice<"missing">[] = [[["?"], fileTexts.onlyGaps]];

interface Props {
  choices: ReadingChoices;
  /** None unless the file is a workbook. */
  sheets: readonly string[];
  hasEncoding: boolean;
  onChange: (choices: ReadingChoices) => void;
}

export function Choices({ choices, sheets, hasEncoding, onChange }: Props): JSX.Element {
  const { t } = useApp();
  function menu<Key extends Name>(key: Key, label: Phrase, given: Choice<Key>[]): JSX.Element {
    const all: Choice<Key>[] = [[undefined, fileTexts.automatic], ...given];
    // The others may change the columns' names, by which their kinds were chosen.
    const kept =
      key === "missing" ? choices : { ...choices, nominal: undefined, numeric: undefined };
    return (
      <Select
        label={t(label)}
        value={String(all.findIndex(([value]) => value === choices[key]))}
        options={all.map(([, text], index) => ({
          value: String(index),
          label: typeof text === "string" ? text : t(text),
        }))}
        onChange={(index) => {
          onChange({ ...kept, [key]: all[Number(index)][0] });
        }}
      />
    );
  }
  const isWorkbook = sheets.length > 0;
  return (
    <div class="reading-choices">
      {isWorkbook &&
        menu(
          "sheet",
          fileTexts.sheet,
          sheets.map((name) => [name, name]),
        )}
      {!isWorkbook && hasEncoding && menu("encoding", fileTexts.encoding, ENCODINGS)}
      {!isWorkbook && menu("separator", fileTexts.separator, SEPARATORS)}
      {menu("header", fileTexts.firstRow, HEADERS)}
      {menu("missing", fileTexts.missing, MISSING_MARKS)}
    </div>
  );
}
