import type { Column } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { Select } from "../../components/fields.js";
import { fileTexts } from "../../texts/files.js";
import { type Role, ROLES } from "./roles.js";
import { tableTexts } from "./texts.js";

interface Props<Value> {
  /** The column's, as it is shown. */
  name: string;
  onChange: (value: Value) => void;
}

export function KindSelect({
  column,
  name,
  onChange,
}: Props<Column["kind"]> & { column: Column }): JSX.Element {
  const { t } = useApp();
  return (
    <Select
      label={t(fileTexts.kindOf(name))}
      labelPlace="hidden"
      value={column.kind}
      options={[
        {
          value: "numeric",
          label: t(column.mark === "date" ? fileTexts.dates : fileTexts.numeric),
        },
        { value: "nominal", label: t(fileTexts.nominal) },
      ]}
      onChange={onChange}
    />
  );
}

export function RoleSelect({
  name,
  role,
  mayBeTarget,
  onChange,
}: Props<Role> & { role: Role; mayBeTarget: boolean }): JSX.Element {
  const { t } = useApp();
  const roles = ROLES.filter((each) => each !== "target" || mayBeTarget);
  return (
    <Select
      label={t(tableTexts.roleOf(name))}
      labelPlace="hidden"
      value={role}
      options={roles.map((value) => ({ value, label: t(tableTexts.roles[value]) }))}
      onChange={onChange}
    />
  );
}
