import { type Phrase, shapes } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { Checkbox, NumberField, type Option, Select } from "../../components/fields.js";
import { OpenButtons } from "../../components/open-buttons.js";
import { Part } from "../../components/part.js";
import { TABLE_IDS, type TableId, TITLES } from "../../datasets/built-in.js";
import { findName } from "../../state/link-values.js";
import {
  type FeatureSet,
  MOST_GENERATED_ROWS,
  SHAPE_DEFAULTS,
  type TableSource,
} from "../../state/state.js";
import { blankTable } from "./data/cell-edits.js";
import type { Scene } from "./scene.js";
import { freshView } from "./setups.js";
import { tableTexts } from "./texts.js";

export function SourcePicker(): JSX.Element {
  const { store, complain, t } = useApp();
  const { data } = store.state;
  const options: Option<string>[] = [
    ...TABLE_IDS.map((id) => ({ value: id, label: t(TITLES[id]), group: t(tableTexts.tables) })),
    ...shapes.map((id) => ({ value: id, label: t(TITLES[id]), group: t(tableTexts.shapes) })),
  ];
  const own = [data, ...store.state.shelf].filter((source) => "table" in source);
  for (const { name, origin, isEdited } of own) {
    const title = origin ? name.replace(origin, t(TITLES[origin])) : name;
    const label = (origin ?? isEdited) ? t(tableTexts.edited(title)) : title;
    options.push({ value: `own:${name}`, label, group: t(tableTexts.own) });
  }
  const choose = (id: string): void => {
    const shape = findName(shapes, id);
    const { size, noise } = data.kind === "shape" ? data : SHAPE_DEFAULTS;
    const chosen: TableSource = shape
      ? { kind: "shape", id: shape, size, noise }
      : { kind: "built-in", id: id as TableId };
    const shelved = own.find(({ name }) => id === `own:${name}`);
    store.edit({ data: shelved ?? chosen, ...freshView(store.state), ...shelved?.setUp });
    complain([]);
  };
  const value = data.kind === "own" ? `own:${data.name}` : data.id;
  return (
    <Select
      label={t(tableTexts.data)}
      labelPlace="hidden"
      value={value}
      options={options}
      onChange={choose}
    />
  );
}

function ShapeControls({ shape }: { shape: Extract<TableSource, { kind: "shape" }> }): JSX.Element {
  const { store, t } = useApp();
  const reshape = (key: "size" | "noise", value: number): void => {
    store.edit({ data: { ...shape, [key]: value } }, key);
  };
  const settle = (): void => {
    store.endGesture();
  };
  const within = (value: number | null, least: number, most: number): number =>
    Math.min(most, Math.max(least, value ?? least));
  return (
    <>
      <NumberField
        label={t(tableTexts.size)}
        value={shape.size}
        slider={[10, 2000]}
        step={10}
        onSettle={settle}
        onInput={(size) => {
          reshape("size", Math.round(within(size, 1, MOST_GENERATED_ROWS)));
        }}
      />
      <NumberField
        label={t(tableTexts.noise)}
        value={shape.noise}
        slider={[0, 1]}
        step={0.01}
        onSettle={settle}
        onInput={(noise) => {
          reshape("noise", within(noise, 0, 1));
        }}
      />
    </>
  );
}

function featureSetsOf({
  lab,
  range,
  optional,
  available: { length },
}: Scene): [FeatureSet, Phrase][] {
  const all: [FeatureSet, Phrase][] =
    Math.max(length, optional.length) > 2 ? [["all", tableTexts.allFeatures(length)]] : [];
  if (lab === "cluster" && length > 2) all.push(["components", tableTexts.components(length)]);
  if (!range) return [["shown", tableTexts.shownFeatures], ...all];
  return length > 1
    ? [["x", tableTexts.oneFeature], ["shown", tableTexts.twoFeatures], ...all]
    : [];
}

function hasAxes({ form, featureSet }: Scene): boolean {
  return form !== "errors" && featureSet !== "components";
}

const MOST_FEATURES_TO_CHOOSE = 100;

