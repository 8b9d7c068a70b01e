import { range } from "d3-array";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { NumberField, Select } from "../../components/fields.js";
import { rowsOfSquare } from "../table/scoring-settings.js";
import { CurvePair } from "./curves-view.js";
import { MatrixEditor } from "./matrix.js";
import { MeasureTables } from "./measures-view.js";
import { scoreTexts } from "./texts.js";

const MOST_CLASSES = 10;

function namesFor(count: number): string[] {
  return count === 2 ? ["+", "−"] : range(count).map((label) => `C${label + 1}`);
}

function CountsForm(): JSX.Element {
  const { store, t } = useApp();
  const { counts } = store.state;
  const size = Math.sqrt(counts.length);
  const resized = (next: number): number[][] => rowsOfSquare(counts, next, () => 0);
  return (
    <>
      <NumberField
        label={t(scoreTexts.classCount)}
        value={size}
        step={1}
        onInput={(next) =>
          store.edit({
            counts: resized(Math.min(MOST_CLASSES, Math.max(2, Math.round(next ?? 2)))).flat(),
          })
        }
        onSettle={() => store.endGesture()}
      />
      <MatrixEditor
        names={namesFor(size)}
        cells={resized(size)}
        onChange={(next) => store.edit({ counts: next })}
      />
    </>
  );
}

function ScoresForm(): JSX.Element {
  const { store, t } = useApp();
  return (
    <textarea
      rows={5}
      aria-label={t(scoreTexts.typedKinds["by-hand-curves"])}
      value={store.state.scores}
      onInput={({ currentTarget }) =>
        store.edit({ scores: currentTarget.value, point: null }, "scores")
      }
      onBlur={() => store.endGesture()}
    />
  );
}

/** An exercise's numbers, with no model behind them. */
export function ByHandView({ view }: { view: keyof typeof scoreTexts.typedKinds }): JSX.Element {
  const { store, scorer, t } = useApp();
  const worked = scorer.byHand.latest.value;
  const hasCounts = view === "by-hand";
  return (
    <>
      <Select
        label={t(scoreTexts.typed)}
        labelPlace="beside"
        value={view}
        options={Object.entries(scoreTexts.typedKinds).map(([value, label]) => ({
          value,
          label: t(label),
        }))}
        onChange={(next) => store.look({ view: next, point: null })}
      />
      {hasCounts ? <CountsForm /> : <ScoresForm />}
      {worked && "mistake" in worked && <p role="alert">{t(worked.mistake)}</p>}
      {worked && "measures" in worked && hasCounts && (
        <MeasureTables
          measures={worked.measures}
          names={namesFor(worked.measures.perClass.length)}
          beta={worked.beta}
          first={0}
        />
      )}
      {worked && "ranking" in worked && !hasCounts && <CurvePair ranking={worked.ranking} />}
    </>
  );
}
