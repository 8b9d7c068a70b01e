import { shapes } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../app/app.js";
import { OpenButtons } from "../../app/open-buttons.js";
import { NumberField, Select, type Option } from "../../components/fields.js";
import { TABLE_IDS, TITLES, type TableId } from "../../datasets/built-in.js";
import { findName } from "../../state/link-values.js";
import {
  FRESH_VIEW,
  MOST_GENERATED_ROWS,
  SHAPE_DEFAULTS,
  type TableSource,
} from "../../state/state.js";
import type { Scene } from "./scene.js";
import { tableTexts } from "./texts.js";

function SourcePicker(): JSX.Element {
  const { store, t } = useApp();
  const { data } = store.state;
  const options: Option<string>[] = [
    ...TABLE_IDS.map((id) => ({ value: id, label: t(TITLES[id]), group: t(tableTexts.tables) })),
    ...shapes.map((id) => ({ value: id, label: t(TITLES[id]), group: t(tableTexts.shapes) })),
  ];
  const own = [data, ...store.state.shelf].filter((source) => "table" in source);
  for (const { name, origin } of own) {
    const label = origin ? t(tableTexts.edited(t(TITLES[origin]))) : name;
    options.push({ value: `own:${name}`, label, group: t(tableTexts.own) });
  }
  const choose = (id: string): void => {
    const shape = findName(shapes, id);
    const { size, noise } = data.kind === "shape" ? data : SHAPE_DEFAULTS;
    const chosen: TableSource = shape
      ? { kind: "shape", id: shape, size, noise }
      : { kind: "built-in", id: id as TableId };
    store.edit({ data: own.find(({ name }) => id === `own:${name}`) ?? chosen, ...FRESH_VIEW });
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

function ColumnControls({ scene }: { scene: Scene }): JSX.Element {
  const { store, workbench, t } = useApp();
  const optionOf = ({ name }: { name: string }): Option<string> => ({
    value: name,
    label: workbench.nameOf.value(name),
  });
  const target = scene.classes?.name;
  const axes = scene.table.columns.filter(({ name }) => name !== target).map(optionOf);
  const targets = scene.targets.map(optionOf);
  const [x, y = null] = scene.shown;
  const unlessTarget = (axis: string | null, name: string): string | null =>
    axis === name ? null : axis;
  return (
    <>
      <Select
        label={t(tableTexts.x)}
        labelPlace="beside"
        value={x}
        options={axes}
        onChange={(name) => {
          store.edit({ x: name, y: name === y ? x : y, ask: null });
        }}
      />
      {y !== null && (
        <Select
          label={t(tableTexts.y)}
          labelPlace="beside"
          value={y}
          options={axes}
          onChange={(name) => {
            store.edit({ x: name === x ? y : x, y: name, ask: null });
          }}
        />
      )}
      {targets.length > (target === undefined || scene.source.kind === "own" ? 0 : 1) && (
        <Select
          label={t(tableTexts.target)}
          labelPlace="beside"
          value={target ?? ""}
          options={[...targets, { value: "", label: t(tableTexts.noTarget) }]}
          onChange={(name) => {
            store.edit({
              target: name,
              x: unlessTarget(x, name),
              y: unlessTarget(y, name),
              ask: null,
            });
          }}
        />
      )}
      {scene.available.length > 2 && (
        <Select
          label={t(tableTexts.features)}
          value={scene.featureSet}
          options={[
            { value: "shown", label: t(tableTexts.shownFeatures) },
            { value: "all", label: t(tableTexts.allFeatures(scene.available.length)) },
          ]}
          onChange={(features) => {
            store.edit({ features });
          }}
        />
      )}
    </>
  );
}

export function DataControls(): JSX.Element {
  const { store, workbench, t } = useApp();
  const { data } = store.state;
  const scene = workbench.scene.value;
  return (
    <div class="group">
      <h2>{t(tableTexts.data)}</h2>
      <SourcePicker />
      <OpenButtons />
      {data.kind === "shape" ? (
        <ShapeControls shape={data} />
      ) : (
        scene && <ColumnControls scene={scene} />
      )}
    </div>
  );
}