/** Those on the axes always count. */
function FeatureChoice({ scene }: { scene: Scene }): JSX.Element | null {
  const { store, workbench, t } = useApp();
  const { optional, available, shown, featureSet } = scene;
  if (
    ["x", "shown"].includes(featureSet) ||
    optional.length < 3 ||
    optional.length > MOST_FEATURES_TO_CHOOSE
  )
    return null;
  const others = (name: string): string[] => store.state.without.filter((other) => other !== name);
  return (
    <details>
      <summary>{t(tableTexts.chooseFeatures)}</summary>
      {optional
        .filter((name) => !hasAxes(scene) || !shown.includes(name))
        .map((name) => (
          <Checkbox
            key={name}
            label={workbench.nameOf.value(name)}
            value={available.includes(name)}
            onChange={(isUsed) => {
              store.edit({ without: isUsed ? others(name) : [...others(name), name] });
            }}
          />
        ))}
    </details>
  );
}

function ColumnControls({ scene }: { scene: Scene }): JSX.Element {
  const { workbench, t } = useApp();
  const optionOf = ({ name }: { name: string }): Option<string> => ({
    value: name,
    label: workbench.nameOf.value(name),
  });
  const target = scene.target?.name;
  const axes = scene.table.columns
    .filter(({ name }) => name !== target && !scene.words?.texts.includes(name))
    .map(optionOf);
  const targets = scene.targets.map(optionOf);
  const [x, y = null] = scene.shown;
  const unlessTarget = (axis: string | null, name: string): string | null =>
    axis === name ? null : axis;
  const featureSets = featureSetsOf(scene);
  const isRegression = scene.lab === "regress";

  return (
    <>
      {hasAxes(scene) && (
        <Select
          label={t(tableTexts.x)}
          labelPlace="beside"
          value={x}
          options={axes}
          onChange={(name) => {
            workbench.setRoles({ x: name, y: name === y ? x : y });
          }}
        />
      )}
      {hasAxes(scene) && y !== null && (
        <Select
          label={t(tableTexts.y)}
          labelPlace="beside"
          value={y}
          options={axes}
          onChange={(name) => {
            workbench.setRoles({ x: name === x ? y : x, y: name });
          }}
        />
      )}
      {targets.length > (target === undefined || scene.source.kind === "own" ? 0 : 1) && (
        <Select
          label={t(isRegression ? tableTexts.numericTarget : tableTexts.target)}
          labelPlace="beside"
          value={target ?? ""}
          options={[
            ...targets,
            ...(isRegression && target ? [] : [{ value: "", label: t(tableTexts.noTarget) }]),
          ]}
          onChange={(name) => {
            workbench.setRoles({
              target: name,
              x: unlessTarget(x, name),
              y: unlessTarget(y, name),
            });
          }}
        />
      )}
      {featureSets.length > 1 && (
        <Select
          label={t(tableTexts.features)}
          value={featureSets.some(([set]) => set === scene.featureSet) ? scene.featureSet : "shown"}
          options={featureSets.map(([value, label]) => ({ value, label: t(label) }))}
          onChange={(features) => {
            workbench.setRoles({ features });
          }}
        />
      )}
      <FeatureChoice scene={scene} />
    </>
  );
}

export function DataControls({ hasRoles = true }: { hasRoles?: boolean }): JSX.Element {
  const { store, workbench, tab, accessTo, t } = useApp();
  const { data, lab } = store.state;
  const scene = workbench.scene.value;
  const startAnew = (): void => {
    store.edit({
      ...blankTable(store.state, t),
      ...(lab === "compare" && { lab: store.state.task }),
    });
    workbench.tool.value = "paint";
    tab.value = undefined;
  };
  return (
    <div class="group">
      <h2>{t(tableTexts.data)}</h2>
      <Part name="data">
        <SourcePicker />
        {accessTo("data") === "shown" && <OpenButtons onNew={startAnew} />}
        {data.kind === "shape" && <ShapeControls shape={data} />}
      </Part>
      <Part name="columns">
        {data.kind !== "shape" && scene && hasRoles && !scene.isDistances && (
          <ColumnControls scene={scene} />
        )}
      </Part>
    </div>
  );
}
