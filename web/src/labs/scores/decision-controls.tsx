import { DECISIONS, RESAMPLINGS } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { NumberField, Select } from "../../components/fields.js";
import { type Balance, type Judging, WEIGHINGS } from "../../state/scoring.js";
import { costMatrix, positiveOf } from "../table/scoring-settings.js";
import { THRESHOLD_GESTURE } from "../table/workbench.js";
import { balanceTexts as texts } from "./balance-texts.js";
import { MatrixEditor } from "./matrix.js";

const MOST_CLASSES_WEIGHED = 30;

function useJudging(): (changes: Partial<Judging>, gesture?: string) => void {
  const { store } = useApp();
  return (changes, gesture) =>
    store.edit({ judging: { ...store.state.judging, ...changes }, point: null }, gesture);
}

export function useThreshold(): (threshold: number) => void {
  const change = useJudging();
  return (threshold) => change({ decide: Math.min(1, Math.max(0, threshold)) }, THRESHOLD_GESTURE);
}

export function PositiveControl(): JSX.Element | null {
  const { store, workbench, t } = useApp();
  const [classes, change] = [workbench.scene.value?.classes, useJudging()];
  if (!classes) return null;
  return (
    <Select
      label={t(texts.positive)}
      labelPlace="beside"
      value={positiveOf(store.state.judging, classes)}
      options={classes.levels.map((value) => ({ value, label: workbench.nameOf.value(value) }))}
      onChange={(positive) => change({ positive })}
    />
  );
}

export function ThresholdControl(): JSX.Element {
  const { store, t } = useApp();
  const [{ decide }, setThreshold] = [store.state.judging, useThreshold()];
  return (
    <NumberField
      label={t(typeof decide === "number" ? texts.threshold : texts.unusedThreshold)}
      value={typeof decide === "number" ? Number(decide.toPrecision(4)) : 0.5}
      slider={[0, 1]}
      step={0.01}
      onInput={(next) => setThreshold(next ?? 0.5)}
      onSettle={() => store.endGesture()}
    />
  );
}

function TrainingControls({ names }: { names: string[] }): JSX.Element {
  const { store, t } = useApp();
  const { balance } = store.state;
  const { resample, weigh } = balance;
  const change = (changes: Partial<Balance>): void =>
    store.edit({ balance: { ...balance, ...changes } });
  const weights = names.map((_, label) => (Array.isArray(weigh) ? (weigh.at(label) ?? 1) : 1));
  const weighings = [
    ...WEIGHINGS,
    ...(names.length <= MOST_CLASSES_WEIGHED ? (["own"] as const) : []),
  ];
  return (
    <>
      <Select
        label={t(texts.resample)}
        help={t(texts.resamplings[resample].help)}
        value={resample}
        options={RESAMPLINGS.map((value) => ({ value, label: t(texts.resamplings[value].name) }))}
        onChange={(next) => change({ resample: next })}
      />
      <Select
        label={t(texts.weigh)}
        value={Array.isArray(weigh) ? "own" : weigh}
        options={weighings.map((value) => ({ value, label: t(texts.weighings[value]) }))}
        onChange={(next) => change({ weigh: next === "own" ? weights : next })}
      />
      {Array.isArray(weigh) &&
        names.map((name, label) => (
          <NumberField
            key={label}
            label={name}
            value={weights[label]}
            step={0.1}
            onInput={(next) =>
              change({ weigh: weights.map((old, at) => (at === label ? (next ?? 1) : old)) })
            }
            onSettle={() => store.endGesture()}
          />
        ))}
    </>
  );
}

/** The ways to make a rare or costly class count: in training, and in deciding. */
export function ImbalanceControls(): JSX.Element {
  const { store, workbench, t } = useApp();
  const [{ judging }, change] = [store.state, useJudging()];
  const names = workbench.scene.value?.classes?.levels.map(workbench.nameOf.value) ?? [];
  const costs = costMatrix(judging, names.length);
  const hasThreshold = typeof judging.decide === "number";
  return (
    <>
      <TrainingControls names={names} />
      <Select
        label={t(texts.decide)}
        value={hasThreshold ? "threshold" : String(judging.decide)}
        options={([...DECISIONS, "threshold"] as const).map((value) => ({
          value,
          label: t(texts.decisions[value]),
        }))}
        onChange={(next) => change({ decide: next === "threshold" ? 0.5 : next })}
      />
      {hasThreshold && <PositiveControl />}
      {hasThreshold && <ThresholdControl />}
      <div role="group" aria-label={t(texts.costs)}>
        {t(texts.costs)}
        <MatrixEditor names={names} cells={costs} onChange={(cells) => change({ costs: cells })} />
      </div>
    </>
  );
}
