import type { Column, Table } from "goldpan";
import type { JSX } from "preact";

import { Select } from "../../components/fields.js";
import type { Namer } from "../../datasets/names.js";
import { fileTexts } from "../../texts/files.js";
import { formatExact, formatValue } from "../../texts/format.js";
import { useApp } from "../app.js";

const SHOWN_ROWS = 6;
const MOST_COLUMNS = 200;

interface Props {
  table: Table;
  nameOf: Namer;
  onKind: (column: string, kind: Column["kind"]) => void;
}

export function FirstRows({ table, nameOf, onKind }: Props): JSX.Element {
  const { t } = useApp();
  const columns = table.columns.slice(0, MOST_COLUMNS);
  const classOf = ({ kind }: Column): string => (kind === "nominal" ? "text" : "");
  const textOf = (column: Column, value: number): string =>
    column.kind === "nominal" || column.mark || Number.isNaN(value)
      ? formatValue(column, value, nameOf) || "–"
      : formatExact(value) + (column.unit ?? "");
  return (
    <div class="grid" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.name} class={classOf(column)}>
                {nameOf(column.name)}
              </th>
            ))}
          </tr>
          <tr>
            {columns.map(({ name, kind, mark }) => (
              <td key={name}>
                <Select
                  label={t(fileTexts.kindOf(nameOf(name)))}
                  labelPlace="hidden"
                  value={kind}
                  options={[
                    {
                      value: "numeric",
                      label: t(mark === "date" ? fileTexts.dates : fileTexts.numeric),
                    },
                    { value: "nominal", label: t(fileTexts.nominal) },
                  ]}
                  onChange={(chosen) => {
                    onKind(name, chosen);
                  }}
                />
              </td>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: Math.min(SHOWN_ROWS, table.rowCount) }, (_, row) => (
            <tr key={row}>
              {columns.map((column) => (
                <td key={column.name} class={classOf(column)}>
                  {textOf(column, column.values[row])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
