import { limits, type Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { Checkbox, NumberField, Select, TextField } from "../../components/fields.js";
import { FileButton } from "../../components/file-button.js";
import { readFolds } from "../../state/link-scoring.js";
import { type Testing, TESTING_METHODS } from "../../state/scoring.js";
import { METHOD_TEXTS, scoreTexts } from "./texts.js";

/** The rows of an exercise are few enough to give each its fold. */
const MOST_ROWS_FOLDED_BY_HAND = 50;

function useTesting(): (changes: Partial<Testing>, gesture?: string) => void {
  const { store } = useApp();
  return (changes, gesture) =>
    store.edit({ testing: { ...store.state.testing, ...changes }, point: null }, gesture);
}

export function TestFile({ label }: { label: Phrase }): JSX.Element {
  const { store, opener, t } = useApp();
  const { testTable } = store.state;
  return (
    <FileButton class="file" name="test-file" onFiles={([file]) => opener.openForTesting(file)}>
      {testTable ? testTable.name : t(label)}
    </FileButton>
  );
}

export function MethodControl({ labelPlace }: { labelPlace: "beside" | "hidden" }): JSX.Element {
  const { store, t } = useApp();
  const [{ method }, change] = [store.state.testing, useTesting()];
  return (
    <>
      <Select
        label={t(scoreTexts.method)}
        labelPlace={labelPlace}
        value={method}
        options={TESTING_METHODS.map((value) => ({ value, label: t(METHOD_TEXTS[value].name) }))}
        onChange={(next) => change({ method: next })}
      />
      {method === "test-table" && <TestFile label={scoreTexts.openTestFile} />}
    </>
  );
}

export function MethodSettings(): JSX.Element {
  const { store, workbench, t } = useApp();
  const [{ testing }, change] = [store.state, useTesting()];
  const { method, folds, testFraction, validationFraction } = testing;
  const scene = workbench.scene.value;
  const field = (
    key: "folds" | "repeats" | "testFraction" | "validationFraction",
    slider: [number, number],
    most: number,
  ): JSX.Element => {
    const [isCount, value] = [most > 1, testing[key]];
    const settled = (next: number): number =>
      Math.min(most, Math.max(slider[0], isCount ? Math.round(next) : next));
    return (
      <NumberField
        label={t(scoreTexts[key])}
        value={Array.isArray(value) ? new Set(value).size : value}
        slider={slider}
        step={isCount ? 1 : 0.01}
        onInput={(next) => change({ [key]: Number(settled(next ?? 0).toFixed(4)) }, key)}
        onSettle={() => store.endGesture()}
      />
    );
  };
  const holdsOut = method === "holdout" || method === "subsampling";
  return (
    <>
      <p class="help">{t(METHOD_TEXTS[method].help)}</p>
      {method === "k-fold" && field("folds", [2, 20], limits.splits)}
      {method === "k-fold" && (scene?.table.rowCount ?? 0) <= MOST_ROWS_FOLDED_BY_HAND && (
        <TextField
          label={t(scoreTexts.ownFolds)}
          value={Array.isArray(folds) ? folds.join(", ") : ""}
          placeholder={t(scoreTexts.atRandom)}
          onChange={(text) =>
            change({
              folds:
                readFolds(text) ??
                (Array.isArray(folds) ? Math.max(2, new Set(folds).size) : folds),
            })
          }
        />
      )}
      {holdsOut &&
        field("testFraction", [0.05, 0.9], 0.95 - (method === "holdout" ? validationFraction : 0))}
      {method === "holdout" &&
        field("validationFraction", [0, 0.5], Math.max(0, 0.95 - testFraction))}
      {(method === "subsampling" || method === "bootstrap") &&
        field("repeats", [1, 100], limits.splits)}
      {scene?.classes && (holdsOut || method === "k-fold") && (
        <Checkbox
          label={t(scoreTexts.stratify)}
          value={testing.stratify}
          onChange={(stratify) => change({ stratify })}
        />
      )}
    </>
  );
}
