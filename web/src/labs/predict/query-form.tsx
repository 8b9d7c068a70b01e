import type { Feature } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { Select, TextField } from "../../components/fields.js";
import { formatValue } from "../../texts/format.js";
import { columnOf } from "./conditions.js";

const MOST_FIELDS = 60;

const texts = {
  form: { en: "The row to ask about", zh: "要查询的样本" },
  missing: { en: "missing", zh: "缺失" },
  typeHere: { en: "Type a text to classify", zh: "输入要分类的文本" },
};

/** The cells of the pinned question, to type over. */
export function QueryForm(): JSX.Element {
  const { predict, workbench, store, t } = useApp();
  const answer = predict.asking.pinned.value;
  if (!answer) return <div class="query" />;
  const { fit, cells } = answer;
  const { words } = fit.job.scene;
  const nameOf = workbench.nameOf.value;
  const typed = new Map(store.state.query);
  const fieldFor = (
    column: string,
  ): { label: string; labelPlace: "beside"; onChange: (cell: string) => void } => ({
    label: nameOf(column),
    labelPlace: "beside",
    onChange: (cell) => {
      store.look({ query: [...typed.set(column, cell)] });
    },
  });
  const cellField = ([index, { name }]: [number, Feature]): JSX.Element => {
    const [column, cell] = [columnOf(fit, index), cells[index]];
    if (column.kind === "numeric") {
      const shown = Number.isNaN(cell)
        ? ""
        : (typed.get(name) ?? formatValue(column, cell, nameOf));
      return (
        <TextField key={name} {...fieldFor(name)} value={shown} placeholder={t(texts.missing)} />
      );
    }
    const options = column.levels.map((level) => ({ value: level, label: nameOf(level) }));
    return (
      <Select
        key={name}
        {...fieldFor(name)}
        value={column.levels[cell] ?? ""}
        options={[...options, { value: "", label: t(texts.missing) }]}
      />
    );
  };
  const plain = [...fit.model.features.entries()].filter(
    ([, { name }]) => !words?.counted.has(name),
  );
  return (
    <div class="query" role="group" aria-label={t(texts.form)}>
      {words?.texts.map((name) => (
        <TextField
          key={name}
          {...fieldFor(name)}
          value={typed.get(name) ?? ""}
          placeholder={t(texts.typeHere)}
        />
      ))}
      {plain.slice(0, MOST_FIELDS).map(cellField)}
    </div>
  );
}
