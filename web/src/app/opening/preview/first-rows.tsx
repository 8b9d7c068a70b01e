import type { Column, Table } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Namer } from "../../../datasets/names.js";
import { KindSelect, RoleSelect } from "../../../labs/table/column-selects.js";
import { canBeTarget, type Casting, type Role, rolesUnder } from "../../../labs/table/roles.js";
import { formatCell } from "../../../texts/format.js";

const SHOWN_ROWS = 6;
const MOST_COLUMNS = 200;

interface Props {
  table: Table;
  casting: Casting;
  nameOf: Namer;
  onRole: (column: string, role: Role) => void;
  onKind: (column: string, kind: Column["kind"]) => void;
}

export function FirstRows({ table, casting, nameOf, onKind, onRole }: Props): JSX.Element {
  const roleOf = useMemo(() => rolesUnder(casting, table), [casting, table]);
  const columns = table.columns.slice(0, MOST_COLUMNS);
  const classOf = ({ kind }: Column): string => (kind === "nominal" ? "text" : "");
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
            {columns.map((column) => (
              <td key={column.name}>
                <KindSelect
                  column={column}
                  name={nameOf(column.name)}
                  onChange={(kind) => onKind(column.name, kind)}
                />
              </td>
            ))}
          </tr>
          <tr>
            {columns.map((column) => (
              <td key={column.name}>
                <RoleSelect
                  name={nameOf(column.name)}
                  role={roleOf(column.name)}
                  mayBeTarget={column.kind === "numeric" || canBeTarget(column)}
                  onChange={(role) => onRole(column.name, role)}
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
                  {formatCell(column, row, nameOf) || "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
