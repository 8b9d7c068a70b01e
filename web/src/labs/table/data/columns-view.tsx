import type { Column, ColumnSummary, Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { TextField } from "../../../components/fields.js";
import { IconButton } from "../../../components/icon.js";
import { Part } from "../../../components/part.js";
import { formatCount, formatEstimate, formatNumber, formatPercent } from "../../../texts/format.js";
import { KindSelect, RoleSelect } from "../column-selects.js";
import { BinningControl, ImputeControl, ScaleControl } from "../preparation-controls.js";
import type { Scene } from "../scene.js";
import { removeColumn, renameColumn, setKind } from "./cell-edits.js";
import { Histogram } from "./histogram.js";
import { dataTexts } from "./texts.js";
import { useEdit } from "./use-edit.js";

function statisticsOf(column: Column, summary: ColumnSummary): [Phrase, string][] {
  const { present, missing, distinct, mean = NaN, deviation = NaN, quartiles = [] } = summary;
  const all: [Phrase, string][] = [
    [dataTexts.mean, formatEstimate(column, mean)],
    [dataTexts.deviation, column.mark || Number.isNaN(deviation) ? "" : formatNumber(deviation)],
    [dataTexts.median, formatEstimate(column, quartiles[2] ?? NaN)],
    [
      dataTexts.quartiles,
      column.mark || quartiles.length === 0
        ? ""
        : [1, 3].map((at) => formatEstimate(column, quartiles[at])).join(", "),
    ],
    [dataTexts.distinct, formatCount(distinct)],
    [
      dataTexts.missing,
      missing > 0
        ? `${formatCount(missing)} (${formatPercent(missing / (present + missing))})`
        : "0",
    ],
  ];
  return all.filter(([, value]) => value !== "");
}

function ColumnHead({ scene, column }: { scene: Scene; column: Column }): JSX.Element {
  const { store, workbench, accessTo, t } = useApp();
  const [edit, nameOf] = [useEdit(), workbench.nameOf.value];
  const name = nameOf(column.name);
  const isUsed = scene.available.includes(column.name) || scene.words?.texts.includes(column.name);
  return (
    <fieldset
      class="column-head"
      disabled={["edits", "columns"].some((part) => accessTo(part) !== "shown")}
    >
      <TextField
        label={t(dataTexts.nameOf(name))}
        labelPlace="hidden"
        value={name}
        onChange={(typed) => {
          if (![name, ""].includes(typed.trim()))
            edit(renameColumn(scene, store.state, column, typed.trim()));
        }}
      />
      <KindSelect
        column={column}
        name={name}
        onChange={() => edit(setKind(scene, column, nameOf))}
      />
      <RoleSelect
        name={name}
        role={column.name === scene.target?.name ? "target" : isUsed ? "feature" : "unused"}
        mayBeTarget={scene.targets.includes(column)}
        onChange={(role) => workbench.setRole(column.name, role)}
      />
      <IconButton
        icon="close"
        label={t(dataTexts.removeColumn(name))}
        disabled={scene.given.columns.length < 2}
        onClick={() => edit(removeColumn(scene, store.state, column))}
      />
    </fieldset>
  );
}

function Profile({ place }: { place: number }): JSX.Element | null {
  const { insights, t } = useApp();
  const known = insights.summarizing.latest.value;
  const summary = known?.summaries.at(place);
  if (!known || !summary) return null;
  const column = known.scene.given.columns[place];
  return (
    <div class={`column-profile ${insights.summarizing.isBusy.value ? "stale" : ""}`}>
      <Histogram
        column={column}
        summary={summary}
        classCount={known.scene.classes?.levels.length ?? 0}
      />
      <dl>
        {statisticsOf(column, summary).map(([name, value]) => (
          <div key={name.en}>
            <dt>{t(name)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function ColumnsView({ scene }: { scene: Scene }): JSX.Element {
  const { insights, t } = useApp();
  const { columns, rowCount } = scene.given;
  const count = insights.columnCount.value;
  return (
    <div class="explanation">
      {!scene.isDistances && (
        <Part name="parameters">
          <div class="group preparation">
            <h2>{t(dataTexts.preparing)}</h2>
            <ImputeControl isTerse />
            <ScaleControl isTerse />
            <BinningControl isTerse />
          </div>
        </Part>
      )}
      <div class="group">
        <h2>{t(dataTexts.size(rowCount, columns.length))}</h2>
      </div>
      {columns.slice(0, count).map((column, place) => (
        <div key={place} class="column-card">
          <ColumnHead scene={scene} column={column} />
          <Profile place={place} />
        </div>
      ))}
      {columns.length > count && (
        <button onClick={() => (insights.columnCount.value = 2 * count)}>
          {t(dataTexts.moreColumns(columns.length - count))}
        </button>
      )}
    </div>
  );
}
